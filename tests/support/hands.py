"""Generated winning hands, and the `mahjong` package's verdict on them."""

import random
from collections import Counter

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

from bot.errors import Refusal
from bot.scoring.case import Win
from bot.scoring.hands.checks import check_circumstances, check_tiles
from bot.scoring.hands.evaluate import evaluate
from bot.scoring.hands.hand import EXTRAS, Call, CallKind, Circumstances, Hand
from bot.scoring.hands.patterns import GREEN
from bot.scoring.rules import HouseRules, System, Variant
from bot.scoring.tiles import (
    DRAGONS,
    HONOURS,
    KIND,
    KINDS,
    ORPHANS,
    RED_FIVES,
    RED_OF,
    RUN_STARTS,
    SIMPLES,
    SUITS,
    TERMINALS,
    WIND_TILE,
    WINDS,
    Wind,
    kinds_in_play,
)
from bot.scoring.yaku import RIICHI, Yaku

# Drawing sets from a narrow pool of kinds is what reaches the rare yaku.
POOLS = [
    *[KINDS] * 8,
    SIMPLES,
    ORPHANS,
    TERMINALS,
    HONOURS,
    GREEN,
    {*WINDS, 9},
    {*DRAGONS, 9, 10, 11},
    *SUITS,
    *[{*suit, *HONOURS} for suit in SUITS],
    *[{suit[low + step] for suit in SUITS for step in range(3)} for low in (0, 3, 6)],
    {suit[place] for suit in SUITS for place in (0, 1, 2, 6, 7, 8)},
    {suit[place] for suit in SUITS for place in (0, 8)} | {31},
    set(SUITS[1][1:6]),
]
FROM_TILES = set(Yaku) - {Yaku.YAKUHAI}  # tiles always say which 役牌 it is
RULES = [
    HouseRules(),
    HouseRules(),
    HouseRules(double_yakuman=True),
    HouseRules(open_tanyao=False, variant=Variant.KIRIAGE),
]


def generated(seed, count):
    """`count` possible (hand, circumstances, rules). Some have no yaku."""
    chance = random.Random(seed)
    while count:
        players = chance.choice((4, 4, 4, 3))
        hand = _hand(chance, players)
        circumstances = _circumstances(chance, players)
        try:
            check_tiles(hand, circumstances)
            check_circumstances(hand, circumstances)
        except Refusal:
            continue
        copies = Counter([*hand.tiles, *circumstances.indicators, *circumstances.ura])
        if all(copies[five] < 4 for five in RED_OF):  # the fourth five is the red one
            count -= 1
            yield hand, circumstances, chance.choice(RULES)


def _hand(chance, players):
    pool = sorted(set(chance.choice(POOLS)) & set(kinds_in_play(players)))
    form, calls = chance.random(), []
    if form < 0.01:
        held = [*ORPHANS, chance.choice(sorted(ORPHANS))]
    elif form < 0.02:
        suit = chance.choice(SUITS)
        held = [*suit, suit[0], suit[0], suit[8], suit[8], chance.choice(suit)]
    elif form < 0.08 and len(pool) >= 7:
        held = chance.sample(pool, 7) * 2
    else:
        held, calls = _sets(chance, pool)
    chance.shuffle(held)
    *concealed, winning = _reddened(chance, held)
    return Hand(tuple(concealed), winning, tuple(calls))


def _sets(chance, pool):
    starts = [kind for kind in pool if kind in RUN_STARTS and kind + 1 in pool and kind + 2 in pool]
    runs, called, kans = chance.choice((0.1, 0.6, 0.9, 1)), chance.choice((0, 0, 0.5)), chance.choice((0, 0, 0.1, 0.8))
    held, calls = [chance.choice(pool)] * 2, []
    for _ in range(4):
        is_called = chance.random() < called
        if starts and chance.random() < runs:
            start = chance.choice(starts)
            tiles, kind = [start, start + 1, start + 2], is_called and CallKind.CHI
        elif chance.random() < kans:
            tiles, kind = [chance.choice(pool)] * 4, CallKind.MINKAN if is_called else CallKind.ANKAN
        else:
            tiles, kind = [chance.choice(pool)] * 3, is_called and CallKind.PON
        if kind:
            calls.append(Call(kind, tuple(_reddened(chance, tiles))))
        else:
            held += tiles
    return held, calls


def _reddened(chance, tiles):
    for five, red in RED_OF.items():
        if chance.random() < tiles.count(five) / 4:
            tiles[tiles.index(five)] = red
    return tiles


def _circumstances(chance, players):
    extras = {yaku for yaku in EXTRAS if chance.random() < (0.4 if yaku is Yaku.RIICHI else 0.04)}
    if extras >= RIICHI:
        extras.remove(Yaku.RIICHI)
    shown = chance.choice((0, 1, 1, 1, 2, 5))
    indicators, ura = (tuple(chance.choices(kinds_in_play(players), k=shown)) for _ in range(2))
    return Circumstances(
        chance.choice(list(Win)),
        chance.choice(list(Wind)[:players]),
        chance.choice(list(Wind)[:players]),
        players,
        indicators,
        ura if extras & RIICHI else (),
        frozenset(extras),
        chance.choice((0, 0, 1, 2, 4)) if players == 3 else 0,
    )


def library_arguments(hand, circumstances, rules):
    """The same question as `HandCalculator.estimate_hand_value` takes it."""
    used = Counter()

    def ids(tiles):
        """Each kind has four ids, and the first of a five is the red one."""
        found = []
        for tile in tiles:
            used[tile] += 1
            found.append(4 * KIND[tile] + (0 if tile in RED_FIVES else 4 - used[tile]))
        return found

    held = ids(hand.held)
    melds = [
        Meld(Meld.KAN if call.is_kan else call.kind.value, sorted(ids(call.tiles)), call.kind is not CallKind.ANKAN)
        for call in hand.calls
    ]
    return {
        "tiles": held + [tile for meld in melds for tile in meld.tiles],
        "win_tile": held[-1],
        "melds": melds,
        "dora_indicators": ids(circumstances.indicators),
        "ura_dora_indicators": ids(circumstances.ura),
        "config": _config(circumstances, rules),
    }


def _config(circumstances, rules):
    flags = {f"is_{yaku}".replace("double-", "daburu_"): True for yaku in circumstances.extras}
    return HandConfig(
        is_tsumo=circumstances.win is Win.TSUMO,
        player_wind=WIND_TILE[circumstances.seat],
        round_wind=WIND_TILE[circumstances.round],
        num_nuki_dora=circumstances.kita,
        options=OptionalRules(
            has_open_tanyao=rules.open_tanyao,
            has_aka_dora=True,
            has_double_yakuman=rules.double_yakuman,
            kiriage=rules.variant is Variant.KIRIAGE,
            limit_to_sextuple_yakuman=False,
            is_three_player=circumstances.players == 3,
        ),
        **flags,
    )


def library_verdict(hand, circumstances, rules):
    """(han, fu, points), with no han or fu for a yakuman; or the library's error."""
    result = HandCalculator.estimate_hand_value(**library_arguments(hand, circumstances, rules))
    if result.error:
        return result.error
    is_yakuman = any(yaku.is_yakuman for yaku in result.yaku)
    return (None, None, result.cost["total"]) if is_yakuman else (result.han, result.fu, result.cost["total"])


def our_verdict(hand, circumstances, rules):
    evaluation = evaluate(hand, circumstances, rules)
    if not evaluation.has_yaku:
        return HandCalculator.ERR_NO_YAKU
    han, points = evaluation.han(System.CLASSIC), evaluation.payment(circumstances.case(), rules, System.CLASSIC).total
    return (None, None, points) if han.yakuman else (han.whole, evaluation.classic.fu, points)
