"""What the score-keeping buttons carry. A hand being entered lives wholly in its next buttons."""

from dataclasses import dataclass

from bot.game.draft import Draft, Slot
from bot.game.entries import NOBODY, Entry, Seats
from bot.game.record import Mark
from bot.game.setup import Length
from bot.presenters.actions import Action
from bot.scoring.rules import Preset, System


@dataclass
class EnterHand(Action, tag="gh"):
    slot: Slot


@dataclass
class EnterWin(Draft, Action, tag="gw"):
    """A tap on the way to a win."""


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
    confirmed: bool = False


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


@dataclass
class SaveTotals(Action, tag="gs"):
    """Save a `/settle` that was queried. Its names and points are read back from the footer of its message."""

    member_ids: tuple[int | None, ...]
    sticks: int
    system: System
    preset: Preset | None
