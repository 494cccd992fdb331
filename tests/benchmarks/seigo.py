"""`/seigo` beside the bare bot: `python -m tests.benchmarks.seigo`."""

import asyncio
import random

from tests.benchmarks.harness import asking, bare_bot, connected, race, report, timed


def questions(count=5000):
    """Varied questions. One in five leaves the case open, and one in four is private."""
    choose = random.Random(1).choice
    hans = [f"{halves / 2:g}" for halves in range(2, 27)] + ["満貫", "haneman", "役満", "２．５翻"]
    cases = [f"who:{who} win:{win}" for who in ("ko", "oya") for win in ("ron", "tsumo")] + [""]
    return [
        f"/seigo han:{choose(hans)} {choose(cases)} players:{choose('34')} honba:{choose('0001123')} "
        + choose(["", "", "", "private:true"])
        for _ in range(count)
    ]


async def main():
    async with bare_bot() as bare, connected() as ours:
        lines, members = questions(), [ours.member, ours.member.but(locale="ja")]
        contestants = {"bare": asking(bare.member, ["/bare"])}
        contestants |= {f"/seigo ({member.seat.locale})": asking(member, lines) for member in members}
        new = [f"/seigo han:{n % 25 / 2 + 1:g} who:ko win:tsumo honba:{n // 25 + 4}" for n in range(2400)]
        contestants["/seigo, never asked before"] = asking(ours.member, new)
        report(await race(contestants), "bare")
        for number in range(20_001):
            if number % 5000 == 0:
                print(f"after {number:>6,} more replies: {ours.megabytes():.1f} MiB (bare: {bare.megabytes():.1f})")
            await timed(ours.member, ours.member.command_event(lines[number % len(lines)]))


if __name__ == "__main__":
    asyncio.run(main())
