"""A log's hands, scored from their tiles in both systems and run through the ledger.

The conventional score is the proof that the log was understood: unless it gives the platform's own han and points
in every hand, the log is refused.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import blake2b
from itertools import combinations
from typing import Any

from bot.errors import Refusal
from bot.game.entries import Agari, Draw, Entry
from bot.game.ledger import Ledger, fold
from bot.game.logs.log import Log, LoggedHand, LoggedWin, hand_name
from bot.game.settlement import Standing
from bot.game.setup import STICK, Length, Position, Setup
from bot.scoring.hands.evaluate import Evaluation, evaluate
from bot.scoring.rules import HouseRules, Stakes, System, Variant
from bot.scoring.tiles import KIND
from bot.scoring.yaku import Yaku

_WITH_LIABILITY = (Yaku.DAISANGEN, Yaku.DAISUUSHII)
# The rules that decided what was a win and what it paid, which a club cannot change after the game.
_THE_PLATFORMS = (
    *("open_tanyao", "green_needs_hatsu", "double_yakuman", "pao_covers_all", "multiple_ron"),
    *("variant", "double_wind_fu", "split_absent_share"),
)


@dataclass(slots=True)
class Rescored:
    """`scores` has an evaluation for each win of each hand. The standings are as if the game were over."""

    log: Log
    classic: Ledger
    seigo: Ledger
    scores: list[list[Evaluation]]
    classic_standings: tuple[Standing, ...]
    seigo_standings: tuple[Standing, ...]

    @property
    def is_finished(self) -> bool:
        return self.log.final is not None or self.classic.ending is not None

    @property
    def is_whole(self) -> bool:
        """Whether the log runs from the first deal to the end."""
        opening = self.classic.setup.opening
        return self.is_finished and opening == Position(opening.points)

    def points(self, ledger: Ledger) -> tuple[int, ...]:
        """The last points in either system. Leftover sticks are handed out only once the game is over."""
        standings = self.seigo_standings if ledger is self.seigo else self.classic_standings
        return tuple([each.points for each in standings]) if self.is_finished else ledger.counted.now.points

    @property
    def fingerprint(self) -> str:
        """The same for one game in any format, under any names. Converters differ on the dealer's first tiles."""
        dealer = self.log.hands[0].before.dealer
        dealt = [
            sorted(KIND[tile] for tile in tiles) for seat, tiles in enumerate(self.log.first_deal) if seat != dealer
        ]
        return blake2b(
            repr((dealt, [step.changes for step in self.classic.steps])).encode(), digest_size=16
        ).hexdigest()


class _Disagreement(Exception):
    """Our conventional score parted from the log's. `agreed` grows with how far it had come."""

    def __init__(self, agreed: int, refusal: Refusal) -> None:
        self.agreed, self.refusal = agreed, refusal


def rescore(log: Log, club: HouseRules | None = None) -> Rescored:
    """The platform's rules value the hands. The club's, if given, end the game and settle it."""
    disagreements = []
    for platform in _likely_rules(log.rules):
        try:
            return _rescored(log, *_setups(log, platform, club))
        except _Disagreement as disagreement:
            disagreements.append(disagreement)
    raise max(disagreements, key=lambda each: each.agreed).refusal


def _likely_rules(stated: HouseRules) -> Iterator[HouseRules]:
    """The rules that the log suggests, then the options of private rooms, which no log states: the fewest first."""
    yield stated
    options: list[tuple[str, Any]] = [
        ("open_tanyao", not stated.open_tanyao),
        ("variant", Variant.KIRIAGE),
        ("split_absent_share", True),
        ("double_yakuman", not stated.double_yakuman),
        ("pao_covers_all", not stated.pao_covers_all),
        ("double_wind_fu", 2),
    ]
    for count in (1, 2, 3):
        yield from (replace(stated, **dict(changed)) for changed in combinations(options, count))


def _setups(log: Log, platform: HouseRules, club: HouseRules | None) -> tuple[Setup, Setup]:
    opening, players = log.hands[0].before, log.players
    start, odd = divmod(sum(opening.points) + STICK * opening.sticks, players)
    if start <= 0 or ((odd or start % 10) and opening == Position(opening.points)):  # it could not settle to zero
        raise Refusal("log_start_points", points=list(opening.points))
    rules = platform
    if club:
        rules = replace(club, **{name: getattr(platform, name) for name in _THE_PLATFORMS})
    if start != rules.stakes(players).start:
        stakes = _starting_at(rules.stakes(players), start)
        rules = replace(rules, four=stakes) if players == 4 else replace(rules, three=stakes)
    as_played = replace(rules, follow_platform=True, ties_share_uma=False) if club else rules
    length, resumed_at = log.length or Length.SOUTH, None if opening == Position((start,) * players) else opening
    return Setup(players, length, System.CLASSIC, as_played, resumed_at), Setup(
        players, length, System.SEIGO, rules, resumed_at
    )


def _starting_at(stakes: Stakes, start: int) -> Stakes:
    """A lower start lowers the return and the target with it. A higher one lifts them only when it passes them."""
    lower = max(0, stakes.start - start)
    return Stakes(start, max(start, stakes.returned - lower), max(start, stakes.target - lower), stakes.uma)


def _rescored(log: Log, as_played: Setup, setup: Setup) -> Rescored:
    classic, entries, scores = Ledger(as_played), list[Entry](), list[list[Evaluation]]()
    try:
        for hand in log.hands:
            if classic.steps and classic.steps[-1].after != hand.before:
                raise _mismatch(log, classic, "log_gap")
            scores.append([])
            if isinstance(hand.outcome, Draw):
                classic = classic.then(hand.outcome)
                entries.append(hand.outcome)
                continue
            for win in hand.outcome:
                score = _score(hand, win, setup.rules)
                old, new = _entries(hand, win, score)
                classic = classic.then(old)
                entries.append(new)
                scores[-1].append(score)
        standings = classic.standings
        _check_end(log, classic, standings)
    except Refusal as refusal:
        raise _Disagreement(len(scores) + len(classic.steps), refusal) from None
    if log.length is None and (east := _as_east_game(classic)):
        classic, setup = east, replace(setup, length=Length.EAST)
    seigo = fold(setup, entries)
    return Rescored(log, classic, seigo, scores, standings, seigo.standings)


def _score(hand: LoggedHand, win: LoggedWin, rules: HouseRules) -> Evaluation:
    score = evaluate(win.hand, win.circumstances, rules)
    if score is None:
        raise Refusal("log_no_win", hand=hand_name(hand.before))
    _, _, han, has_yaku = score.classic.tally
    if not has_yaku or (han.halves != 2 * win.han and not han.yakuman):
        raise Refusal("log_han_differ", hand=hand_name(hand.before), han=han)
    return score


def _entries(hand: LoggedHand, win: LoggedWin, score: Evaluation) -> tuple[Agari, Agari]:
    """The win as a conventional entry, and as one of 整合計算."""
    seigo, classic = score
    is_another = isinstance(hand.outcome, tuple) and win is not hand.outcome[0]
    around = (hand.riichi, win.liable, 1 if win.liable is None else _liable_yakuman(score), is_another)
    return (
        Agari(win.winner, win.discarder, classic.tally.classic, classic.fu, *around),
        Agari(win.winner, win.discarder, seigo.tally.seigo, None, *around),
    )


def _liable_yakuman(score: Evaluation) -> int:
    return sum(item.classic.yakuman for item in score.classic.tally.items if item.yaku in _WITH_LIABILITY) or 1


def _check_end(log: Log, ledger: Ledger, standings: tuple[Standing, ...]) -> None:
    """A hand is checked by the points that follow it wherever there are any: converters err in its payments."""
    if log.final is None:
        if _paid(log, ledger) != log.hands[-1].payments:
            raise _mismatch(log, ledger, "log_points_differ")
    elif log.final != tuple([each.points for each in standings]):
        raise _mismatch(log, ledger, "log_final_differs")


def _paid(log: Log, ledger: Ledger) -> tuple[int, ...]:
    """Our payments for the latest hand, as logs write them: without the riichi sticks put down."""
    riichi = log.hands[len(ledger.steps) - 1].riichi
    return tuple([change + STICK * (seat in riichi) for seat, change in enumerate(ledger.steps[-1].changes)])


def _mismatch(log: Log, ledger: Ledger, otherwise: str) -> Refusal:
    """The latest hand's own payments are to blame if they differ. If not, the cause is `otherwise`."""
    hand, paid = log.hands[len(ledger.steps) - 1], _paid(log, ledger)
    if paid == hand.payments:
        return Refusal(otherwise, hand=hand_name(hand.before))
    return Refusal("log_points_differ", hand=hand_name(hand.before), logged=list(hand.payments), ours=list(paid))


def _as_east_game(south: Ledger) -> Ledger | None:
    """For a log that does not say: it is a 東風戦 if only that would have ended where it did."""
    east = fold(replace(south.setup, length=Length.EAST), [entry for step in south.steps for entry in step.entries])
    ends_there = east.ending and not east.first_ending and south.setup.opening.wind == 0
    return east if ends_there and not south.ending else None
