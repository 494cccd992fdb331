"""Counting han in both systems, from a win's yaku and its three facts."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.scoring.case import Win
from bot.scoring.han import Han
from bot.scoring.rules import DEFAULT_RULES, HouseRules
from bot.scoring.yaku import TABLE, Kind, Open, Yaku


class Facts(NamedTuple):
    """What 整合計算 needs to know beside the yaku. A concealed kan is both a triplet and a kan."""

    closed: bool
    triplets: int = 0  # concealed ones
    kans: int = 0


class Item(NamedTuple):
    """One line of a win. `times` is above 1 only for dora."""

    yaku: Yaku
    times: int
    seigo: Han
    classic: Han


class Tally(NamedTuple):
    items: tuple[Item, ...]
    seigo: Han
    classic: Han
    has_yaku: bool


# Within a family only the highest counts.
BY_TRIPLETS = {2: Yaku.RYANANKOU, 3: Yaku.SANANKOU, 4: Yaku.SUUANKOU}
BY_KANS = {1: Yaku.IIKANTSU, 2: Yaku.RYANKANTSU, 3: Yaku.SANKANTSU, 4: Yaku.SUUKANTSU}

_ORDER = {yaku: place for place, yaku in enumerate(Yaku)}


def from_facts(facts: Facts, win: Win) -> list[Yaku]:
    """The yaku and 符翻 that the three facts give by themselves."""
    found = [BY_TRIPLETS.get(facts.triplets), BY_KANS.get(facts.kans)]
    if facts.closed:
        found.append(Yaku.MENZEN_RON if win is Win.RON else Yaku.MENZEN_TSUMO)
    return [yaku for yaku in found if yaku]


def item(yaku: Yaku, count: int, closed: bool, rules: HouseRules = DEFAULT_RULES) -> Item:
    entry = TABLE[yaku]
    if entry.kind is Kind.YAKUMAN:
        value = Han(yakuman=2 if entry.can_double and rules.double_yakuman else 1)
        return Item(yaku, 1, value, value)
    lost = 2 if entry.open is Open.ONE_LESS and not closed else 0
    return Item(yaku, count, Han(halves=entry.seigo * count - lost), Han(halves=entry.classic * count - lost))


def tally(found: Mapping[Yaku, int], facts: Facts, win: Win, rules: HouseRules = DEFAULT_RULES) -> Tally:
    """Add up `found` (each yaku with 1, each kind of dora with its count) and what the facts give."""
    counts = {**dict.fromkeys(from_facts(facts, win), 1), **found}
    if Yaku.SUUANKOU_TANKI in counts:
        counts.pop(Yaku.SUUANKOU, None)
    items = [item(yaku, counts[yaku], facts.closed, rules) for yaku in sorted(counts, key=_ORDER.__getitem__)]
    if yakuman := [line for line in items if line.seigo.yakuman]:  # nothing is added to a yakuman
        total = Han(yakuman=sum(line.seigo.yakuman for line in yakuman))
        return Tally(tuple(yakuman), total, total, has_yaku=True)
    return Tally(
        tuple(line for line in items if line.times),
        seigo=Han(halves=sum(line.seigo.halves for line in items)),
        classic=Han(halves=sum(line.classic.halves for line in items)),
        has_yaku=any(TABLE[yaku].kind is Kind.YAKU for yaku in counts),
    )
