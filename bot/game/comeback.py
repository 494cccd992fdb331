"""オーラス条件: the least win that reaches each higher place, and what a draw would do."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from bot.game.ending import Ending, ending_after
from bot.game.entries import NOBODY, Agari, Draw, Seats
from bot.game.hands import after_draw, after_wins, payment
from bot.game.settlement import places
from bot.game.setup import Position, Setup
from bot.scoring import classic
from bot.scoring.case import Win
from bot.scoring.han import MAX_YAKUMAN, Han
from bot.scoring.payment import Payment
from bot.scoring.rules import System

COUNTED_YAKUMAN = 13
MOST_USUAL_FU = 40
# Among conventional values that pay the same, the one with the commonest fu is named.
FU_BY_FREQUENCY = (30, 40, 25, 20, *range(50, 111, 10))


class Way(NamedTuple):
    """The least win of one kind. `payment` leaves out the 本場, and `ending` says whether the game would be over."""

    win: Agari
    payment: Payment
    ending: Ending | None
    usual: Agari  # the least that needs no unusual fu


class Climb(NamedTuple):
    """`ways` maps each discarder, and None for tsumo, to the least win; or to None, when no win is enough."""

    place: int
    ways: dict[int | None, Way | None]


class Comeback(NamedTuple):
    """`draws` maps each set of tenpai players to the place that an exhaustive draw would leave `seat` in."""

    seat: int
    place: int
    climbs: list[Climb]
    draws: dict[Seats, int]


def comeback(setup: Setup, now: Position, seat: int, riichi: Seats = NOBODY) -> Comeback:
    """What `seat` needs from the next hand, in which the players of `riichi` have put down a stick."""
    place = places(now.points, setup.rules)[seat]
    sources = [None, *(other for other in range(setup.players) if other != seat)]
    ladders = {source: _ladder(setup, now.dealer, seat, source, riichi) for source in sources}
    climbs = [
        Climb(goal, {source: _least(setup, now, ladder, goal) for source, ladder in ladders.items()})
        for goal in range(place - 1, 0, -1)
    ]
    draws = {
        tenpai: places(after_draw(setup, now, Draw(tenpai, riichi)).points, setup.rules)[seat]
        for tenpai in _subsets(setup.players)
        if riichi <= tenpai
    }
    return Comeback(seat, place, climbs, draws)


def _least(setup: Setup, now: Position, ladder: list[Agari], goal: int) -> Way | None:
    def is_enough(win: Agari) -> bool:
        return places(after_wins(setup, now, [win]).points, setup.rules)[win.winner] <= goal

    rung = bisect_left(ladder, True, key=is_enough)
    if rung == len(ladder):
        return None
    win = ladder[rung]
    ending = ending_after(setup, now.round, after_wins(setup, now, [win]))
    usual = next(each for each in ladder[rung:] if (each.fu or 0) <= MOST_USUAL_FU)
    return Way(win, payment(setup, now.dealer, win), ending, usual)


def _ladder(setup: Setup, dealer: int, seat: int, discarder: int | None, riichi: Seats) -> list[Agari]:
    """Every win of one kind, from the cheapest up."""
    values = _values(setup, Win.TSUMO if discarder is None else Win.RON)
    wins = [Agari(seat, discarder, han, fu, riichi) for han, fu in values]
    return wins if setup.system is System.SEIGO else sorted(wins, key=lambda win: payment(setup, dealer, win).total)


def _values(setup: Setup, win: Win) -> Iterator[tuple[Han, int | None]]:
    if setup.system is System.SEIGO:
        yield from ((Han(halves=halves), None) for halves in range(2, 2 * COUNTED_YAKUMAN))
    else:
        yield from ((Han.of(whole), None) for whole in range(5, COUNTED_YAKUMAN))
        cells = ((Han.of(whole), fu) for fu in FU_BY_FREQUENCY for whole in range(1, 5))
        for han, fu in cells:
            if not classic.impossibility(han, fu, win) and not classic.is_only_in_print(han, fu, win):
                yield han, fu
    yield from ((Han(yakuman=count), None) for count in range(1, MAX_YAKUMAN + 1))


def _subsets(players: int) -> Iterator[Seats]:
    return (frozenset(seats) for size in range(players + 1) for seats in combinations(range(players), size))
