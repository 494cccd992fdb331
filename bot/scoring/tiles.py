"""Tiles, as small integers.

0-8 are 萬子, 9-17 筒子, 18-26 索子 and 27-33 東南西北白發中. These 34 are the *kinds*. The three red fives
follow as 34-36: they are tiles of their own, and of the same kind as a plain five.
"""

from collections.abc import Iterable
from enum import StrEnum

from bot.phrases import Phrase
from bot.scoring.case import Who

Tile = int

COPIES = 4
KINDS = range(34)
MAN, PIN, SOU = range(9), range(9, 18), range(18, 27)
SUITS = (MAN, PIN, SOU)
EAST, SOUTH, WEST, NORTH, HAKU, HATSU, CHUN = range(27, 34)
RED_FIVES = (34, 35, 36)
FIVES = (MAN[4], PIN[4], SOU[4])
RED_OF = dict(zip(FIVES, RED_FIVES, strict=True))
KIND = (*KINDS, *FIVES)  # indexed by tile

WINDS = frozenset({EAST, SOUTH, WEST, NORTH})
DRAGONS = frozenset({HAKU, HATSU, CHUN})
HONOURS = WINDS | DRAGONS
TERMINALS = frozenset(suit[end] for suit in SUITS for end in (0, -1))
ORPHANS = TERMINALS | HONOURS  # 么九牌
SIMPLES = frozenset(KINDS) - ORPHANS
RUN_STARTS = frozenset(kind for suit in SUITS for kind in suit[:7])
NOT_WITH_THREE_PLAYERS = frozenset(MAN[1:8])


class Wind(StrEnum):
    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    NORTH = "north"

    @property
    def who(self) -> Who:
        """Who has this as their seat wind."""
        return Who.OYA if self is Wind.EAST else Who.KO


WIND_TILE = dict(zip(Wind, (EAST, SOUTH, WEST, NORTH), strict=True))

_CYCLES = (*SUITS, range(EAST, HAKU), range(HAKU, CHUN + 1))
_NEXT = {kind: cycle[(place + 1) % len(cycle)] for cycle in _CYCLES for place, kind in enumerate(cycle)}


def number(tile: Tile) -> int:
    """1-9 in a suit, and 1-7 among the honours."""
    return KIND[tile] % 9 + 1


def suit_of(tile: Tile) -> int:
    """0 萬子, 1 筒子, 2 索子, 3 honours."""
    return KIND[tile] // 9


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """Sorted as on a table, a red five before the plain ones."""
    return tuple(sorted(tiles, key=lambda tile: (KIND[tile], -tile)))


def kinds_in_play(players: int) -> list[Tile]:
    return [kind for kind in KINDS if players == 4 or kind not in NOT_WITH_THREE_PLAYERS]


def dora_of(indicator: Tile, players: int = 4) -> Tile:
    """The kind that an indicator points to."""
    if players == 3 and indicator == MAN[0]:
        return MAN[-1]
    return _NEXT[KIND[indicator]]


def tile_name(tile: Tile) -> Phrase:
    """`5筒`, `赤5筒` or `東`, once it is put into words."""
    if tile in HONOURS:
        return Phrase(f"tile.z{number(tile)}")
    plain = Phrase(f"tile.{'mps'[suit_of(tile)]}", {"number": number(tile)})
    return Phrase("tile.red", {"tile": plain}) if tile in RED_FIVES else plain
