"""Tiles, in every notation that people use."""

from bot.errors import Refusal
from bot.notation.tiles.hand import read_hand
from bot.scoring.case import Win
from bot.scoring.hands.checks import check_tiles
from bot.scoring.hands.hand import Circumstances, Hand
from bot.scoring.tiles import Wind


def hand_from(text: str) -> Hand:
    """For programs, which cannot be asked what the text leaves open: the last concealed tile is the winning one."""
    written = read_hand(text)
    if written.plain_kans:
        raise Refusal("kan_unsaid")
    check_tiles(written.hand, Circumstances(Win.RON, Wind.EAST, Wind.EAST))
    return written.hand
