"""The ways to read fourteen tiles as a complete hand."""

from enum import StrEnum
from typing import NamedTuple

from bot.scoring.hands.hand import Call, CallKind, Hand
from bot.scoring.tiles import KIND, KINDS, ORPHANS, RED_FIVES, RUN_STARTS, Tile, in_order, number

Kinds = tuple[Tile, ...]

# The kinds of any set add up to a multiple of three, so what a hand's sum leaves over comes from its pair.
_PAIRS_BY_REMAINDER = [frozenset(kind for kind in KINDS if 2 * kind % 3 == remainder) for remainder in range(3)]


class Grouping(StrEnum):
    SETS = "sets"  # four sets and a pair
    SEVEN_PAIRS = "seven-pairs"
    THIRTEEN_ORPHANS = "thirteen-orphans"


class Wait(StrEnum):
    RYANMEN = "ryanmen"
    KANCHAN = "kanchan"
    PENCHAN = "penchan"
    SHANPON = "shanpon"
    TANKI = "tanki"


class Reading(NamedTuple):
    """One grouping of a hand, calls included. Each set is named by its lowest kind, and a kan is a triplet too.

    Of seven pairs, `pair` is the one that the winning tile made.
    """

    form: Grouping
    wait: Wait
    pair: Tile
    runs: Kinds = ()
    triplets: Kinds = ()
    concealed_triplets: Kinds = ()
    kans: Kinds = ()


def readings(hand: Hand, *, by_ron: bool) -> list[Reading]:
    """Every reading of the hand: none unless it is complete."""
    if hand.winning is None:
        return []
    winning = KIND[hand.winning]
    kinds = sorted((*hand.concealed, winning))
    if kinds[-1] in RED_FIVES:
        kinds = sorted([KIND[tile] for tile in kinds])
    called_runs, called_triplets, concealed_kans, kans = _called_sets(hand.calls) if hand.calls else ((), (), (), ())
    found = []
    for pair, runs, triplets in _pair_and_sets(kinds):
        for wait in _waits(winning, pair, runs, triplets):
            concealed = _still_concealed(triplets, winning, wait, by_ron) + concealed_kans
            found.append(
                Reading(Grouping.SETS, wait, pair, runs + called_runs, triplets + called_triplets, concealed, kans)
            )
    if hand.calls:
        return found
    if _is_seven_pairs(kinds):
        found.append(Reading(Grouping.SEVEN_PAIRS, Wait.TANKI, winning))
    elif not found and set(kinds) == ORPHANS:
        found.append(Reading(Grouping.THIRTEEN_ORPHANS, Wait.TANKI, max(kinds, key=kinds.count)))
    return found


def is_complete(hand: Hand) -> bool:
    return bool(readings(hand, by_ron=False))


def _is_seven_pairs(kinds: list[Tile]) -> bool:
    return kinds[::2] == kinds[1::2] and len(set(kinds)) == 7


def _pair_and_sets(kinds: list[Tile]) -> list[tuple[Tile, Kinds, Kinds]]:
    """Each split of sorted kinds into a pair, runs and triplets."""
    found = []
    for pair in _PAIRS_BY_REMAINDER[sum(kinds) % 3].intersection(kinds):
        if kinds.count(pair) >= 2 and (sets := _sets_beside(pair, kinds)):
            runs, triplets = sets
            found.append((pair, runs, triplets))
            if len(triplets) >= 3:
                found += [(pair, *others) for others in _as_equal_runs(runs, triplets)]
    return found


def _sets_beside(pair: Tile, kinds: list[Tile]) -> tuple[Kinds, Kinds] | None:
    """The runs and triplets that the other tiles make. The lowest one left has to start a set: a triplet if it can."""
    left = kinds.copy()
    left.remove(pair)
    left.remove(pair)
    runs: Kinds = ()
    triplets: Kinds = ()
    while left:
        lowest = left.pop(0)
        if left[1] == lowest:
            del left[:2]
            triplets += (lowest,)
        elif lowest + 1 in left and lowest + 2 in left and lowest in RUN_STARTS:
            left.remove(lowest + 1)
            left.remove(lowest + 2)
            runs += (lowest,)
        else:
            return None
    return runs, triplets


def _as_equal_runs(runs: Kinds, triplets: Kinds) -> list[tuple[Kinds, Kinds]]:
    """Three triplets in a row are also three equal runs. Beside one pair, no other second split exists."""
    return [
        (runs + (lowest,) * 3, triplets[:place] + triplets[place + 3 :])
        for place, lowest in enumerate(triplets[:-2])
        if lowest in RUN_STARTS and triplets[place + 2] == lowest + 2
    ]


def _waits(winning: Tile, pair: Tile, runs: Kinds, triplets: Kinds) -> list[Wait]:
    """The shapes that the winning tile may have completed."""
    waits = [Wait.TANKI] if winning == pair else []
    if winning in triplets:
        waits.append(Wait.SHANPON)
    for run in runs:
        if run <= winning <= run + 2 and (wait := _wait_in_run(run, winning)) not in waits:
            waits.append(wait)
    return waits


def _wait_in_run(run: Tile, winning: Tile) -> Wait:
    if winning == run + 1:
        return Wait.KANCHAN
    return Wait.PENCHAN if number(run) == (7 if winning == run else 1) else Wait.RYANMEN


def _still_concealed(triplets: Kinds, winning: Tile, wait: Wait, by_ron: bool) -> Kinds:
    """A triplet completed by ron is not concealed."""
    if by_ron and triplets and wait is Wait.SHANPON:
        return tuple([kind for kind in triplets if kind != winning])
    return triplets


def _called_sets(calls: tuple[Call, ...]) -> tuple[Kinds, Kinds, Kinds, Kinds]:
    """The runs, triplets, concealed kans and kans among the calls."""
    runs: Kinds = ()
    triplets = concealed = kans = runs
    for kind, tiles in calls:
        if kind is CallKind.CHI:
            runs += (KIND[min(tiles, key=KIND.__getitem__)],)
            continue
        named = (KIND[tiles[0]],)
        triplets += named
        if len(tiles) == 4:
            kans += named
            concealed += named if kind is CallKind.ANKAN else ()
    return runs, triplets, concealed, kans


def groups(hand: Hand, reading: Reading) -> list[tuple[Tile, ...]]:
    """The held tiles as `reading` groups them. The last group is the one completed, and it ends in the winning tile."""
    if hand.winning is None or reading.form is Grouping.THIRTEEN_ORPHANS:
        return [(*in_order(hand.concealed), *hand.held[len(hand.concealed) :])]
    shapes = _held_shapes(hand, reading)
    winning = KIND[hand.winning]
    completed = next(shape for shape in shapes if winning in shape and _wait_in(shape, winning) is reading.wait)
    shapes.remove(completed)
    completed.remove(winning)
    loose = list(in_order(hand.concealed))
    *whole, waiting = [tuple([_take(kind, loose) for kind in shape]) for shape in (*shapes, completed)]
    return [*whole, (*waiting, hand.winning)]


def _held_shapes(hand: Hand, reading: Reading) -> list[list[Tile]]:
    if reading.form is Grouping.SEVEN_PAIRS:
        return [[kind] * 2 for kind in sorted({KIND[tile] for tile in hand.held})]
    shapes = [[run, run + 1, run + 2] for run in reading.runs] + [[kind] * 3 for kind in reading.triplets]
    for call in hand.calls:
        shapes.remove(sorted(KIND[tile] for tile in call.tiles[:3]))
    return sorted([*shapes, [reading.pair] * 2])


def _wait_in(shape: list[Tile], winning: Tile) -> Wait:
    if shape[0] != shape[1]:
        return _wait_in_run(shape[0], winning)
    return Wait.TANKI if len(shape) == 2 else Wait.SHANPON


def _take(kind: Tile, loose: list[Tile]) -> Tile:
    return loose.pop([KIND[tile] for tile in loose].index(kind))
