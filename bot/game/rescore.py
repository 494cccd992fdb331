"""A log's hands, scored from their tiles in both systems and run through the ledger.

The conventional score is the proof that the log was understood: unless it gives the platform's own han and points
in every hand, the log is refused.
"""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import blake2b
from itertools import combinations
from typing import Any, NamedTuple

from bot.errors import Refusal
from bot.game.entries import Agari, Draw, Entry
from bot.game.ledger import Ledger, fold
from bot.game.log import Log, LoggedHand, LoggedWin, hand_name
from bot.game.setup import STICK, Length, Position, Setup
from bot.scoring.evaluate import Evaluation, evaluate
from bot.scoring.rules import HouseRules, Stakes, System, Variant
from bot.scoring.tiles import KIND
from bot.scoring.yaku import Yaku

_WITH_LIABILITY = (Yaku.DAISANGEN, Yaku.DAISUUSHII)


class Rescored(NamedTuple):
    """`scores` has an evaluation for each win of each hand."""

    log: Log
    classic: Ledger
    seigo: Ledger
    scores: list[list[Evaluation]]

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
        return tuple([each.points for each in ledger.standings]) if self.is_finished else ledger.counted.now.points

    @property
    def fingerprint(self) -> str:
        """The same for one game in any format, under any names. Converters differ on the dealer's first tiles."""
        digest = blake2b(digest_size=16)
        for hand, step in zip(self.log.hands, self.classic.steps, strict=True):
            others = [tiles for seat, tiles in enumerate(hand.dealt) if seat != hand.before.dealer]
            digest.update(repr(([sorted(KIND[tile] for tile in tiles) for tiles in others], step.changes)).encode())
        return digest.hexdigest()


class _Disagreement(Exception):
    """Our conventional score parted from the log's after `agreed` hands."""

    def __init__(self, agreed: int, refusal: Refusal) -> None:
        self.agreed, self.refusal = agreed, refusal


def rescore(log: Log, club: HouseRules | None = None) -> Rescored:
    """The platform's rules value the hands. The club's, if given, end the game and settle it."""
    disagreements = []
    for platform in _likely_rules(log.rules):
        try:
            classic, scores = _as_played(log, _setup(log, platform, club or platform))
        except _Disagreement as disagreement:
            disagreements.append(disagreement)
            continue
        if log.length is None:
            classic = _with_likely_length(classic)
        rules = classic.setup.rules
        if club:
            rules = replace(rules, follow_platform=club.follow_platform, ties_share_uma=club.ties_share_uma)
        entries = [entry for each in zip(log.hands, scores, strict=True) for entry in _entries(*each, System.SEIGO)]
        return Rescored(log, classic, fold(replace(classic.setup, system=System.SEIGO, rules=rules), entries), scores)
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


def _setup(log: Log, platform: HouseRules, club: HouseRules) -> Setup:
    opening = log.hands[0].before
    start, odd = divmod(sum(opening.points) + STICK * opening.sticks, log.players)
    if start <= 0 or ((odd or start % 10) and opening == Position(opening.points)):  # it could not settle to zero
        raise Refusal("log_start_points", points=list(opening.points))
    stakes = _starting_at(club.stakes(log.players), start)
    rules = replace(
        platform,
        four=stakes if log.players == 4 else club.four,
        three=stakes if log.players == 3 else club.three,
        display=club.display,
        bust_ends_game=club.bust_ends_game,
        extra_wind=club.extra_wind,
    )
    resumed_at = None if opening == Position((start,) * log.players) else opening
    return Setup(log.players, log.length or Length.SOUTH, System.CLASSIC, rules, resumed_at)


def _starting_at(stakes: Stakes, start: int) -> Stakes:
    """A lower start lowers the return and the target with it. A higher one lifts them only when it passes them."""
    lower = max(0, stakes.start - start)
    return Stakes(start, max(start, stakes.returned - lower), max(start, stakes.target - lower), stakes.uma)


def _as_played(log: Log, setup: Setup) -> tuple[Ledger, list[list[Evaluation]]]:
    ledger, scores = Ledger(setup), []
    for agreed, hand in enumerate(log.hands):
        try:
            scores.append([] if isinstance(hand.outcome, Draw) else [_score(hand, win, setup) for win in hand.outcome])
            for entry in _entries(hand, scores[-1], System.CLASSIC):
                ledger = ledger.then(entry)
            _check_points(log, ledger)
        except Refusal as refusal:
            raise _Disagreement(agreed, refusal) from None
    return ledger, scores


def _score(hand: LoggedHand, win: LoggedWin, setup: Setup) -> Evaluation:
    score = evaluate(win.hand, win.circumstances, setup.rules)
    if score is None:
        raise Refusal("log_no_win", hand=hand_name(hand.before))
    han = score.han(System.CLASSIC)
    if not score.has_yaku or (han.whole != win.han and not han.yakuman):
        raise Refusal("log_han_differ", hand=hand_name(hand.before), han=han)
    return score


def _entries(hand: LoggedHand, scores: list[Evaluation], system: System) -> list[Entry]:
    if isinstance(hand.outcome, Draw):
        return [hand.outcome]
    return [
        Agari(
            win.winner,
            win.discarder,
            score.han(system),
            score.classic.fu if system is System.CLASSIC else None,
            hand.riichi,
            win.liable,
            1 if win.liable is None else _liable_yakuman(score),
            same_discard=number > 0,
        )
        for number, (win, score) in enumerate(zip(hand.outcome, scores, strict=True))
    ]


def _liable_yakuman(score: Evaluation) -> int:
    return sum(item.classic.yakuman for item in score.classic.tally.items if item.yaku in _WITH_LIABILITY) or 1


def _check_points(log: Log, ledger: Ledger) -> None:
    """Check the latest hand by the points that follow it. Converters work out its payments themselves, and err."""
    played = len(ledger.steps)
    if played < len(log.hands):
        if ledger.now == log.hands[played].before:
            return
    elif log.final == tuple([each.points for each in ledger.standings]):
        return
    hand = log.hands[played - 1]
    paid = tuple([change + STICK * (seat in hand.riichi) for seat, change in enumerate(ledger.steps[-1].changes)])
    if paid != hand.payments:
        raise Refusal("log_points_differ", hand=hand_name(hand.before), logged=list(hand.payments), ours=list(paid))
    if played < len(log.hands):
        raise Refusal("log_gap", hand=hand_name(hand.before))
    if log.final is not None:
        raise Refusal("log_final_differs", hand=hand_name(hand.before))


def _with_likely_length(south: Ledger) -> Ledger:
    """For a log that does not say: it is a 東風戦 if only that would have ended where it did."""
    east = fold(replace(south.setup, length=Length.EAST), [entry for step in south.steps for entry in step.entries])
    in_east_game = east.ending and not east.first_ending and south.setup.opening.wind == 0
    return east if in_east_game and not south.ending else south
