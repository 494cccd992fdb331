from collections import Counter

import pytest

from bot.errors import Refusal
from bot.scoring.case import Win
from bot.scoring.claims.convert import NOTHING_KNOWN, Adjustment, convert, possible_wins
from bot.scoring.claims.shapes import ShapeYaku
from bot.scoring.han import Han
from bot.scoring.seigo import han_base

RON, TSUMO = Win.RON, Win.TSUMO


def tap_through(han, fu, win, truth):
    """The han reached by answering truthfully, and the taps it took. Exactly one answer is ever true."""
    known, taps = NOTHING_KNOWN, 0
    while (conversion := convert(Han.of(han), fu, win, known)).han is None:
        (known,) = [choice.known for choice in conversion.choices if choice.known.allows(truth)]
        taps += 1
    return conversion.han, taps


@pytest.mark.parametrize(
    ("han", "fu", "win", "expected"),
    [
        pytest.param(2, 25, RON, "2", id="25 fu by ron is seven pairs and a closed ron"),
        pytest.param(3, 25, TSUMO, "2.5", id="25 fu by tsumo is seven pairs"),
        pytest.param(3, 20, TSUMO, "2.5", id="20 fu is pinfu"),
        pytest.param(13, 20, TSUMO, "12.5", id="a counted yakuman can fall short"),
        pytest.param(14, None, TSUMO, "13.5", id="past 13 nothing can matter"),
        pytest.param(13, 40, RON, "13", id="a ron never loses han"),
    ],
)
def test_fu_settle_it(han, fu, win, expected):
    assert str(convert(Han.of(han), fu, win).han) == expected


@pytest.mark.parametrize(
    ("han", "fu", "win", "truth", "expected"),
    [
        (1, 40, RON, (True, ShapeYaku.PLAIN, 0, 0), "1.5"),
        (1, 40, RON, (True, ShapeYaku.PLAIN, 2, 0), "2"),
        (1, 40, RON, (False, ShapeYaku.PLAIN, 0, 0), "1"),
        (4, 30, RON, (True, ShapeYaku.PINFU, 0, 0), "4"),
        (2, 30, RON, (False, ShapeYaku.TOITOI, 0, 0), "2.5"),
        (4, 50, RON, (True, ShapeYaku.TOITOI, 3, 0), "5.5"),
        (2, 50, TSUMO, (False, ShapeYaku.PLAIN, 0, 3), "3"),
        (1, 110, RON, (True, ShapeYaku.PLAIN, 2, 2), "3"),
        (6, 170, RON, (True, ShapeYaku.TOITOI, 3, 3), None),
        (6, None, RON, (True, ShapeYaku.TOITOI, 3, 3), "8.5"),
    ],
)
def test_each_adjustment_is_reached(han, fu, win, truth, expected):
    if expected is None:
        with pytest.raises(Refusal):
            convert(Han.of(han), fu, win)
    else:
        assert str(tap_through(han, fu, win, Adjustment(*truth))[0]) == expected


@pytest.mark.parametrize(
    ("han", "fu", "win", "never"),
    [
        pytest.param(3, 40, RON, {"form": ShapeYaku.PINFU}, id="pinfu by ron is 30 fu"),
        pytest.param(3, 30, RON, {"closed_ron": True, "form": ShapeYaku.PLAIN}, id="a closed ron at 30 fu is pinfu"),
        pytest.param(3, 40, RON, {"closed_ron": True, "kans": 1}, id="a concealed kan is 16 fu"),
        pytest.param(1, None, RON, {"form": ShapeYaku.TOITOI}, id="toitoi takes two han"),
        pytest.param(1, None, TSUMO, {"form": ShapeYaku.PINFU}, id="pinfu by tsumo takes two han"),
        pytest.param(5, None, TSUMO, {"closed_ron": True}, id="a tsumo is no ron"),
    ],
)
def test_only_possible_adjustments_are_offered(han, fu, win, never):
    assert not [each for each in convert(Han.of(han), fu, win).choices if Adjustment(**never).allows(each.known)]


def test_commonest_comes_first():
    assert convert(Han.of(3), 40, RON).choices[0].known == Adjustment(True, ShapeYaku.PLAIN, 0, 0)


@pytest.mark.parametrize(
    ("han", "fu", "wins"), [(2, 20, [TSUMO]), (2, 25, [RON]), (1, 110, [RON]), (3, 40, [RON, TSUMO])]
)
def test_figures_can_tell_the_win(han, fu, wins):
    assert possible_wins(Han.of(han), fu) == wins


def test_real_wins_take_few_taps(data_lines):
    taps = Counter()
    for win in data_lines("wins.jsonl"):
        screen, ours = win["conventional"], win["seigo"]
        if screen["yakuman"]:
            continue
        form = next((form for form in ShapeYaku if form in screen["yaku"]), ShapeYaku.PLAIN)
        triplets = ours["concealed_triplets"] if ours["concealed_triplets"] > 1 else 0
        truth = Adjustment(ours["closed"] and win["win"] == RON, form, triplets, ours["kans"])
        for fu in (screen["fu"], None):
            han, count = tap_through(screen["han"], fu, Win(win["win"]), truth)
            assert han_base(han) == han_base(Han(halves=int(2 * ours["han"]))), win
            taps[count] += 1
    assert max(taps) <= 3
    assert taps[0] + taps[1] >= 0.95 * taps.total()
