"""Whether a log or a set of totals is of a game that is already in the records."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from bot.game.ledger import Ledger
from bot.game.record import Game
from bot.game.sheet import Player, Status

SAME_SITTING_SECONDS = 12 * 3600
SAME_POINTS = 100  # a table's display drops 50
NEAR_POINTS = 3000  # a missed stick or half han
FEWEST_HANDS = 3
SAME_HANDS = 0.8


def has_same_points(entered: list[int], *finals: tuple[int, ...]) -> bool:
    """In either system, and whoever sat where: people name and order the players as they please."""
    return any(_gap(sorted(entered), sorted(points)) <= SAME_POINTS for points in finals)


def is_same_sitting(entered: Game, logged: Game, classic: tuple[int, ...]) -> bool:
    """For a game of about the same time: nearly the same hands, or the same people on nearly the same points."""
    typed, played = _outcomes(entered.ledger), _outcomes(logged.ledger)
    if entered.status is Status.OPEN:
        played = played[: len(typed)]
    if len(typed) >= FEWEST_HANDS and SequenceMatcher(None, typed, played, autojunk=False).ratio() >= SAME_HANDS:
        return True
    strangers = _strangers(entered.players, logged.players)
    if entered.status is Status.OPEN:
        return strangers == 0 and typed == played and bool(typed)
    points, seigo = ([each.points for each in game.ledger.standings] for game in (entered, logged))
    return is_near_result(entered.players, points, logged.players, seigo, classic)


def is_near_result(
    players: Iterable[Player], points: Sequence[int], others: Iterable[Player], *finals: Sequence[int]
) -> bool:
    """The same people, but for one, on nearly the same points."""
    return _strangers(players, others) <= 1 and any(
        _gap(sorted(points), sorted(each)) <= NEAR_POINTS for each in finals
    )


def _strangers(players: Iterable[Player], others: Iterable[Player]) -> int:
    people = {player.member_id or player.name.casefold() for player in others}
    return sum((player.member_id or player.name.casefold()) not in people for player in players)


def _outcomes(ledger: Ledger) -> list[frozenset[tuple[int, int | None]]]:
    return [frozenset((win.winner, win.discarder) for win in step.wins) for step in ledger.steps]


def _gap(first: list[int], second: list[int]) -> int:
    return max(abs(one - other) for one, other in zip(first, second, strict=True))
