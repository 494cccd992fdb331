"""Every benchmark, one after another: `python -m tests.benchmarks`."""

import subprocess
import sys

for name in ("seigo", "yaku", "hand", "game", "quiz", "logs", "records", "everything", "program"):
    print(f"\n== {name} ==", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
