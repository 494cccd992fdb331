"""Our evaluator against the `mahjong` package: python -m tests.benchmarks.hand_differential [HANDS [SEED]]"""

import sys
from collections import Counter

from bot.notation.tiles.mpsz import write_hand
from bot.scoring.hands.evaluate import evaluate
from tests.support.hands import FROM_TILES, generated, library_verdict, our_verdict


def main(count=1_000_000, seed=2):
    reached, differences = Counter(dict.fromkeys(FROM_TILES, 0)), 0
    for question in generated(seed, count):
        reached.update(item.yaku for item in evaluate(*question).classic.tally.items)
        ours, theirs = our_verdict(*question), library_verdict(*question)
        if ours != theirs:
            differences += 1
            print(write_hand(question[0]), *question[1:], f"ours {ours}, theirs {theirs}")
    print(f"{count:,} hands, {differences:,} differences")
    print("rarest:", ", ".join(f"{yaku} {times:,}" for yaku, times in reached.most_common()[:-6:-1]))
    return bool(differences)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
