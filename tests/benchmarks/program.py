"""Start-up and each command-line call, beside the bare bot: `python -m tests.benchmarks.program`."""

import asyncio
import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.harness import bare_bot, connected, race, report
from tests.support.logs import mjlog
from tests.support.processes import ROOT


def starting(bot):
    """From launch until the gateway is connected."""

    async def turn(_):
        began = time.perf_counter()
        async with bot():
            return time.perf_counter() - began

    return turn


def calling(folder, *arguments, database="club.db", typed=b""):
    async def turn(number):
        settings = {"SEIGO_DATABASE_URL": f"sqlite:///{database.format(number)}", "XDG_CACHE_HOME": folder}
        command = [sys.executable, "-m", "bot", "--database", "console.db", *(a.format(number) for a in arguments)]
        began = time.perf_counter()
        environment = os.environ | settings | {"PYTHONPATH": str(ROOT)}
        subprocess.run(command, cwd=folder, env=environment, input=typed, capture_output=True, check=True)
        return time.perf_counter() - began

    return turn


async def main():
    compileall.compile_dir(ROOT / "bot", quiet=1)  # as pip does on installing
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "logs").mkdir()
        for number in range(1000):
            Path(folder, "logs", f"{number}.mjlog").write_bytes(mjlog())
        contestants = {
            "bare start": starting(bare_bot),
            "run, a new database": starting(connected),
            "run": starting(lambda: connected(SEIGO_DATABASE_URL=f"sqlite:///{folder}/club.db")),
            "--help": calling(folder, "--help"),
            "ask /seigo": calling(folder, "ask", "/seigo han:2.5"),
            "ask /table, with pictures": calling(folder, "ask", "/table kind:classic"),
            "the console, 100 lines": calling(folder, typed=b"/seigo han:2.5\n1\n" * 50),
            "log, one file": calling(folder, "log", "logs/0.mjlog"),
            "log --json, 1,000 files": calling(folder, "log", "--json", "logs"),
            "backup": calling(folder, "backup", "backup-{}.db"),
            "restore": calling(folder, "restore", "backup-0.db", database="restored-{}.db"),
        }
        report(await race(contestants, rounds=5, warm_up=1), "bare start")


if __name__ == "__main__":
    asyncio.run(main())
