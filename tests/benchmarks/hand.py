"""The evaluator beside the `mahjong` package, and `/hand` beside `/seigo`: `python -m tests.benchmarks.hand`."""

import asyncio
import random
import statistics
import time

from mahjong.hand_calculating.hand import HandCalculator

from bot.notation.tiles.mpsz import write_hand, write_tiles
from bot.scoring.hands.evaluate import evaluate
from bot.scoring.hands.hand import Hand
from bot.scoring.rules import System
from bot.scoring.tiles import KINDS, PIN
from tests.benchmarks.harness import asking, connected, pressing, race, report, timed
from tests.benchmarks.seigo import questions
from tests.support.hands import generated, library_arguments

BATCH = 200


def score_both(hand, circumstances, rules):
    evaluation, case = evaluate(hand, circumstances, rules), circumstances.case()
    if evaluation.has_yaku:
        evaluation.payment(case, rules, System.SEIGO)
        evaluation.payment(case, rules, System.CLASSIC)


def evaluators(count=40_000):
    """Each hand is scored once by each side, through to its payments, in alternating batches."""
    hands = list({question[0]: question for question in generated(7, count)}.values())
    arguments = [library_arguments(*question) for question in hands]
    ours = theirs = 0
    for start in range(0, len(hands), BATCH):
        began = time.process_time()
        for question in hands[start : start + BATCH]:
            score_both(*question)
        between = time.process_time()
        for each in arguments[start : start + BATCH]:
            HandCalculator.estimate_hand_value(**each)
        ours, theirs = ours + between - began, theirs + time.process_time() - between
    print(f"{len(hands):,} hands: {len(hands) / ours:,.0f} a second against {len(hands) / theirs:,.0f}", end=", ")
    print(f"{theirs / ours:.2f} times as many")


def command(hand, circumstances):
    extras = [*circumstances.extras, *([f"kita{circumstances.kita}"] if circumstances.kita else [])]
    options = {
        "tiles": write_hand(hand),
        **{name: getattr(circumstances, name) for name in ("win", "seat", "round", "players")},
        "indicators": write_tiles(circumstances.indicators),
        "ura": write_tiles(circumstances.ura),
        "extras": " ".join(extras),
    }
    return "/hand " + " ".join(f"{name}:{value}" for name, value in options.items() if value)


def dealt(kinds, size, count=500):
    chance = random.Random(1)
    return [f"/hand tiles:{write_hand(Hand(tuple(chance.sample([*kinds] * 4, size))))}" for _ in range(count)]


async def beside(member, heavy, rounds=200):
    """The seconds that `/seigo` takes when it arrives just behind one of the `heavy` questions."""
    lines, times = questions(), []
    for number in range(rounds):
        slow = asyncio.create_task(timed(member, member.command_event(heavy[number % len(heavy)])))
        await asyncio.sleep(0.001)
        times.append((await timed(member, member.command_event(lines[number])))[0])
        await slow
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


async def replies():
    wins = [question[:2] for question in generated(8, 1100)]
    lines = {
        "/seigo": questions(),
        "/hand, a win": [command(*win) for win in wins],
        "/hand, a win from its tiles alone": [f"/hand tiles:{write_hand(hand)}" for hand, _ in wins],
    }
    searches = {
        "waits": [f"/hand tiles:{write_hand(hand._replace(winning=None))}" for hand, _ in wins],
        "the nine gates": ["/hand tiles:1112345678999p"],
        "13 tiles of one suit": dealt(PIN, 13),
        "14 tiles of one suit": dealt(PIN, 14),
        "13 dealt tiles": dealt(KINDS, 13),
        "14 dealt tiles": dealt(KINDS, 14),
    }
    async with connected() as ours:
        member = ours.member
        contestants = {name: asking(member, each) for name, each in lines.items()}
        scored = await member.ask("/hand tiles:234m55p22234s+5s pon777z win:ron seat:south")
        contestants["the fu button"] = pressing(member, scored, "Fu")
        report(await race(contestants, rounds=1000), "/seigo")
        contestants = {name: asking(member, each) for name, each in {"/seigo": questions(), **searches}.items()}
        report(await race(contestants, rounds=150, warm_up=10), "/seigo")
        for name, heavy in searches.items():
            print(
                "/seigo behind {}: median {:.2f} ms, 95% within {:.2f} ms".format(
                    name, *(1000 * seconds for seconds in await beside(member, heavy))
                )
            )
        asked = [*lines["/hand, a win"][:300], *searches["13 dealt tiles"][:100]]
        pictures = [data for line in asked for data in (await member.ask(line)).files.values()]
        print(f"largest of {len(pictures)} pictures: {max(map(len, pictures)):,} bytes")


if __name__ == "__main__":
    evaluators()
    asyncio.run(replies())
