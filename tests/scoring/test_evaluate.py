from collections import Counter

import pytest

from bot.errors import Refusal
from bot.notation.tiles.question import read_question
from bot.scoring.case import Win
from bot.scoring.hands.evaluate import evaluate
from bot.scoring.hands.hand import Hand
from bot.scoring.hands.readings import groups
from bot.scoring.rules import DEFAULT_RULES, HouseRules, System
from bot.scoring.tiles import Wind
from tests.support.hands import FROM_TILES, generated, library_verdict, our_verdict


def scored(tiles, win="ron", seat="south", round="east", rules=DEFAULT_RULES, **options):
    question = read_question(tiles, win=Win(win), seat=Wind(seat), round=Wind(round), **options)
    circumstances = question.circumstances(question.win, question.seat, question.round)
    return evaluate(question.hand, circumstances, rules), circumstances.case()


def scored_line(line):
    extras = " ".join([*line["extras"], f"kita{line['kita']}" if line["kita"] else ""])
    options = {name: line[name] for name in ("win", "seat", "round", "indicators", "ura", "players")}
    return scored(line["tiles"], extras=extras, **options)


def counted(han):
    return None if han.yakuman else han.halves / 2


@pytest.mark.parametrize(
    ("tiles", "options", "yaku", "seigo", "classic", "fu"),
    [
        pytest.param("345m567p2267s+8s pon444p", {}, "tanyao", 1, 1, 30, id="open tanyao"),
        pytest.param("123m456p2378999s+4s", {}, "pinfu menzen-ron", 1, 1, 30, id="pinfu alone will do"),
        pytest.param("123m456p2378999s+4s", {"win": "tsumo"}, "menzen-tsumo pinfu", 1.5, 2, 20, id="pinfu tsumo"),
        pytest.param("1133m5577p22s116z+6z", {}, "chiitoitsu menzen-ron", 2, 2, 25, id="seven pairs"),
        pytest.param("223344m556677p9s+9s", {}, "ryanpeikou menzen-ron", 3.5, 3, 40, id="ryanpeikou over pairs"),
        pytest.param("222m456p99p45678s+3s", {"extras": "riichi"}, "riichi menzen-ron", 1.5, 1, 40, id="one triplet"),
        pytest.param(
            "222m444p99p45678s+3s", {"extras": "riichi"}, "riichi menzen-ron ryanankou", 2, 1, 40, id="two triplets"
        ),
        pytest.param(
            "23s99p+4s minkan1111m minkan2222p ankan7777s", {}, "sankantsu", 3, 2, 60, id="sankantsu replaces both"
        ),
        pytest.param(
            "23s99p+4s ankan1111m ankan2222p ankan7777s",
            {},
            "sanankou sankantsu menzen-ron",
            6,
            4,
            100,
            id="families add up",
        ),
        pytest.param("23s99p555z+4s minkan1111m minkan2222p", {}, "haku ryankantsu", 2, 1, 60, id="two kans"),
        pytest.param("333m33p11z+3p pon333s pon888s", {}, "toitoi sanshoku-doukou", 4.5, 4, 40, id="ron opens a set"),
        pytest.param("12345689m55p+7m chi123s", {}, "ittsuu", 1, 1, 30, id="open straight, edge wait"),
        pytest.param("123m123p1299s+3s chi789s", {}, "sanshoku junchan", 3, 3, 30, id="open junchan is two"),
        pytest.param("456m789m123p2355s+4s", {}, "pinfu menzen-ron", 1, 1, 30, id="no straight across suits"),
        pytest.param(
            "123456p2355789s+4s",
            {"players": 3, "extras": "kita2", "indicators": "3z"},
            "pinfu menzen-ron dora kita",
            5,
            5,
            30,
            id="kita counts again as dora",
        ),
        pytest.param(
            "99m123456p23789s+4s",
            {"players": 3, "indicators": "1m"},
            "pinfu menzen-ron dora",
            3,
            3,
            30,
            id="1m points to 9m with three players",
        ),
    ],
)
def test_han_and_fu(tiles, options, yaku, seigo, classic, fu):
    evaluation, _ = scored(tiles, **options)
    assert [item.yaku for item in evaluation.seigo.tally.items] == yaku.split()
    assert (counted(evaluation.han()), counted(evaluation.han(System.CLASSIC))) == (seigo, classic)
    assert evaluation.classic.fu == fu


@pytest.mark.parametrize(
    ("tiles", "options", "yaku", "single", "doubled"),
    [
        ("19m19p19s1234566z+7z", {}, "kokushi", 1, 1),
        ("19m19p19s1234567z+7z", {}, "kokushi-13", 1, 2),
        ("111m444p777s2299s+9s", {"win": "tsumo"}, "suuankou", 1, 1),
        ("111m444p2227779s+9s", {}, "suuankou-tanki", 1, 2),
        ("1112345678999p+5p", {}, "junsei-chuuren", 1, 2),
        ("1112245678999p+3p", {}, "chuuren", 1, 1),
        ("123m1122233344z+4z", {}, "shousuushii", 1, 1),
        ("5z+5z pon111z pon222z pon333z pon444z", {}, "daisuushii tsuuiisou", 2, 3),
        ("11m99m+9m pon111p pon999p pon111s", {}, "chinroutou", 1, 1),
        ("2p+2p minkan1111m minkan3333p ankan4444s minkan7777z", {}, "suukantsu", 1, 1),
        ("123m456p1378999s+2s", {"win": "tsumo", "extras": "chiihou"}, "chiihou", 1, 1),
    ],
)
def test_yakuman(tiles, options, yaku, single, doubled):
    evaluation, _ = scored(tiles, **options)
    assert [item.yaku for item in evaluation.seigo.tally.items] == yaku.split()
    assert evaluation.han().yakuman == single
    assert scored(tiles, rules=HouseRules(double_yakuman=True), **options)[0].han().yakuman == doubled


def test_readings_that_tie_conventionally_can_differ_in_seigo():
    """Only the closed wait leaves two concealed triplets. Conventionally, every reading is 3 han 40 fu."""
    evaluation, _ = scored("777m40556p11234s+5p", extras="riichi ippatsu")
    assert (counted(evaluation.han()), evaluation.seigo.reading.wait) == (4, "kanchan")


def test_house_rules():
    assert not scored("345m567p2267s+8s pon444p", rules=HouseRules(open_tanyao=False))[0].has_yaku
    green = "2233446668s+8s chi234s"
    assert scored(green)[0].han().yakuman == 1
    assert counted(scored(green, rules=HouseRules(green_needs_hatsu=True))[0].han()) == 6
    double_east = {"tiles": "999m456p23789s11z+4s", "seat": "east", "extras": "riichi"}
    assert scored(**double_east)[0].classic.fu == 50
    assert scored(**double_east, rules=HouseRules(double_wind_fu=2))[0].classic.fu == 40


def test_dora_and_fu_han_are_no_yaku():
    assert not scored("222m444p99p40678s+3s", indicators="1m")[0].has_yaku


def test_an_incomplete_hand_has_no_score():
    assert scored("123m456p2378999s+5s")[0] is None
    assert scored("1111m2233p4455s6z+6z")[0] is None  # four of a kind are not two pairs


def test_generated_hands_score_as_in_the_mahjong_package():
    reached = Counter()
    for question in generated(seed=1, count=12_000):
        assert our_verdict(*question) == library_verdict(*question), question
        reached.update(item.yaku for item in evaluate(*question).classic.tally.items)
    assert set(reached) == FROM_TILES


def test_groups_hold_each_held_tile_once_and_end_in_the_winning_tile():
    for hand, circumstances, rules in generated(seed=3, count=1500):
        for score in evaluate(hand, circumstances, rules):
            tiles = [tile for group in groups(hand, score.reading) for tile in group]
            assert (sorted(tiles), tiles[-1]) == (sorted(hand.held), hand.winning)
        assert evaluate(Hand(hand.concealed, None, hand.calls), circumstances) is None


def test_real_wins_get_tenhous_score(data_lines):
    for line in data_lines("wins.jsonl"):
        evaluation, case = scored_line(line)
        tenhou, seigo = line["conventional"], line["seigo"]
        han = evaluation.han(System.CLASSIC)
        points = evaluation.payment(case, system=System.CLASSIC).total
        ours = (counted(han), han.yakuman, evaluation.classic.fu, points)
        assert ours == (tenhou["han"], tenhou["yakuman"], tenhou["fu"], tenhou["points"]), line
        assert (counted(evaluation.han()), list(evaluation.payment(case).amounts)) == (seigo["han"], seigo["payments"])


def test_hands_that_other_calculators_got_wrong(data_lines):
    refusals = {"more than four of a tile": "fifth_copy", "rinshan without a kan": "hand_rinshan_without_kan"}
    for line in data_lines("pitfalls.jsonl"):
        expected = line["expect"]
        if "refused" in expected:
            with pytest.raises(Refusal, match=refusals[expected["refused"]]):
                scored_line(line)
            continue
        evaluation, _ = scored_line(line)
        han = evaluation.han(System.CLASSIC)
        ours = {"han": counted(han), "fu": None if han.yakuman else evaluation.classic.fu, "yakuman": han.yakuman}
        assert (ours, counted(evaluation.han())) == (expected["conventional"], expected["seigo_han"]), line
