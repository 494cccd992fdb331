from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.game.sheet import Player
from bot.notation.players import read_discarder, read_roster, read_seats
from bot.notation.scores import read_scores, read_uma

TABLE = (Player("Aki", 11), Player("Aki, Jr"), Player("ちえ"), Player("Dai Go"))
MEMBERS = {11: "Aki", 12: "Aki", 13: "ツモ"}


def test_a_roster_has_members_and_guests():
    assert read_roster(["<@11>", " <@!12> ", "<@13>", "Dai　\nGo"], MEMBERS) == (
        Player("Aki", 11),
        Player("Aki (2)", 12),
        Player("ツモ (3)", 13),
        Player("Dai Go"),
    )


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        (None, set()),
        ("なし", set()),
        ("全員", {0, 1, 2, 3}),
        ("ＡＫＩ，チエ", {0, 2}),
        ("aki, jr, Aki", {0, 1}),
        ("Dai Go ちえ,", {2, 3}),
        ("<@11>ちえ", {0, 2}),
        ("@Aki and dai go", {0, 3}),
        ("Akiとちえ", {0, 2}),
    ],
)
def test_a_list_of_players(text, seats):
    assert read_seats(text, TABLE) == seats


@pytest.mark.parametrize(("text", "seat"), [("Tsumo", None), ("つも", None), ("ﾁｴ", 2), ("<@11>", 0)])
def test_a_discarder(text, seat):
    assert read_discarder(text, TABLE) == seat


@pytest.mark.parametrize(
    ("text", "names", "points"),
    [
        ("Aki 42,250 Ben 30000 Chie -1,500", ("Aki", "Ben", "Chie"), (42250, 30000, -1500)),
        ("Aki:42250, Ben=0, Chie +500", ("Aki", "Ben", "Chie"), (42250, 0, 500)),
        (
            "アキ：４２，２５０点、ルビー　３００００点、チエ　▲１５００",
            ("アキ", "ルビー", "チエ"),
            (42250, 30000, -1500),
        ),
        ("アキ42250ルビー30000チエ-1500", ("アキ", "ルビー", "チエ"), (42250, 30000, -1500)),
        ("Player 1 42.250 R2 D2 30000 Taro2000 750", ("Player 1", "R2 D2", "Taro2000"), (42250, 30000, 750)),
        ("<@11111> 100 <@22222>200 Pts 300 pts", ("<@11111>", "<@22222>", "Pts"), (100, 200, 300)),
        ("Aki - 42250 / Ben - 30000 / Chie - 750", ("Aki", "Ben", "Chie"), (42250, 30000, 750)),
        ("42,250 30000,28000 −250", (), (42250, 30000, 28000, -250)),
    ],
)
def test_scores(text, names, points):
    assert read_scores(text) == (names, points)


@pytest.mark.parametrize(
    ("text", "players", "uma"),
    [
        ("10-30", 4, (30, 10, -10, -30)),
        ("＋１５　＋５　−５　−１５", 4, (15, 5, -5, -15)),
        ("30,-10,-20", 3, (30, -10, -20)),
        ("15", 3, (15, 0, -15)),
        ("0", 4, (0, 0, 0, 0)),
    ],
)
def test_uma(text, players, uma):
    assert read_uma(text, players) == uma


@pytest.mark.parametrize(
    ("read", "arguments", "cause"),
    [
        (read_roster, (["Aki", "ＡＫＩ"], {}), "player_repeated"),
        (read_roster, (["<@11>", "<@!11>"], MEMBERS), "player_repeated"),
        (read_roster, (["x" * 33], {}), "name_too_long"),
        (read_roster, (["\u200b "], {}), "name_empty"),
        (read_roster, (["tsumo"], {}), "name_reserved"),
        (read_roster, (["<@99>"], {}), "member_unknown"),
        (read_roster, (["<@11> <@12>"], MEMBERS), "one_player_each"),
        (read_seats, ("Aki, Akira", TABLE), "player_unknown"),
        (read_seats, ("Aki <@11>", TABLE), "player_repeated"),
        (read_discarder, ("Ak", TABLE), "player_unknown"),
        (read_scores, ("Aki 42250 Ben 30000 Chie",), "scores_unreadable"),
        (read_scores, ("Aki 42250 Ben 30000",), "scores_count"),
        (read_scores, ("1 2 99999999999",), "points_too_large"),
        (read_scores, ("1 " * 300,), "scores_too_long"),
        (read_uma, ("20 10 -10", 4), "uma_unreadable"),
        (read_uma, ("-20 0 20", 3), "uma_unreadable"),
        (read_uma, ("30 10 -10 -20", 4), "uma_unbalanced"),
    ],
)
def test_refusals(read, arguments, cause):
    with pytest.raises(Refusal) as refused:
        read(*arguments)
    assert refused.value.key == cause


@given(st.text("aA1230 ,.-点<@>ー²\n") | st.text())
def test_any_text_is_read_or_refused(text):
    with suppress(Refusal):
        assert len(read_scores(text).points) in (3, 4)
    with suppress(Refusal):
        assert sum(read_uma(text, 4)) == 0
    with suppress(Refusal):
        players = read_roster([text, "Ben"], {})
        assert read_seats(players[0].name, players) == {0}
