import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.notation.tiles.hand import read_hand
from bot.notation.tiles.mpsz import write_hand, write_tiles
from bot.notation.tiles.question import read_question
from bot.notation.tiles.tokens import read_tiles
from bot.scoring.case import Win
from bot.scoring.tiles import Wind
from tests.support.hands import generated

HAND = "345m067p67s22666z+8s"
OPEN = "067p67s22z+8s chi345m pon666z"


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        pytest.param("345m067p67s22666z8s", HAND, id="the last tile wins"),
        pytest.param(" 345m, 067p, 67s, 22h 666h + 8s ", HAND, id="separators and h"),
        pytest.param("345M067P67S22666Z+8S", HAND, id="capitals"),
        pytest.param("`345m067p67s22666z+8s`", HAND, id="copied from a reply"),
        pytest.param("３４５ｍ０６７ｐ６７ｓ　２２６６６ｚ＋８ｓ", HAND, id="full width"),
        pytest.param("m345p067s67z22666s8", HAND, id="suit first"),
        pytest.param("345m r567p67s22666z+8s", HAND, id="r before"),
        pytest.param("345m5pr67p67s22666z+8s", HAND, id="r after"),
        pytest.param("345mr67p67s22666z+8s", HAND, id="r alone"),
        pytest.param("345m赤567p67s南南発発發+8s", HAND, id="赤 and kanji honours"),
        pytest.param("3m 4m 5m 5pr 6p 7p 6s 7s S S F F F 8s", HAND, id="honour letters"),
        pytest.param("345m067p67sSSFFF+8s", HAND, id="S after a suit"),
        pytest.param("三四伍赤⑤⑥⑦67南南發發發 8", HAND, id="Japanese, no marks"),
        pytest.param("三四五万 赤五六七筒 ⑥⑦索 南南發發發 八索", HAND, id="the mark decides"),
        pytest.param("🀉🀊🀋赤🀝🀞🀟🀕🀖🀁🀁🀅🀅🀅\u200b🀗", HAND, id="Unicode"),
        pytest.param(
            "<:3m:11><:m4:22><a:man5:33>:r5p::6pin::mj_7p::6s::7s::nan::south::6z::hatsu::6z::8s:", HAND, id="emoji"
        ),
        pytest.param("345m067p67s22666z ツモ8s", HAND, id="a word for the plus"),
        pytest.param("067p67s22z+8s CHI345m Pon 666z", OPEN, id="calls in any case"),
        pytest.param("chi435m pon666z 067p67s22z 8s", OPEN, id="calls first"),
        pytest.param("067p67s22zchi345mpon666z+8s", OPEN, id="no spaces"),
        pytest.param("赤⑤⑥⑦67南南+8 ちー三四五 ﾎﾟﾝ發發發", OPEN, id="calls in kana"),
        pytest.param("p067s67z22s8,m34-5,z666=", OPEN, id="majiang calls"),
        pytest.param("z11,m5555,s999+9,p1111-,z777=", "1z+1z ankan0555m minkan9999s minkan1111p pon777z", id="kans"),
        pytest.param("111123m456p789s1z+1z", "111123m456p789s1z+1z", id="four equal tiles are no kan"),
        pytest.param("234m r5p 67p 67s 22666z", "234m067p67s22666z", id="r5p by itself is one tile"),
        pytest.param("１２３４５６７８９東東中中", "123456789s1177z", id="plain digits are bamboo"),
    ],
)
def test_notations(text, same_as):
    assert write_hand(read_hand(text).hand) == same_as


def test_spellings_that_players_use(data_lines):
    for line in data_lines("spellings.jsonl"):
        assert write_hand(read_hand(line["text"]).hand) == line["same_as"]


def test_a_written_hand_reads_back():
    for hand, *_ in generated(seed=4, count=500):
        read = read_hand(write_hand(hand)).hand
        assert (sorted(read.tiles), read.winning, read.is_closed) == (sorted(hand.tiles), hand.winning, hand.is_closed)


@pytest.mark.parametrize(
    ("text", "is_sorted"),
    [
        ("123m456p23478999s", True),
        ("123m23478999s456p", True),
        ("🀇🀈🀉🀜🀝🀞🀀🀀🀄🀄🀄🀆🀆🀆", True),
        ("123m456p2378999s4s", False),
        ("123m456p2347899s+9s", False),
    ],
)
def test_a_sorted_hand_hides_its_winning_tile(text, is_sorted):
    assert read_hand(text).is_sorted is is_sorted


@pytest.mark.parametrize(
    ("tiles", "options", "cause"),
    [
        ("", {}, "tile_count"),
        ("123m456p789s123z", {}, "tile_count"),
        ("123m456p789s112z+2z", {}, "tile_count_winning"),
        ("1111m456p789s11222z", {}, "tile_count_kan"),
        ("1m" * 600, {}, "tiles_too_long"),
        ("123m456p789s1188z", {}, "tile_unknown"),
        ("123m456p789s1100z", {}, "tile_unknown"),
        (":smile:" * 13, {}, "tile_unknown"),
        ("ー二三④⑤⑥789東東南南", {}, "tile_long_vowel"),
        ("123m456p789s1122", {}, "suit_missing"),
        ("123m456p789東東南南", {}, "suit_missing"),
        ("一二三 四五六筒 七八九索 東東南南", {}, "suit_missing"),
        ("123m456p789s55PPP", {}, "suit_or_honour"),
        ("123m4r56p789s1122z", {}, "red_ambiguous"),
        ("345mr567p67s22666z+8s", {}, "red_ambiguous"),
        ("123m赤456p789s1122z", {}, "red_not_five"),
        ("123m456p789s⑩⑪⑫⑬", {}, "notation_unknown"),
        ("123m456p789sEEwww", {}, "notation_unknown"),
        ("123m456p789s11zrrr", {}, "notation_unknown"),
        ("123m 456p 789s EEEw rrd", {}, "notation_unknown"),
        ("123m456p11s+d12s", {}, "notation_unknown"),
        ("123m789s1122z_4*56p", {}, "notation_unknown"),
        ("123m 789s 11222z 234po", {}, "notation_unknown"),
        ("1s+1s+123m55z666z7777z", {}, "winning_tile_one"),
        ("123m456p11222z+789s", {}, "winning_tile_one"),
        ("m123p456s789z11,z777", {}, "call_unmarked"),
        ("123m456p789s1z+1z 777zポン", {}, "call_empty"),
        ("123m456p789s1z+1z chi135m", {}, "call_no_set"),
        ("123m456p789s1z+1z chi123z", {}, "call_no_set"),
        ("123m456p789s1z+1z chi89m1p", {}, "call_no_set"),
        ("123m456p789s1z+1z pon7777z", {}, "call_no_set"),
        ("123m456p789s1z+1z ankan777z", {}, "call_no_set"),
        ("11m456p789s22z+1m pon111m", {}, "fifth_copy"),
        ("123m456p2378999s+4s", {"indicators": "99s"}, "fifth_copy_outside"),
        ("123456p23789s44z+4s", {"extras": "kita3"}, "fifth_copy_outside"),
        ("123m406p406p789s1z+1z", {}, "second_red_five"),
        ("123m456p2378999s+4s", {"indicators": "123456z"}, "too_many_indicators"),
        ("123m456p2378999s+4s", {"indicators": "3"}, "suit_missing"),
        ("123m456p2378999s+4s", {"indicators": "pon777z"}, "tiles_only"),
        ("123m456p2378999s+4s", {"players": 3}, "tile_three_players"),
        ("123456p2378999s+4s", {"players": 3, "indicators": "5m"}, "tile_three_players"),
        ("456p2378999s+4s chi123p", {"players": 3}, "chi_three_players"),
        ("123456p2378999s+4s", {"players": 3, "seat": Wind.NORTH}, "north_seat_three_players"),
        ("123456p2378999s+4s", {"players": 4, "extras": "kita2"}, "hand_kita_four_players"),
        ("456p2378999s+4s chi123p", {"extras": "riichi"}, "hand_riichi_open"),
        ("123m456p2378999s+4s", {"ura": "1m"}, "hand_needs_riichi"),
        ("123m456p2378999s+4s", {"extras": "ippatsu"}, "hand_needs_riichi"),
        ("123m456p2378999s+4s", {"extras": "rinshan"}, "hand_rinshan_without_kan"),
        ("123m456p2378999s+4s", {"extras": "haitei", "win": Win.RON}, "hand_needs_tsumo"),
        ("123m456p2378999s+4s", {"extras": "chankan", "win": Win.TSUMO}, "hand_needs_ron"),
        ("123m456p2378999s+4s", {"extras": "houtei chankan"}, "hand_exclusive"),
        ("456p2378999s+4s ankan1111m", {"extras": "riichi ippatsu rinshan"}, "hand_exclusive"),
        ("123m456p2378999s+4s", {"extras": "double-riichi ippatsu haitei"}, "hand_second_turn"),
        ("123m456p2378999s+4s", {"extras": "ダブリー 一発 槍槓"}, "hand_second_turn"),
        ("123m456p2345699s+4s", {"extras": "chankan"}, "hand_chankan_copy"),
        ("123m456p2378999s+4s", {"extras": "tenhou riichi"}, "hand_first_draw"),
        ("123m456p2378999s+4s", {"extras": "tenhou", "seat": Wind.WEST}, "hand_tenhou_seat"),
        ("123m456p2378999s+4s", {"extras": "chiihou", "seat": Wind.EAST}, "hand_chiihou_seat"),
        ("123m456p2378999s+4s", {"extras": "親", "seat": Wind.WEST}, "hand_seat_conflict"),
        ("123m456p2378999s+4s", {"extras": "tsumo", "win": Win.RON}, "said_both_ways"),
        ("123m456p2378999s+4s", {"extras": "tanyao"}, "extras_from_tiles"),
        ("123m456p2378999s+4s", {"extras": "riichi dora2"}, "extras_dora"),
        ("123m456p2378999s+4s", {"extras": "30符"}, "extras_figures"),
        ("456p2378999s+4s chi123p", {"extras": "門前"}, "extras_closed"),
    ],
)
def test_refusals_name_their_cause(tiles, options, cause):
    with pytest.raises(Refusal) as refused:
        read_question(tiles, **options)
    assert refused.value.key == cause


def test_indicators_follow_the_hands_notation():
    assert write_tiles(read_question("一二三④⑤⑥2378999+4", indicators="3").indicators) == "3s"
    assert write_tiles(read_tiles("r5p 北 C haku")) == "0p475z"


PIECES = [*"0159mpszrESP+,=- 赤一⑤萬索東🀄:", "pon", "kan", "chi", "ron", "123m", "456p789s", ":1m:", "ſ", "K"]


@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=20).map("".join))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(Refusal):
        assert read_question(text).hand.size in (13, 14)
