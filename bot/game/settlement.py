"""精算: places, leftover sticks, uma and oka."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.game.setup import STICK, Position, Setup
from bot.scoring.rules import HouseRules

POINTS_PER_HUNDREDTH = 10


class Standing(NamedTuple):
    """One seat's result. `points` includes `sticks`; `uma`, `oka` and `settlement` are in hundredths."""

    seat: int
    place: int
    points: int
    sticks: int
    uma: int
    oka: int
    settlement: int


def places(points: Sequence[int], rules: HouseRules) -> list[int]:
    """Each seat's place, from 1. A tie is shared, or goes to the seat nearer the first dealer."""
    return [
        1 + sum(other > own for other in points) + (0 if rules.ties_share_uma else points[:seat].count(own))
        for seat, own in enumerate(points)
    ]


def settle(setup: Setup, final: Position) -> tuple[Standing, ...]:
    """Every seat's result, in seat order. The settlements sum to zero."""
    stakes, placed = setup.stakes, places(final.points, setup.rules)
    all_oka = (stakes.returned - stakes.start) * setup.players // POINTS_PER_HUNDREDTH
    standings = []
    for seat, place in enumerate(placed):
        tied, turn = placed.count(place), placed[:seat].count(place)
        uma = _share(100 * sum(stakes.uma[place - 1 : place - 1 + tied]), tied, turn)
        oka = sticks = 0
        if place == 1:
            # Uma and oka are split as one sum, so that no seat gets two remainders.
            oka = _share(all_oka + 100 * sum(stakes.uma[:tied]), tied, turn) - uma
            sticks = _share(STICK * final.sticks // setup.unit, tied, turn) * setup.unit
        points = final.points[seat] + sticks
        settlement = (points - stakes.returned) // POINTS_PER_HUNDREDTH + uma + oka
        standings.append(Standing(seat, place, points, sticks, uma, oka, settlement))
    return tuple(standings)


def _share(total: int, among: int, turn: int) -> int:
    """An even split, whose remainder goes one each to the earliest turns."""
    each, remainder = divmod(total, among)
    return each + (turn < remainder)
