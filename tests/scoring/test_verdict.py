import random
from collections import Counter
from dataclasses import replace

import pytest

from bot.errors import Refusal
from bot.scoring.case import Who, Win
from bot.scoring.claims.claim import COUNTED, MAX_COUNT, Claim
from bot.scoring.claims.convert import NOTHING_KNOWN, Adjustment, convert
from bot.scoring.claims.shapes import ShapeYaku
from bot.scoring.claims.verdict import judge, judge_either, winner
from bot.scoring.han import Han, Limit
from bot.scoring.hands.evaluate import evaluate
from bot.scoring.hands.hand import Call, CallKind, Circumstances, Hand
from bot.scoring.rules import HouseRules
from bot.scoring.seigo import han_base
from bot.scoring.tally import Facts
from bot.scoring.tiles import HONOURS, ORPHANS, RUN_STARTS, SOU, Wind, kinds_in_play
from bot.scoring.yaku import TABLE, Kind, Yaku

RON, TSUMO = Win.RON, Win.TSUMO


def claim(names, **facts):
    return replace(Claim.of(Counter(map(Yaku, names.split()))), **facts)


@pytest.mark.parametrize(
    ("names", "win", "facts", "expected"),
    [
        pytest.param("riichi tanyao pinfu dora", RON, {}, "4", id="pinfu settles all three"),
        pytest.param("chiitoitsu", TSUMO, {}, "2.5", id="so does chiitoitsu"),
        pytest.param("iipeikou sanshoku", RON, {}, "3.5", id="four runs leave no triplet"),
        pytest.param("double-riichi ippatsu ittsuu", RON, {}, "5.5", id="no kan in the first go-around"),
        pytest.param("riichi haku hatsu", TSUMO, {"kans": 0}, "4.5", id="closed triplets by tsumo are concealed"),
        pytest.param("rinshan ittsuu", TSUMO, {"closed": False}, "2.5", id="rinshan means a kan"),
        pytest.param("riichi toitoi", RON, {"kans": 0}, "6.5", id="a closed toitoi by ron has sanankou"),
        pytest.param("riichi toitoi", TSUMO, {}, "yakuman", id="and by tsumo is suuankou"),
        pytest.param("shousangen", RON, {"closed": False, "triplets": 0, "kans": 0}, "4", id="two dragons follow"),
        pytest.param("haku hatsu chun", RON, {}, "yakuman", id="three dragons are daisangen"),
        pytest.param("honroutou", RON, {"closed": False, "triplets": 0, "kans": 0}, "4.5", id="open, it is toitoi"),
        pytest.param("dora", TSUMO, {"triplets": 0}, "2", id="a tsumo with no other yaku was closed"),
        pytest.param("riichi dora", RON, {"fu": 40, "triplets": 1}, "2.5", id="40 fu leave no room for a kan"),
        pytest.param("haku", TSUMO, {"halves": 4, "triplets": 1, "kans": 0}, "2", id="the total shows it was closed"),
        pytest.param("daisangen tsuuiisou dora", RON, {}, "2x yakuman", id="nothing is asked of a yakuman"),
        pytest.param("riichi " + "dora " * 12, RON, {}, "13.5", id="nor past 13 han"),
    ],
)
def test_what_follows_is_not_asked(names, win, facts, expected):
    assert str(judge(claim(names, **facts), win, 4).settled.tally.seigo) == expected


@pytest.mark.parametrize(
    ("names", "win", "players", "expected"),
    [
        ("riichi", RON, 4, ["1.5", "2", "2", "2.5", "3"]),
        ("riichi ittsuu", RON, 4, ["3.5", "4"]),
        ("riichi ittsuu rinshan", TSUMO, 3, ["5", "5.5"]),
        ("sanshoku", RON, 4, ["2.5", "1", "3", "1.5"]),
        ("riichi haku hatsu", TSUMO, 4, ["4.5", "5", "5.5"]),
    ],
)
def test_open_facts_are_offered(names, win, players, expected):
    verdict = judge(claim(names), win, players)
    assert verdict.settled is None
    assert [str(answer.tally.seigo) for answer in verdict.answers] == expected
    for answer in verdict.answers:
        assert judge(claim(names).with_facts(answer.facts), win, players).settled.tally == answer.tally


@pytest.mark.parametrize(
    "names",
    [
        *("pinfu toitoi", "pinfu haku", "pinfu chiitoitsu", "pinfu ryanankou", "pinfu rinshan", "chiitoitsu iipeikou"),
        *("tanyao chanta", "tanyao ittsuu", "tanyao honitsu", "tanyao seat-wind", "tanyao yakuhai", "chanta junchan"),
        *("junchan chun", "junchan honitsu", "chanta chinitsu", "chanta toitoi", "chanta ittsuu", "chanta aka-dora"),
        *("honitsu chinitsu", "honitsu sanshoku", "chinitsu sanshoku-doukou", "chinitsu hatsu", "ittsuu sanshoku"),
        *("ittsuu haku chun", "ittsuu ryanankou", "sanshoku ryankantsu", "iipeikou sanankou", "iipeikou ryanpeikou"),
        *("iipeikou sanshoku haku", "ryanpeikou ittsuu", "ryanpeikou sanshoku", "shousangen ittsuu"),
        *("shousangen sanshoku-doukou", "shousangen haku hatsu chun", "junchan chinitsu sanankou", "chankan toitoi"),
        *("chankan chiitoitsu", "chankan ryanpeikou", "chankan houtei", "haitei rinshan", "riichi ippatsu rinshan"),
        *("riichi double-riichi", "double-riichi ippatsu haitei", "double-riichi ippatsu iikantsu", "tenhou riichi"),
        *("sanankou ryanankou", "kokushi suuankou", "daisangen shousuushii", "daisangen tanyao", "ryuuiisou haku"),
        *("chuuren iikantsu", "tsuuiisou chinroutou", "tenhou suukantsu", "honroutou chinitsu", "chiitoitsu chanta"),
    ],
)
def test_impossible_combinations_name_their_parts(names):
    with pytest.raises(Refusal) as caught:
        judge_either(claim(names + " dora"), None, 4)
    assert caught.value.key == "yaku_clash"
    assert {part.values["yaku"] for part in caught.value.values["parts"] if part.values} <= set(names.split())


@pytest.mark.parametrize(
    ("names", "win", "players", "facts", "key"),
    [
        ("ippatsu tanyao", RON, 4, {}, "needs_riichi"),
        ("ura-dora tanyao", RON, 4, {}, "needs_riichi"),
        ("haitei", RON, 4, {}, "only_by_tsumo"),
        ("houtei", TSUMO, 4, {}, "only_by_ron"),
        ("pinfu", RON, 4, {"closed": False}, "closed_only"),
        ("sanshoku", RON, 3, {}, "sanshoku_with_three"),
        ("sanshoku-doukou tanyao", RON, 3, {}, "yaku_clash"),
        ("riichi kita", RON, 4, {}, "kita_with_four"),
        ("dora ryanankou", RON, 4, {}, "no_yaku"),
        ("dora", TSUMO, 4, {"closed": False}, "no_yaku"),
        ("riichi", RON, 4, {"triplets": 0, "kans": 1}, "yaku_clash"),
        ("riichi haku", TSUMO, 4, {"triplets": 0}, "yaku_clash"),
        ("riichi toitoi sanankou", TSUMO, 4, {}, "yaku_clash"),
        ("rinshan", TSUMO, 4, {"kans": 0}, "yaku_clash"),
        ("riichi", RON, 4, {"halves": 4}, "total_differs"),
        ("daisangen", RON, 4, {"halves": 52}, "total_differs"),
        ("pinfu", RON, 4, {"fu": 40}, "fu_differs"),
        ("riichi pinfu", RON, 4, {"limit": Limit.MANGAN}, "limit_differs"),
    ],
)
def test_refusals(names, win, players, facts, key):
    with pytest.raises(Refusal) as caught:
        judge(claim(names, **facts), win, players)
    assert caught.value.key == key


def test_house_rules():
    assert all(each.facts.closed for each in judge(claim("tanyao"), RON, 4, HouseRules(open_tanyao=False)).answers)
    assert judge(claim("suuankou"), RON, 4, HouseRules(double_yakuman=True)).settled.tally.seigo == Han(yakuman=2)


def test_yaku_tell_who_won_and_how():
    assert [verdict.win for verdict in judge_either(claim("haitei"), None, 4)] == [TSUMO]
    assert winner(claim("tenhou"), None) is Who.OYA
    with pytest.raises(Refusal):
        winner(claim("chiihou"), Who.OYA)


@pytest.mark.parametrize(
    "packed",
    [
        Claim(),
        claim("riichi dora dora", closed=True, triplets=0, fu=25, limit=Limit.MANGAN),
        replace(Claim.of({yaku: MAX_COUNT if yaku in COUNTED else 1 for yaku in Yaku}), winds=4, halves=198, fu=170),
    ],
)
def test_a_claim_fits_a_button(packed):
    assert Claim.unpack(packed.pack()) == packed
    assert len(packed.pack()) <= 28


def random_win(rng):
    """A complete hand from a narrow choice of tiles, so that rare yaku meet."""
    players = rng.choice((3, 4, 4))
    pool = rng.choice(
        [range(34), ORPHANS | {6, 15, 24}, {*SOU, *HONOURS}, SOU, HONOURS | {9}, {19, 20, 21, 23, 25, 32}]
        + [{place, place + 9, place + 18, rng.randrange(34)} for place in (0, 3)]
    )
    pool = sorted(set(pool) & set(kinds_in_play(players)))
    run_share, call_share = rng.choice((0, 0.5, 0.9)), rng.choice((0, 0, 0.4))
    held, calls = [rng.choice(pool)] * 2, []
    for _ in range(4):
        tile, called = rng.choice(pool), rng.random() < call_share
        if tile in RUN_STARTS and rng.random() < run_share and (players == 4 or (tile > 8 and not called)):
            kind, tiles = CallKind.CHI if called else None, (tile, tile + 1, tile + 2)
        elif rng.random() < 0.2:
            kind, tiles = CallKind.MINKAN if called else CallKind.ANKAN, (tile,) * 4
        else:
            kind, tiles = CallKind.PON if called else None, (tile,) * 3
        calls.append(Call(kind, tiles)) if kind else held.extend(tiles)
    if len(pool) >= 7 and rng.random() < 0.05:
        held, calls = rng.sample(pool, 7) * 2, []
    rng.shuffle(held)
    hand = Hand(tuple(held[1:]), held[0], tuple(calls))
    seat, round_wind = rng.choice(list(Wind)[:players]), rng.choice(list(Wind)[:2])
    extras = frozenset({Yaku.RIICHI} if hand.is_closed and rng.random() < 0.5 else ())
    if max(Counter(hand.tiles).values()) > 4:
        return random_win(rng)
    return hand, Circumstances(rng.choice(list(Win)), seat, round_wind, players, extras=extras)


def test_every_hand_of_tiles_is_accepted_and_converted():
    rng = random.Random(3)
    for _ in range(3000):
        hand, how = random_win(rng)
        _, facts, counted, fu, _ = evaluate(hand, how).classic
        if not counted.has_yaku:
            continue
        said = Claim.of({item.yaku: item.times for item in counted.items if TABLE[item.yaku].kind is not Kind.FU_HAN})
        answer = judge(replace(said.with_facts(facts), fu=fu), how.win, how.players).settled
        assert (answer.tally, answer.unsaid) == (counted, frozenset()), hand
        assert counted.seigo in [each.tally.seigo for each in judge(said, how.win, how.players).answers], hand

        form = next((form for form in ShapeYaku if form.yaku in said.counts), ShapeYaku.PLAIN)
        triplets = facts.triplets if facts.triplets > 1 else 0
        truth, known = Adjustment(facts.closed and how.win is RON, form, triplets, facts.kans), NOTHING_KNOWN
        for _ in range(3):
            choices = convert(counted.classic, fu, how.win, known).choices
            known = next((choice.known for choice in choices if choice.known.allows(truth)), known)
        assert han_base(convert(counted.classic, fu, how.win, known).han) == han_base(counted.seigo), hand


def test_real_wins(data_lines):
    for win in data_lines("wins.jsonl"):
        ours = win["seigo"]
        said = Claim.of({Yaku(name): han if "dora" in name else 1 for name, han in win["conventional"]["yaku"].items()})
        facts = Facts(ours["closed"], ours["concealed_triplets"], ours["kans"])
        answer = judge(said.with_facts(facts), Win(win["win"]), win["players"]).settled
        assert answer.tally.seigo == Han(yakuman=ours["yakuman"], halves=int(2 * (ours["han"] or 0))), win
        assert not answer.unsaid, win
