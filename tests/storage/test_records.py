"""The records' SQL and services, on each database."""

import io
import json
from datetime import date
from zipfile import ZipFile

import pytest

from bot.console.payloads import snowflake
from bot.errors import Refusal
from bot.game.entries import Totals
from bot.game.people import Alias
from bot.game.season import Days, Order, Period, Scope
from bot.game.setup import Setup
from bot.game.sheet import Player
from bot.notation.dates import read_days
from bot.services.export import Format, as_text
from bot.services.games import Actor, LooksEntered
from bot.services.hub import Services
from tests.support.logs import SEIGO, mjlog

GUILD, AKI, BEN = 2**62, Player("Aki", 2**62 + 1), Alias(2**62 + 2, "Ben")


def aki():
    return Actor(GUILD, 5, AKI, True, snowflake())


@pytest.fixture
async def club(database_url):
    """One game by its points, and the same game as a log."""
    services = Services(database_url)
    await services.start()
    await services.games.save_totals(aki(), Setup(), [AKI, *map(Player, ["ベン", "C", "D"])], Totals(tuple(SEIGO)))
    offer = await services.logs.offer(aki(), await services.logs.rescore(mjlog(), "", GUILD))
    with pytest.raises(LooksEntered):
        await services.logs.save(aki(), offer.fingerprint, False)
    await services.logs.save(aki(), offer.fingerprint, True)
    yield services
    await services.close()


async def totals(club):
    ranking = await club.records.ranking(GUILD, Scope(), Order.TOTAL, 2)
    return [(each.person.name, each.person.member_id, each.results.settlement) for each in ranking.ranks]


async def test_ranking_linking_and_forgetting(club):
    assert (await club.people.link(aki(), "べん", BEN)).games == 2
    assert await totals(club) == [("Aki", AKI.member_id, 13600), ("Ben", BEN.member_id, -3100)]
    stats = await club.records.stats(GUILD, Scope(person=BEN.member_id))
    assert (stats.results.places, tuple(stats.counts), len(stats.recent)) == ((0, 0, 2, 0), (4, 1, 0, 1, 3), 2)
    assert (await club.records.history(GUILD, Scope(read_days("2020", None), 4, BEN.member_id), 9))[1] == 2
    assert await club.people.forget_member(AKI, None) == 2
    assert (await club.people.unlink(aki(), "べん"))[1] == 2
    assert [each[1:] for each in await totals(club)] == [(None, -3100)]


async def test_an_export_is_zipped_or_refused_to_fit(club):
    whole = await club.records.export(GUILD, Scope(), Format.JSON, 10**6)
    assert [game["source"] for game in json.loads(whole.data)["games"]] == ["settle", "log"]
    zipped = await club.records.export(GUILD, Scope(), Format.JSON, len(whole.data) - 1)
    assert ZipFile(io.BytesIO(zipped.data)).read(whole.name) == whole.data
    with pytest.raises(Refusal, match="export_too_large"):
        await club.records.export(GUILD, Scope(), Format.CSV, 100)


@pytest.mark.parametrize(
    "name",
    ["=A1", "+1", "-x", "@a", "＝A1", "007", "1-2", "1E5", "TRUE", "Mar-1", "R5.4.1", "令和5年4月1日", "(1)", "１２"],
)
def test_a_name_that_excel_would_read_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Aki", "山田", "Mark", "May", "R2D2", "Trueman"])
def test_other_names_are_left_alone(name):
    assert as_text(name) == name


@pytest.mark.parametrize(
    ("days", "first", "last"),
    [
        (Days.of(Period.THIS_MONTH, date(2028, 2, 10)), "2028-02-01", "2028-02-29"),
        (Days.of(Period.LAST_MONTH, date(2027, 1, 31)), "2026-12-01", "2026-12-31"),
        (Days.of(Period.THIS_YEAR, date(2027, 1, 1)), "2027-01-01", "2027-12-31"),
        (read_days("２０２６／４／１", "2026年9月"), "2026-04-01", "2026-09-30"),
        (read_days("20260401", "2026"), "2026-04-01", "2026-12-31"),
    ],
)
def test_periods(days, first, last):
    assert [date.fromordinal(day).isoformat() for day in days] == [first, last]
