import json
from dataclasses import replace

import pytest

from bot.game.ending import Ending
from bot.game.logs.differences import Comparison, biggest_moves, compare, reasons
from bot.game.logs.rescore import rescore
from bot.game.setup import Length
from bot.notation.logs.files import read_log
from bot.scoring.han import Han
from bot.scoring.rules import DEFAULT_RULES, PRESETS, Preset
from tests.support.logs import GAME, RIICHI_RON, Hand, mjlog, tenhou6

THREE = {"players": 3, "start": (35000, 35000, 35000, 0)}
RED_PINFU = Hand((0, 0, 0), [], 1, 2, "234067m234p3488s5s", (("平和", 1), ("断幺九", 1)))
FOUR_HAN = RED_PINFU._replace(yaku=(("立直", 1), ("平和", 1), ("断幺九", 1), ("赤ドラ", 1)), riichi=(1,))
TANKI = Hand((0, 0, 0), [], 1, 2, "111999m111p222s3s3s", (("四暗刻単騎", 0),))
THREE_TSUMO = Hand((0, 0, 0), [], 1, 1, "234567p234s3488s5s", GAME[2].yaku)


@pytest.mark.parametrize(
    ("data", "seigo"),
    [
        pytest.param(
            mjlog([RED_PINFU._replace(payments=[0, 2000, -2000, 0])], kind=171), [0, 2000, -2000, 0], id="no red fives"
        ),
        pytest.param(mjlog([FOUR_HAN._replace(payments=[0, 8700, -7700, 0])]), [0, 8000, -8000, 0], id="a red five"),
        pytest.param(tenhou6([FOUR_HAN._replace(payments=[0, 9000, -8000, 0])]), [0, 8000, -8000, 0], id="kiriage"),
        pytest.param(
            mjlog([TANKI._replace(payments=[0, 32000, -32000, 0])]), [0, 32000, -32000, 0], id="single on Tenhou"
        ),
        pytest.param(
            tenhou6([TANKI._replace(payments=[0, 64000, -64000, 0])], room="玉の間南喰赤"),
            [0, 64000, -64000, 0],
            id="double on Mahjong Soul",
        ),
        pytest.param(
            tenhou6([THREE_TSUMO._replace(payments=[-1300, 2000, -700, 0])], **THREE), [-1500, 2250, -750], id="ツモ損"
        ),
        pytest.param(
            tenhou6([THREE_TSUMO._replace(payments=[-1700, 2800, -1100, 0])], **THREE),
            [-1500, 2250, -750],
            id="北家折半",
        ),
        pytest.param(
            tenhou6([RIICHI_RON._replace(deal=(4, 0, 0), tiles="222p45699p45678s3s")], **THREE),
            [0, 1250, -1250],
            id="three-player 南1局",
        ),
    ],
)
def test_the_platforms_rules_value_the_hand(data, seigo):
    assert list(rescore(read_log(data)).seigo.steps[0].changes) == seigo


@pytest.mark.parametrize(("kind", "han"), [(169, 2), (173, 1)], ids=["open tanyao", "no open tanyao"])
def test_an_open_hand_of_simples(kind, han):
    yaku = (("三色同順", 1), ("断幺九", 1))[:han]
    data = mjlog([Hand((0, 0, 0), [0, 1000 * han, -1000 * han, 0], 1, 2, "234p234s3488s5s", yaku)], kind=kind)
    chi_234m = 3 << 10 | 7
    assert rescore(read_log(data.replace(b"<AGARI", b'<AGARI m="%d"' % chi_234m))).seigo.steps[0].wins[0].han == Han.of(
        han
    )


@pytest.mark.parametrize(
    ("room", "payments", "seigo"),
    [
        pytest.param("般南喰赤", [0, 64300, -32000, -32300], (0, 64750, -32000, -32750), id="all of the yakuman"),
        pytest.param("金の間南喰赤", [0, 64300, -48000, -16300], (0, 64750, -48000, -16750), id="only its own"),
    ],
)
def test_liability_on_a_ron(room, payments, seigo):
    hand = Hand((0, 1, 0), payments, 1, 2, "5556667772233z3z", (("大三元", 0), ("字一色", 0)))
    game = json.loads(tenhou6([hand], room=room))
    game["log"][0][-1][2][2] = 3
    assert rescore(read_log(json.dumps(game).encode())).seigo.steps[0].changes == seigo


def test_a_converters_slip_in_the_payments_gives_way_to_the_points_that_follow():
    game = json.loads(tenhou6())
    game["log"][0][-1][1][1] += 1000
    assert rescore(read_log(json.dumps(game).encode())).classic.steps[0].changes == (0, 1300, -1300, 0)


# 1,300 leaves the discarder on 100, and 1,500 would not.
PLAYED_ON = mjlog(
    [RIICHI_RON, GAME[2]._replace(deal=(1, 0, 0), payments=[-700, -1300, -700, 2700])],
    start=(48600, 25000, 1400, 25000),
)


@pytest.mark.parametrize(
    ("follow", "points"), [(True, (47850, 25000, -850, 28000)), (False, (48600, 26500, -100, 25000))]
)
def test_a_game_that_would_have_ended_earlier_follows_the_club(follow, points):
    game = rescore(read_log(PLAYED_ON), replace(DEFAULT_RULES, follow_platform=follow))
    assert (game.seigo.first_ending, game.seigo.steps[0].ending, game.points(game.seigo)) == (1, Ending.BUST, points)
    assert game.points(game.classic) == (47900, 25000, -600, 27700)


@pytest.mark.parametrize(
    ("club", "start", "settlements"),
    [
        (None, 25000, [6800, -1550, -6125, 875]),
        (PRESETS[Preset.MAHJONG_SOUL], 25000, [4800, -550, -5125, 875]),
        (DEFAULT_RULES, 30000, [5300, -1050, -5625, 1375]),
    ],
)
def test_the_club_settles_from_the_logs_start(club, start, settlements):
    game = rescore(read_log(mjlog(start=(start,) * 4)), club)
    assert [each.settlement for each in game.seigo.standings] == settlements


@pytest.mark.parametrize(
    ("room", "length"), [("般東喰赤", Length.EAST), ("Jade Room South", Length.SOUTH), ("", Length.SOUTH)]
)
def test_the_length(room, length):
    assert rescore(read_log(tenhou6(room=room))).seigo.setup.length is length


def test_an_unfinished_game_leaves_its_sticks_on_the_table():
    game = rescore(read_log(mjlog(GAME[:2], finished=False)))
    assert (game.is_finished, game.points(game.classic)) == (False, (27000, 25300, 22700, 24000))


def explained(move, rules=DEFAULT_RULES):
    return [(phrases[0].key.removeprefix("log.why."), points) for phrases, points in reasons(move, rules)]


def test_every_real_reason_fits_its_points(data_folder):
    signs = {"limit": 1, "sanbaiman": -1, "three_ron": -1, "split": -1, "honba": 1}
    for name in json.loads((data_folder / "logs" / "index.json").read_text("utf-8")):
        game = rescore(read_log((data_folder / "logs" / name).read_bytes()))
        for move in biggest_moves(game, 200):
            found = explained(move, game.classic.setup.rules)
            assert sum(points for _, points in found) == move.points
            assert found[0][1] * move.points > 0
            assert all(signs.get(why, points) * points > 0 for why, points in found)
            assert all(abs(points) <= 400 for why, points in found if why == "round")
            if (name, move.classic.total, move.seigo.total) == ("3p-bust-01.mjlog", 12000, 10000):
                assert found == [("three_ron", -5000), ("limit", 3000)]


def test_the_moves_and_their_reasons():
    game = rescore(read_log(mjlog()))
    assert [explained(move) for move in biggest_moves(game, 3)] == [
        [("fu", 4000 - 2700), ("honba", 750 - 300), ("less", 3000 - 4000)],
        [("more", 500), ("fu", -300)],
    ]
    assert compare(game) == Comparison(1, 1, 0, 0, 0, 3, 2, 2, 0, 1300 + 3000 + 32000, 1500 + 3750 + 32000)


def test_every_real_log(data_folder, data_lines):
    games = {game["id"]: game for game in data_lines("games.jsonl")}
    wins = {win["id"]: win["seigo"] for win in data_lines("wins.jsonl")}
    index = json.loads((data_folder / "logs" / "index.json").read_text("utf-8"))
    assert len(index) > 50
    for name, about in index.items():
        game, known = rescore(read_log((data_folder / "logs" / name).read_bytes())), games.get(about["game_id"])
        assert list(game.points(game.classic)) == (known or about)["final_points"], name
        assert game.is_whole == about.get("whole_game", True), name
        for hand, classic, seigo in (
            zip(known["hands"], game.classic.steps, game.seigo.steps, strict=True) if known else ()
        ):
            assert (list(classic.changes), list(seigo.changes)) == (hand["deltas"], hand["seigo_deltas"]), name
            expected = {win["winner"]: wins[win["win_id"]] for win in hand["wins"]}
            assert {win.winner: (win.han.halves / 2, win.han.yakuman) for win in seigo.wins} == {
                seat: (win["han"] or 0, win["yakuman"]) for seat, win in expected.items()
            }, name
