"""The ways to read fourteen tiles as a complete hand."""

from enum import StrEnum
from typing import NamedTuple

from bot.scoring.hand import CallKind, Hand
from bot.scoring.tiles import KIND, ORPHANS, RUN_STARTS, Tile, in_order, number

Kinds = tuple[Tile, ...]


class Form(StrEnum):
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

    form: Form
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
    kinds = sorted([KIND[tile] for tile in hand.held])
    found = [
        Reading(Form.SETS, wait, pair, runs, triplets, _still_concealed(triplets, winning, wait, by_ron))
        for pair, runs, triplets in _pair_and_sets(kinds)
        for wait in _waits(winning, pair, runs, triplets)
    ]
    if hand.calls:
        return [_with_calls(reading, hand) for reading in found]
    if _is_seven_pairs(kinds):
        found.append(Reading(Form.SEVEN_PAIRS, Wait.TANKI, winning))
    elif not found and set(kinds) == ORPHANS:
        found.append(Reading(Form.THIRTEEN_ORPHANS, Wait.TANKI, max(kinds, key=kinds.count)))
    return found


def is_complete(hand: Hand) -> bool:
    return bool(readings(hand, by_ron=False))


def _is_seven_pairs(kinds: list[Tile]) -> bool:
    return kinds[::2] == kinds[1::2] and len(set(kinds)) == 7


def _pair_and_sets(kinds: list[Tile]) -> list[tuple[Tile, Kinds, Kinds]]:
    """Each split of sorted kinds into a pair, runs and triplets."""
    total = sum(kinds)
    found = []
    for pair in set(kinds):
        # The kinds of any set add up to a multiple of three, which rules out most pairs at once.
        if (total - 2 * pair) % 3 == 0 and kinds.count(pair) >= 2:
            place = kinds.index(pair)
            for runs, triplets in _sets(kinds[:place] + kinds[place + 2 :], (), ()):
                found.append((pair, runs, triplets))
    return found


def _sets(kinds: list[Tile], runs: Kinds, triplets: Kinds) -> list[tuple[Kinds, Kinds]]:
    """Each way to add all of the sorted `kinds` to the sets found so far. The lowest tile has to start a set."""
    if not kinds:
        return [(runs, triplets)]
    lowest = kinds[0]
    found = []
    if kinds[2] == lowest and lowest not in runs:  # a triplet after its run would repeat a split
        found = _sets(kinds[3:], runs, (*triplets, lowest))
    if lowest in RUN_STARTS and lowest + 1 in kinds and lowest + 2 in kinds:
        rest = kinds[1:]
        rest.remove(lowest + 1)
        rest.remove(lowest + 2)
        found += _sets(rest, (*runs, lowest), triplets)
    return found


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


def _with_calls(reading: Reading, hand: Hand) -> Reading:
    form, wait, pair, runs, triplets, concealed, kans = reading
    for call in hand.calls:
        lowest = (call.lowest,)
        if call.kind is CallKind.CHI:
            runs += lowest
            continue
        triplets += lowest
        if call.is_kan:
            kans += lowest
            concealed += lowest if call.kind is CallKind.ANKAN else ()
    return Reading(form, wait, pair, runs, triplets, concealed, kans)


def groups(hand: Hand, reading: Reading) -> list[tuple[Tile, ...]]:
    """The held tiles as `reading` groups them. The last group is the one completed, and it ends in the winning tile."""
    if hand.winning is None or reading.form is Form.THIRTEEN_ORPHANS:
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
    if reading.form is Form.SEVEN_PAIRS:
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
