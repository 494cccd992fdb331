"""A server's settings."""

from dataclasses import dataclass, replace

from bot.game.setup import Length, Setup
from bot.phrases import Language
from bot.scoring.rules import DEFAULT_RULES, PRESETS, HouseRules, Preset, System


@dataclass(frozen=True, slots=True)
class Club:
    language: Language | None = None  # None follows each member's client
    players: int = 4
    time_zone: str = "Asia/Tokyo"
    preset: Preset = Preset.TENHOU  # the one that `rules` started from
    rules: HouseRules = DEFAULT_RULES

    def rules_of(self, preset: Preset | None) -> HouseRules:
        """A preset's rules, or the club's own. How points are displayed is the club's matter either way."""
        return replace(PRESETS[preset], display=self.rules.display) if preset else self.rules

    def setup(
        self, players: int, length: Length = Length.SOUTH, system: System = System.SEIGO, preset: Preset | None = None
    ) -> Setup:
        return Setup(players, length, system, self.rules_of(preset), preset=preset)


DEFAULT_CLUB = Club()
