"""Tiles in words."""

from collections.abc import Iterable
from functools import cache

from bot.presenters.catalogue import Text
from bot.scoring.tiles import KIND, Tile, tile_name


@cache
def _names(t: Text) -> list[str]:
    return [t.phrase(tile_name(tile)) for tile in range(len(KIND))]


def tile_names(t: Text, tiles: Iterable[Tile]) -> str:
    """`2索 赤5索 東`, or `2s red 5s East`."""
    names = _names(t)
    return " ".join([names[tile] for tile in tiles])
