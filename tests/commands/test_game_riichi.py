"""A winner's riichi must fit the han that are recorded."""

import pytest

from bot.scoring.case import Win
from bot.scoring.claims.convert import NOTHING_KNOWN, Adjustment, convert
from bot.scoring.claims.shapes import form_of
from bot.scoring.han import Han
from bot.scoring.seigo import han_base
from bot.scoring.yaku import Yaku
from tests.support.games import START, play, points, tap

CLASSIC = f"{START} system:classic"
YAKU = "/yaku text:メンタンピン ドラ1 who:ko win:ron"
HAND = "/hand tiles:222m444p99p45678s+3s win:ron seat:south extras:riichi"


@pytest.mark.parametrize(
    ("start", "taps", "offered", "left_out"),
    [
        (START, ["Dai", "Ben", "1 han"], ["Closed ron only"], ["Pinfu"]),
        (START, ["Dai", "Ben", "2 han"], ["Pinfu"], ["七対子", "3 ankou"]),
        (START, ["Dai", "Ben", "3 han"], ["七対子"], ["Open"]),
        (START, ["Dai", "Aki", "1 han"], ["Pinfu"], []),
        (START, ["Tsumo", "Ben"], ["2 han"], ["1 han"]),
        (START, ["Tsumo", "Ben", "2 han"], ["2 ankou"], ["Pinfu"]),
        (CLASSIC, ["Dai", "Ben", "1 han"], ["40 fu"], ["30 fu"]),
        (CLASSIC, ["Tsumo", "Ben", "3 han"], ["20 fu"], ["25 fu"]),
    ],
)
async def test_only_what_a_riichi_hand_can_be_is_offered(member, start, taps, offered, left_out):
    labels = (await tap(member, await member.ask(start), "Ben won", *taps)).labels[:10]
    assert [words for words in offered + left_out if any(words in label for label in labels)] == offered


@pytest.mark.parametrize(
    ("start", "win", "cause"),
    [
        (START, "from:Dai han:2 fu:25", "25 fu ron is at least 3 han"),
        (START, "from:Dai han:1 fu:30", "30 fu ron is at least 2 han"),
        (START, "from:tsumo han:2 fu:20", "20 fu tsumo is at least 3 han"),
        (START, "from:tsumo han:3 fu:25", "25 fu tsumo is at least 4 han"),
        (START, "from:tsumo han:1 fu:30", "30 fu tsumo is at least 2 han"),
        (CLASSIC, "from:tsumo han:1", "a tsumo is at least 2 han"),
    ],
)
async def test_a_screen_with_no_room_for_the_riichi_is_refused(member, start, win, cause):
    await member.ask(start)
    refusal = await member.ask(f"/game win winner:Ben {win} riichi:Ben")
    assert (refusal.refused, cause in refusal.description) == (True, True)
    assert points(await member.ask("/game status")) == [25000] * 4


@pytest.mark.parametrize(
    ("start", "win", "gain", "warned"),
    [
        (START, "from:Dai han:1", 1000, True),
        (START, "from:Dai han:1.5", 1500, False),
        (START, "from:tsumo han:1.5", 1750, True),
        (START, "from:tsumo han:2", 2000, False),
        (CLASSIC, "from:Dai han:2 fu:25", 1600, True),
        (CLASSIC, "from:Dai han:3 fu:25", 3200, False),
    ],
)
async def test_the_games_own_han_are_recorded_as_given(member, start, win, gain, warned):
    board = await play(member, start, f"/game win winner:Ben {win} riichi:Ben")
    assert (points(board)[1], "⚠️" in board.description) == (25000 + gain, warned)


@pytest.mark.parametrize("line", [YAKU, HAND])
@pytest.mark.parametrize(
    ("taps", "declared"),
    [(["Nobody"], "Ben"), (["Ben"], "Ben"), (["Aki"], "Aki, Ben"), (["Two", "Aki", "Chie", "Next"], "Aki, Ben, Chie")],
)
async def test_a_calculators_riichi_is_recorded(member, line, taps, declared):
    question = await tap(member, await play(member, START, line), "Record", "Ben won")
    assert question.title == "Who dealt in?"
    assert f"riichi: {declared} (" in (await tap(member, question, "Dai", *taps)).description


@pytest.mark.parametrize(
    "line",
    ["/yaku text:タンヤオ 平和 win:ron", "/hand tiles:234567m22p34567s+8s win:ron", "/convert han:2 fu:25 win:ron"],
)
async def test_a_result_without_riichi_is_refused_for_a_winner_in_riichi(member, line):
    refusal = await tap(member, await play(member, START, line), "Record", "Ben won", "Dai", "Ben")
    assert (refusal.refused, "no riichi in it" in refusal.description) == (True, True)


async def test_a_draws_question_does_not_speak_of_ron(japanese):
    assert "ロン" not in (await japanese.press(await japanese.ask(START), "流局")).description


def test_every_real_riichi_win_is_reached_in_no_more_taps(data_lines):
    for win in data_lines("wins.jsonl"):
        screen, seigo, how = win["conventional"], win["seigo"], Win(win["win"])
        if screen["yakuman"] or not {"riichi", "double-riichi"} & set(win["extras"]):
            continue
        form = form_of(yaku for yaku in Yaku if yaku in screen["yaku"])
        triplets = seigo["concealed_triplets"]
        truth = Adjustment(how is Win.RON, form, triplets if triplets > 1 else 0, seigo["kans"])
        for fu in (None, screen["fu"]):
            (han, taps), (plain_han, plain_taps) = (
                tapped(screen["han"], fu, how, truth, each) for each in (True, False)
            )
            assert (han_base(han), taps <= plain_taps) == (han_base(plain_han), True), win["id"]


def tapped(han, fu, win, truth, riichi):
    known, taps = NOTHING_KNOWN, 0
    while (conversion := convert(Han.of(han), fu, win, known, riichi)).han is None:
        known, taps = next(each.known for each in conversion.choices if each.known.allows(truth)), taps + 1
    return conversion.han, taps
