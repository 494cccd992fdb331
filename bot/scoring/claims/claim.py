"""A win as a player describes it: its yaku and dora, and whatever else is known of the hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.scoring.han import Limit
from bot.scoring.tally import Facts
from bot.scoring.tiles import Wind
from bot.scoring.yaku import Yaku

MAX_COUNT = 40  # of one kind of dora
YAKUMAN_HALVES = 26  # a screen may print a yakuman as 13翻
MOST = {Yaku.YAKUHAI: 5, Yaku.DORA: MAX_COUNT, Yaku.AKA_DORA: 12, Yaku.URA_DORA: MAX_COUNT, Yaku.KITA: 4}
COUNTED = tuple(MOST)

_PLACES = {yaku: place for place, yaku in enumerate(Yaku)}
_YAKU = tuple(Yaku)
_LIMITS = tuple(Limit)


class NamedWinds(NamedTuple):
    """What a text says of its wind yaku. Only a game can tell whether that is right."""

    seat: Wind | None = None
    round: Wind | None = None
    every: frozenset[Wind] = frozenset()
    is_double: bool = False
    han: int = 0


@dataclass(frozen=True, slots=True)
class Claim:
    """`None` is something not said. Make one with `Claim.of`, so that equal claims compare equal."""

    items: tuple[tuple[Yaku, int], ...] = ()
    closed: bool | None = None
    triplets: int | None = None
    kans: int | None = None
    winds: int = 0  # how many different winds were named
    # A result screen's totals, which the items must add up to.
    halves: int | None = None
    fu: int | None = None
    limit: Limit | None = None

    @classmethod
    def of(cls, counts: Mapping[Yaku, int]) -> "Claim":
        return cls().with_counts(counts)

    @property
    def counts(self) -> dict[Yaku, int]:
        """Each yaku with 1; each kind of dora, and unnamed 役牌, with its count."""
        return dict(self.items)

    def with_counts(self, counts: Mapping[Yaku, int]) -> "Claim":
        ordered = sorted(counts, key=_PLACES.__getitem__)
        items = tuple([(yaku, counts[yaku]) for yaku in ordered if counts[yaku]])
        return Claim(items, self.closed, self.triplets, self.kans, self.winds, self.halves, self.fu, self.limit)

    def with_facts(self, facts: Facts) -> "Claim":
        return Claim(self.items, *facts, self.winds, self.halves, self.fu, self.limit)

    def pack(self) -> str:
        """At most 28 letters and digits, for a button to carry. A usual win takes about 20."""
        counts = self.counts
        limit = None if self.limit is None else _LIMITS.index(self.limit)
        fives = None if self.fu is None else self.fu // 5
        small = (self.closed, self.triplets, self.kans, self.winds, limit)
        wide = (self.halves, fives)
        named = sum(1 << _PLACES[yaku] for yaku in counts if yaku not in COUNTED)
        return (
            "".join("x" if value is None else f"{value:x}" for value in small)
            + "".join("xx" if value is None else f"{value:02x}" for value in wide)
            + "".join(chr(ord("A") + count) if count < 26 else chr(ord("a") + count - 26) for count in self._counted())
            + f"{named:x}"
        )

    @classmethod
    def unpack(cls, code: str) -> "Claim":
        closed, triplets, kans, winds, limit, halves, fives = (
            None if "x" in part else int(part, 16) for part in (*code[:5], code[5:7], code[7:9])
        )
        counts = {
            yaku: ord(letter) - ord("A") if letter.isupper() else ord(letter) - ord("a") + 26
            for yaku, letter in zip(COUNTED, code[9:14], strict=True)
        }
        named = int(code[14:], 16)
        counts |= {yaku: 1 for place, yaku in enumerate(_YAKU[: named.bit_length()]) if named >> place & 1}
        return cls(
            closed=None if closed is None else bool(closed),
            triplets=triplets,
            kans=kans,
            winds=winds or 0,
            halves=halves,
            fu=None if fives is None else 5 * fives,
            limit=None if limit is None else _LIMITS[limit],
        ).with_counts(counts)

    def _counted(self) -> list[int]:
        counts = self.counts
        return [counts.get(yaku, 0) for yaku in COUNTED]
