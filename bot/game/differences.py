"""Where the two systems part on the same hands, and why."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.errors import Phrase
from bot.game.entries import Agari
from bot.game.hands import head_winner, payment
from bot.game.rescore import Rescored
from bot.game.setup import Position
from bot.scoring import classic, seigo
from bot.scoring.case import Win
from bot.scoring.evaluate import Evaluation
from bot.scoring.han import halves_text
from bot.scoring.payment import Payment
from bot.scoring.rules import HouseRules, System

USUAL_FU = 30  # 整合計算's payments are the conventional ones of this row, made round


class Move(NamedTuple):
    """One win in both systems, with its 本場."""

    before: Position
    win: Agari
    score: Evaluation
    classic: Payment
    seigo: Payment

    @property
    def points(self) -> int:
        return self.seigo.total - self.classic.total


def biggest_moves(game: Rescored, most: int) -> list[Move]:
    return sorted((move for move in _moves(game) if move.points), key=lambda move: -abs(move.points))[:most]


def _moves(game: Rescored) -> Iterator[Move]:
    for played, rescored, scores in zip(game.classic.steps, game.seigo.counted.steps, game.scores, strict=False):
        before, wins = played.before, played.wins
        for old, new, score in zip(wins, rescored.wins, scores, strict=True):
            honba = before.honba if old is head_winner(wins, game.log.players) else 0
            paid = payment(game.classic.setup, before.dealer, old, honba)
            yield Move(before, new, score, paid, payment(game.seigo.setup, before.dealer, new, honba))


def reasons(move: Move, rules: HouseRules) -> list[Phrase]:
    """Each rule of 整合計算 that moved this win."""
    score, case = move.score, move.seigo.case
    found = [Phrase("log.why.reading")] if score.seigo is not score.classic else []
    for item in score.seigo.tally.items:
        if halves := item.seigo.halves - item.classic.halves:
            key = "log.why.more" if halves > 0 else "log.why.less"
            found.append(Phrase(key, {"yaku": item.yaku, "han": halves_text(abs(halves))}))
    han, fu = score.han(System.CLASSIC), score.classic.fu
    basic = classic.basic_points(han, fu, rules.variant)
    if 2 * basic != seigo.han_base(han):
        if not classic.needs_fu(han):
            found.append(Phrase("log.why.limit"))
        else:
            found.append(Phrase("log.why.round") if fu == USUAL_FU else Phrase("log.why.fu", {"fu": fu}))
    if case.players == 3 and case.win is Win.RON:
        found.append(Phrase("log.why.three_ron"))
    if classic.absent_half(basic, case, rules):
        found.append(Phrase("log.why.split"))
    if case.honba:
        found.append(Phrase("log.why.honba"))
    return found or [Phrase("log.why.round")]


@dataclass
class Comparison:
    """Running totals over any number of games. `wins` counts those that pay more (1), the same (0) and less (-1)."""

    games: int = 0
    finished: int = 0
    other_winner: int = 0
    other_order: int = 0
    ended_earlier: int = 0
    other_han: int = 0
    classic_points: int = 0
    seigo_points: int = 0
    wins: Counter[int] = field(default_factory=Counter)

    def add(self, game: Rescored) -> None:
        self.games += 1
        self.ended_earlier += game.seigo.first_ending is not None
        if game.is_finished:
            old, new = ([each.place for each in ledger.standings] for ledger in (game.classic, game.seigo))
            self.finished += 1
            self.other_order += old != new
            self.other_winner += old.index(1) != new.index(1)
        for move in _moves(game):
            before, after = move.classic.total, move.seigo.total
            self.wins[(after > before) - (after < before)] += 1
            self.other_han += move.win.han != move.score.han(System.CLASSIC)
            self.classic_points += before
            self.seigo_points += after
