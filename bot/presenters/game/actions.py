"""What the score-keeping buttons carry. A hand being entered lives wholly in its next buttons."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.game import sheet
from bot.game.entries import NOBODY, Entry, Seats
from bot.game.record import Mark
from bot.game.setup import Length
from bot.presenters.actions import Action
from bot.scoring.case import Who, Win
from bot.scoring.convert import NOTHING_KNOWN, Adjustment
from bot.scoring.han import Han
from bot.scoring.rules import Preset, System


class Slot(NamedTuple):
    """Where an entry goes: at the end, or at step `at` in place of `removed` steps."""

    mark: Mark
    at: int | None = None
    removed: int = 0

    def filled(self, *entries: Entry) -> sheet.Revision:
        return sheet.Add(entries) if self.at is None else sheet.Edit(self.at, self.removed, entries)


@dataclass
class EnterHand(Action, tag="gh"):
    slot: Slot


@dataclass
class EnterWin(Action, tag="gw"):
    """A win, as far as it is known. `None` is not yet asked; the winner's own seat answers "nobody"."""

    slot: Slot
    winner: int | None = None
    discarder: int | None = None
    riichi: Seats | None = None
    several: bool = False  # `riichi` is still being picked
    han: Han | None = None
    fu: int | None = None
    from_screen: bool = True  # `han` is the platform's, even in a 整合計算 game
    known: Adjustment = NOTHING_KNOWN
    liable: int | None = None
    liable_yakuman: int | None = None
    same_discard: bool = False
    who: Who | None = None  # what a calculator assumed
    win: Win | None = None


@dataclass
class TypeYaku(Action, tag="gy"):
    """Opens the form for yaku words, and then carries it back."""

    draft: EnterWin
    typed: bool = False


@dataclass
class EnterDraw(Action, tag="gd"):
    slot: Slot
    riichi: Seats | None = None
    several: bool = False
    tenpai: Seats = NOBODY
    nagashi: Seats | None = None  # None until the member asks for these buttons


@dataclass
class Record(Action, tag="gr"):
    """Commit an entry or, without one, a deletion."""

    slot: Slot
    entry: Entry | None = None


@dataclass
class UndoLast(Action, tag="gu"):
    mark: Mark


@dataclass
class EndGame(Action, tag="ge"):
    mark: Mark


@dataclass
class ListHands(Action, tag="gl"):
    game_id: int
    page: int = -1


@dataclass
class PickHand(Action, tag="gp"):
    mark: Mark
    at: int


@dataclass
class ShowNeed(Action, tag="gn"):
    game_id: int
    seat: int | None = None


@dataclass
class Rematch(Action, tag="gm"):
    """`order` is the finished game's seats, in the order of the new one so far."""

    game_id: int
    order: tuple[int, ...] = ()


@dataclass
class OpenTable(Action, tag="g2"):
    """Four names do not fit in a button, so they are read back from the footer of its message."""

    member_ids: tuple[int | None, ...]
    length: Length
    system: System
    preset: Preset | None
