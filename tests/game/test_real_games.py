"""Real Tenhou games, entered hand by hand."""

from dataclasses import replace

import pytest

from bot.game.entries import Agari, Draw
from bot.game.ledger import fold
from bot.game.setup import Length, Setup
from bot.scoring.han import Han
from bot.scoring.rules import DEFAULT_RULES, HouseRules, System

PLAYS_ON_PAST_THE_RULE = 1038


def entries_of(hand, system):
    riichi = frozenset(hand["riichi"])
    if hand["outcome"] != "win":
        return [Draw(frozenset(hand["tenpai"]), riichi, frozenset(hand["nagashi"]), hand["outcome"] == "abortive")]
    key = "seigo_han" if system is System.SEIGO else "han"
    return [
        Agari(
            win["winner"],
            win["from"],
            Han(yakuman=win["yakuman"], halves=int(2 * (win[key] or 0))),
            win["fu"],
            riichi,
            win["liable"],
            same_discard=index > 0,
        )
        for index, win in enumerate(hand["wins"])
    ]


def ledger_of(game, system):
    stakes = replace(DEFAULT_RULES.stakes(game["players"]), start=game["start_points"])
    setup = Setup(game["players"], Length(game["length"]), system, HouseRules(four=stakes, three=stakes))
    return fold(setup, [entry for hand in game["hands"] for entry in entries_of(hand, system)])


@pytest.fixture(scope="module")
def games(data_lines):
    return data_lines("games.jsonl")


@pytest.mark.parametrize(("system", "key"), [(System.CLASSIC, "deltas"), (System.SEIGO, "seigo_deltas")])
def test_every_hand_is_dealt_and_paid_as_recorded(games, system, key):
    for game in games:
        for hand, step in zip(game["hands"], ledger_of(game, system).steps, strict=True):
            before = step.before
            assert (f"{'ESWN'[before.wind]}{before.dealer + 1}", before.honba, before.sticks, list(step.changes)) == (
                hand["round"],
                hand["honba"],
                hand["sticks"],
                hand[key],
            ), game["id"]


def test_games_end_where_tenhou_ended_them(games):
    for game in games:
        ledger = ledger_of(game, System.CLASSIC)
        assert ledger.ending, game["id"]
        assert (ledger.first_ending is None) == (game["id"] != PLAYS_ON_PAST_THE_RULE), game["id"]
        assert [standing.points for standing in ledger.standings] == game["final_points"], game["id"]
