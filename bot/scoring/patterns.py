"""The yaku that a hand's tiles make, each as a small test.

Values, the reductions for an open hand, and the yaku that follow from counting concealed triplets and kans
are left to `tally`.
"""

from collections.abc import Callable

from bot.scoring.hand import Hand
from bot.scoring.readings import Form, Reading, Wait
from bot.scoring.rules import HouseRules
from bot.scoring.tiles import (
    CHUN,
    DRAGONS,
    HAKU,
    HATSU,
    HONOURS,
    KIND,
    ORPHANS,
    SIMPLES,
    SOU,
    SUITS,
    TERMINALS,
    WINDS,
    Tile,
    number,
)
from bot.scoring.yaku import Yaku

GREEN = frozenset({SOU[1], SOU[2], SOU[3], SOU[5], SOU[7], HATSU})
OUTSIDE_RUNS = frozenset(suit[start] for suit in SUITS for start in (0, 6))
NINE_GATES = [1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9]
DRAGON_YAKU = {HAKU: Yaku.HAKU, HATSU: Yaku.HATSU, CHUN: Yaku.CHUN}


def tile_yaku(hand: Hand, kinds: set[Tile], closed: bool, rules: HouseRules) -> list[Yaku]:
    """The yaku that depend only on which kinds the hand holds, however it is read."""
    found = []
    if kinds <= SIMPLES and (closed or rules.open_tanyao):
        found.append(Yaku.TANYAO)
    if kinds <= ORPHANS:
        found.append(_all_orphans(kinds))
    if is_one_suit(kinds):
        found.append(Yaku.CHINITSU if kinds.isdisjoint(HONOURS) else Yaku.HONITSU)
        found += _nine_gates(hand, kinds)
    if kinds <= GREEN and (HATSU in kinds or not rules.green_needs_hatsu):
        found.append(Yaku.RYUUIISOU)
    return found


def _all_orphans(kinds: set[Tile]) -> Yaku:
    if kinds <= HONOURS:
        return Yaku.TSUUIISOU
    return Yaku.CHINROUTOU if kinds <= TERMINALS else Yaku.HONROUTOU


def is_one_suit(kinds: set[Tile]) -> bool:
    suited = kinds - HONOURS
    return bool(suited) and min(suited) // 9 == max(suited) // 9


def _nine_gates(hand: Hand, kinds: set[Tile]) -> list[Yaku]:
    if hand.calls or len(kinds) != 9 or not kinds.isdisjoint(HONOURS):
        return []
    if sorted(map(number, hand.concealed)) == NINE_GATES:
        return [Yaku.JUNSEI_CHUUREN]
    numbers = [number(tile) for tile in hand.held]
    return [Yaku.CHUUREN] if numbers.count(1) >= 3 and numbers.count(9) >= 3 else []


def reading_yaku(reading: Reading, winning: Tile, closed: bool, seat: Tile, round: Tile) -> list[Yaku]:
    """The yaku that depend on how the hand is grouped."""
    if reading.form is not Form.SETS:
        return [_irregular(reading, winning)]
    found = [yaku for yaku, holds in _BY_RUN_COUNT[len(reading.runs)] if holds(reading)]
    if closed:
        found += _twin_runs(reading)
        if is_pinfu(reading, seat, round):
            found.append(Yaku.PINFU)
    if reading.runs and is_outside(reading):
        found.append(Yaku.CHANTA if _has_honours(reading) else Yaku.JUNCHAN)
    if not HONOURS.isdisjoint(reading.triplets):
        found += _value_triplets(reading, seat, round) + _honour_families(reading)
    return found


def _irregular(reading: Reading, winning: Tile) -> Yaku:
    if reading.form is Form.SEVEN_PAIRS:
        return Yaku.CHIITOITSU
    return Yaku.KOKUSHI_13 if reading.pair == KIND[winning] else Yaku.KOKUSHI


def is_pinfu(reading: Reading, seat: Tile, round: Tile) -> bool:
    """Four runs, a pair worth nothing, and a two-sided wait."""
    pair = reading.pair
    return not reading.triplets and pair not in DRAGONS and pair not in (seat, round) and reading.wait is Wait.RYANMEN


def _twin_runs(reading: Reading) -> list[Yaku]:
    if len(set(reading.runs)) == len(reading.runs):
        return []
    runs = sorted(reading.runs)
    return [Yaku.RYANPEIKOU if len(runs) == 4 and runs[::2] == runs[1::2] else Yaku.IIPEIKOU]


def _in_all_suits(sets: tuple[Tile, ...]) -> bool:
    return any(map(set(sets).issuperset, _SAME_NUMBERS))


def is_sanshoku(reading: Reading) -> bool:
    return _in_all_suits(reading.runs)


def is_sanshoku_doukou(reading: Reading) -> bool:
    return _in_all_suits(reading.triplets)


def is_ittsuu(reading: Reading) -> bool:
    return any(map(set(reading.runs).issuperset, _STRAIGHTS))


def is_toitoi(reading: Reading) -> bool:
    return len(reading.triplets) == 4


def is_suuankou_tanki(reading: Reading) -> bool:
    return len(reading.concealed_triplets) == 4 and reading.wait is Wait.TANKI


def is_outside(reading: Reading) -> bool:
    """Every set and the pair hold a terminal or an honour."""
    return reading.pair in ORPHANS and OUTSIDE_RUNS.issuperset(reading.runs) and ORPHANS.issuperset(reading.triplets)


def _has_honours(reading: Reading) -> bool:
    return reading.pair in HONOURS or not HONOURS.isdisjoint(reading.triplets)


def _value_triplets(reading: Reading, seat: Tile, round: Tile) -> list[Yaku]:
    """役牌."""
    found = [DRAGON_YAKU[kind] for kind in reading.triplets if kind in DRAGONS]
    if seat in reading.triplets:
        found.append(Yaku.SEAT_WIND)
    if round in reading.triplets:
        found.append(Yaku.ROUND_WIND)
    return found


def _honour_families(reading: Reading) -> list[Yaku]:
    """All the dragons or all the winds: big as triplets throughout, and small with one as the pair."""
    for family, big, small in _FAMILIES:
        missing = family.difference(reading.triplets)
        if not missing:
            return [big]
        if len(missing) == 1 and reading.pair in missing:
            return [small]
    return []


_SAME_NUMBERS = [frozenset(kinds) for kinds in zip(*SUITS, strict=True)]
_STRAIGHTS = [frozenset(suit[::3]) for suit in SUITS]
_FAMILIES = ((DRAGONS, Yaku.DAISANGEN, Yaku.SHOUSANGEN), (WINDS, Yaku.DAISUUSHII, Yaku.SHOUSUUSHII))

_Tests = tuple[tuple[Yaku, Callable[[Reading], bool]], ...]
_OF_RUNS: _Tests = ((Yaku.SANSHOKU, is_sanshoku), (Yaku.ITTSUU, is_ittsuu))
_OF_TRIPLETS: _Tests = (
    (Yaku.SANSHOKU_DOUKOU, is_sanshoku_doukou),
    (Yaku.TOITOI, is_toitoi),
    (Yaku.SUUANKOU_TANKI, is_suuankou_tanki),
)
# Each of these needs at least three sets of its sort.
_BY_RUN_COUNT: tuple[_Tests, ...] = (_OF_TRIPLETS, _OF_TRIPLETS, (), _OF_RUNS, _OF_RUNS)
