"""A server's settings."""

from dataclasses import dataclass

from bot.errors import Language
from bot.scoring.rules import DEFAULT_RULES, HouseRules, Preset


@dataclass(frozen=True, slots=True)
class Club:
    language: Language | None = None  # None follows each member's client
    players: int = 4
    time_zone: str = "Asia/Tokyo"
    preset: Preset = Preset.TENHOU  # the one that `rules` started from
    rules: HouseRules = DEFAULT_RULES


DEFAULT_CLUB = Club()
