"""Han, counted exactly, and the names of the limit hands."""

from dataclasses import dataclass
from enum import StrEnum

MAX_HAN = 99
MAX_YAKUMAN = 7


@dataclass(frozen=True, slots=True, order=True, kw_only=True)
class Han:
    """A win's size: a count of half han, or of yakuman. Any yakuman sorts above any count."""

    yakuman: int = 0
    halves: int = 0

    @classmethod
    def of(cls, whole: int) -> "Han":
        return cls(halves=2 * whole)

    @property
    def whole(self) -> int:
        return self.halves // 2

    @property
    def has_half(self) -> bool:
        return self.halves % 2 == 1

    def __bool__(self) -> bool:
        return bool(self.halves or self.yakuman)

    def __str__(self) -> str:
        if self.yakuman:
            return "yakuman" if self.yakuman == 1 else f"{self.yakuman}x yakuman"
        return halves_text(self.halves)


def halves_text(halves: int) -> str:
    """5 halves as `2.5`, and -1 as `-0.5`."""
    whole, half = divmod(abs(halves), 2)
    return f"{'-' if halves < 0 else ''}{whole}{'.5' if half else ''}"


def signed_halves(halves: int) -> str:
    """A change of han: `+0.5`, `−0.5`."""
    return f"{'+' if halves > 0 else '−'}{halves_text(abs(halves))}"


class Limit(StrEnum):
    MANGAN = "mangan"
    HANEMAN = "haneman"
    BAIMAN = "baiman"
    SANBAIMAN = "sanbaiman"
    KAZOE = "kazoe"
    YAKUMAN = "yakuman"


def limit_reached(han: Han, lowest_han: dict[Limit, int]) -> Limit | None:
    """The highest name that `han` earns on a system's scale, which lists its names from the top."""
    if han.yakuman:
        return Limit.YAKUMAN
    whole = han.halves // 2
    for limit, lowest in lowest_han.items():
        if whole >= lowest:
            return limit
    return None
