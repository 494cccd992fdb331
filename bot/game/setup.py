"""What is fixed when a game starts, and where it stands between two hands."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.scoring import seigo
from bot.scoring.case import Who
from bot.scoring.rules import DEFAULT_RULES, Display, HouseRules, Preset, Stakes, System

STICK = 1000


class Length(StrEnum):
    EAST = "east"
    SOUTH = "south"


class Position(NamedTuple):
    """`round` counts the deals from 東1局 at 0. `sticks` are the riichi sticks on the table."""

    points: tuple[int, ...]
    round: int = 0
    honba: int = 0
    sticks: int = 0

    @property
    def dealer(self) -> int:
        return self.round % len(self.points)

    @property
    def wind(self) -> int:
        """The round wind, from 東 at 0."""
        return self.round // len(self.points) % 4

    def who(self, seat: int) -> Who:
        return Who.OYA if seat == self.dealer else Who.KO

    def seat_wind(self, seat: int) -> int:
        """From 東 at 0."""
        return (seat - self.dealer) % len(self.points)


@dataclass(frozen=True, slots=True)
class Setup:
    players: int = 4
    length: Length = Length.SOUTH
    system: System = System.SEIGO
    rules: HouseRules = DEFAULT_RULES
    resumed_at: Position | None = None  # for a record that does not begin at the first deal
    preset: Preset | None = None  # set when it was chosen for this game, in place of the club's rules

    @property
    def stakes(self) -> Stakes:
        return self.rules.stakes(self.players)

    @property
    def opening(self) -> Position:
        return self.resumed_at or Position((self.stakes.start,) * self.players)

    @property
    def last_round(self) -> int:
        """オーラス."""
        return self.players * (1 if self.length is Length.EAST else 2) - 1

    @property
    def unit(self) -> int:
        """Every payment is a multiple of this."""
        return seigo.UNIT if self.system is System.SEIGO and self.rules.display is not Display.HUNDREDS else 100
