"""Writing tiles and hands in our own notation, mpsz. `tiles` and `tiles_hand` read them."""

from collections.abc import Iterable
from itertools import groupby

from bot.scoring.hands.hand import Hand
from bot.scoring.tiles import RED_FIVES, Tile, in_order, number, suit_of

SUIT_LETTERS = "mpsz"


def write_tiles(tiles: Iterable[Tile]) -> str:
    """`123m406p11z`, in the order given."""
    return "".join(
        "".join("0" if tile in RED_FIVES else str(number(tile)) for tile in run) + SUIT_LETTERS[suit]
        for suit, run in groupby(tiles, suit_of)
    )


def write_hand(hand: Hand) -> str:
    """`234m55p22234s+5s pon777z`."""
    winning = "" if hand.winning is None else "+" + write_tiles([hand.winning])
    calls = [call.kind + write_tiles(in_order(call.tiles)) for call in hand.calls]
    return " ".join([write_tiles(in_order(hand.concealed)) + winning, *calls])
