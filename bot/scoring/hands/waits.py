"""How far a hand is from winning: its waits, its shanten, and the discards that bring it closest."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from mahjong.shanten import Shanten

from bot.scoring.hands.hand import Hand
from bot.scoring.hands.readings import is_complete
from bot.scoring.tiles import COPIES, HONOURS, KIND, KINDS, Tile, in_order, kinds_in_play, suit_of


class Progress(NamedTuple):
    """A thirteen-tile hand's shanten (0 is ready), and how many are left of each kind that lowers it."""

    shanten: int
    useful: dict[Tile, int]

    @property
    def left(self) -> int:
        return sum(self.useful.values())


class Discard(NamedTuple):
    tile: Tile
    progress: Progress


def winning_tiles(hand: Hand, players: int = 4) -> list[Tile]:
    """The kinds that complete thirteen tiles. One cannot wait on a kind of which one holds all four."""
    held = {KIND[tile] for tile in hand.concealed}
    may_be_orphans = len(held) >= 12
    return [
        kind
        for kind in _drawable(hand, players)
        if (may_be_orphans or _touches(kind, held)) and is_complete(hand.won_on(kind))
    ]


def progress(hand: Hand, players: int = 4, seen: Iterable[Tile] = ()) -> Progress:
    """`seen` are tiles outside the hand that cannot be drawn any more, such as indicators."""
    useful = winning_tiles(hand, players)
    # The library does not see calls, so it takes a hand as ready that waits on the fifth copy of a tile.
    shanten = 0 if useful else max(_shanten(hand, players), 1)
    if shanten:
        useful = [kind for kind in _drawable(hand, players) if _is_closer(hand.won_on(kind), shanten, players)]
    gone = Counter(KIND[tile] for tile in (*hand.tiles, *seen))
    return Progress(shanten, {kind: COPIES - gone[kind] for kind in useful})


def discard_choices(hand: Hand, players: int = 4) -> list[Tile]:
    """The discards from fourteen tiles that may leave the lowest shanten. A plain five goes before a red one."""
    tiles = {KIND[tile]: tile for tile in in_order(hand.held)}.values()
    shanten = {tile: _shanten(hand.without(tile), players) for tile in tiles}
    lowest = min(shanten.values())
    if lowest == 0 and not _can_be_ready(hand, players):
        lowest = 1
    return [tile for tile in tiles if shanten[tile] <= lowest]


def best_discards(hand: Hand, players: int = 4, seen: Iterable[Tile] = ()) -> list[Discard]:
    """The discards that leave the lowest shanten, those with the most useful tiles first."""
    seen = tuple(seen)
    found = [
        Discard(tile, progress(hand.without(tile), players, (*seen, tile))) for tile in discard_choices(hand, players)
    ]
    lowest = min(discard.progress.shanten for discard in found)
    best = [discard for discard in found if discard.progress.shanten == lowest]
    return sorted(best, key=lambda discard: -discard.progress.left)


def _drawable(hand: Hand, players: int) -> list[Tile]:
    kinds = [KIND[tile] for tile in hand.tiles]
    return [kind for kind in kinds_in_play(players) if kinds.count(kind) < COPIES]


def _touches(kind: Tile, held: set[Tile]) -> bool:
    if kind in HONOURS:
        return kind in held
    return any(near in held and suit_of(near) == suit_of(kind) for near in (kind - 1, kind, kind + 1))


def _shanten(hand: Hand, players: int) -> int:
    counts = [0] * len(KINDS)
    for tile in hand.held:
        counts[KIND[tile]] += 1
    return Shanten.calculate_shanten(counts, is_three_player=players == 3)


def _is_closer(drawn: Hand, shanten: int, players: int) -> bool:
    if _shanten(drawn, players) >= shanten:
        return False
    return shanten > 1 or not drawn.calls or _can_be_ready(drawn, players)


def _can_be_ready(hand: Hand, players: int) -> bool:
    return any(winning_tiles(hand.without(tile), players) for tile in set(hand.held))
