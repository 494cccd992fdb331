"""オーラス条件: the least win that reaches each higher place, and what a draw would do."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bot.game.ending import Ending, ending_after
from bot.game.entries import NOBODY, Agari, Draw, Seats
from bot.game.payments import after_draw, after_wins, payment
from bot.game.settlement import places
from bot.game.setup import Position, Setup
from bot.scoring import classic
from bot.scoring.case import Case, Win
from bot.scoring.han import MAX_YAKUMAN, Han
from bot.scoring.payment import Payment, pay
from bot.scoring.rules import HouseRules, System

COUNTED_YAKUMAN = 13
MOST_USUAL_FU = 40
# Among conventional values that pay the same, the one with the commonest fu is named.
FU_BY_FREQUENCY = (30, 40, 25, 20, *range(50, 111, 10))

Value = tuple[Han, int | None]  # han and fu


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
    climbs = [
        Climb(goal, {source: _least(setup, now, seat, source, riichi, goal) for source in sources})
        for goal in range(place - 1, 0, -1)
    ]
    draws = {
        tenpai: places(after_draw(setup, now, Draw(tenpai, riichi)).points, setup.rules)[seat]
        for tenpai in _subsets(setup.players)
        if riichi <= tenpai
    }
    return Comeback(seat, place, climbs, draws)


def _least(setup: Setup, now: Position, seat: int, discarder: int | None, riichi: Seats, goal: int) -> Way | None:
    def won(value: Value) -> Agari:
        return Agari(seat, discarder, *value, riichi)

    def is_enough(value: Value) -> bool:
        return places(after_wins(setup, now, [won(value)]).points, setup.rules)[seat] <= goal

    case = Case(now.who(seat), Win.TSUMO if discarder is None else Win.RON, setup.players)
    ladder = _ladder(case, setup.rules, setup.system)
    enough = ladder[bisect_left(ladder, True, key=is_enough) :]
    if not enough:
        return None
    win, usual = won(enough[0]), won(next((han, fu) for han, fu in enough if (fu or 0) <= MOST_USUAL_FU))
    ending = ending_after(setup, now.round, after_wins(setup, now, [win]))
    return Way(win, payment(setup, now, win), ending, usual)


@lru_cache(maxsize=64)
def _ladder(case: Case, rules: HouseRules, system: System) -> tuple[Value, ...]:
    """Every value that a win can have, from the cheapest up."""
    return tuple(
        sorted(_values(system, case.win), key=lambda value: pay(value[0], case, rules, system, value[1]).total)
    )


def _values(system: System, win: Win) -> Iterator[Value]:
    if system is System.SEIGO:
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
