"""House rules: one table of defaults (Tenhou's), and the presets that differ from it."""

from dataclasses import dataclass
from enum import StrEnum


class System(StrEnum):
    SEIGO = "seigo"
    CLASSIC = "classic"


class Display(StrEnum):
    """点数表示装置の例外: what to do at a table that cannot show 250-point units."""

    EXACT = "exact"
    SUBSTITUTE = "substitute"
    HUNDREDS = "hundreds"


class Variant(StrEnum):
    """Ways to turn conventional han and fu into 基本点."""

    STANDARD = "standard"
    KIRIAGE = "kiriage"
    AOTENJO = "aotenjo"
    THIRTY_FU = "30fu"


@dataclass(frozen=True, slots=True)
class Stakes:
    """配給原点, 返し, the points needed to end the game, and uma from first place down."""

    start: int
    returned: int
    target: int
    uma: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class HouseRules:
    display: Display = Display.EXACT

    # Hands
    open_tanyao: bool = True
    green_needs_hatsu: bool = False
    double_yakuman: bool = False  # 四暗刻単騎, 国士十三面, 純正九蓮 and 大四喜 count twice

    # Conventional scoring only
    variant: Variant = Variant.STANDARD
    double_wind_fu: int = 4
    split_absent_share: bool = False  # 北家折半 in place of ツモ損

    # The game
    four: Stakes = Stakes(25_000, 30_000, 30_000, (20, 10, -10, -20))
    three: Stakes = Stakes(35_000, 40_000, 40_000, (20, 0, -20))
    ties_share_uma: bool = False
    bust_ends_game: bool = True
    extra_wind: bool = True
    multiple_ron: bool = True
    pao_covers_all: bool = True
    follow_platform: bool = True  # count hands that the platform played after these rules ended the game

    def stakes(self, players: int) -> Stakes:
        return self.four if players == 4 else self.three


class Preset(StrEnum):
    TENHOU = "tenhou"
    MAHJONG_SOUL = "mahjong-soul"


DEFAULT_RULES = HouseRules()

PRESETS = {
    Preset.TENHOU: DEFAULT_RULES,
    Preset.MAHJONG_SOUL: HouseRules(
        double_yakuman=True,
        pao_covers_all=False,
        four=Stakes(25_000, 25_000, 30_000, (15, 5, -5, -15)),
        three=Stakes(35_000, 35_000, 40_000, (15, 0, -15)),
    ),
}
