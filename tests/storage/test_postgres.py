"""A PostgreSQL server that goes silent or hangs up, played by a relay on loopback."""

import asyncio
from contextlib import suppress

import pytest
from sqlalchemy import make_url

from bot.errors import Refusal
from bot.game.club import Club
from bot.storage.clubs import load_clubs, save_club
from bot.storage.database import open_database
from bot.storage.migrations import UnusableDatabase


class Relay:
    """Passes no more answers on once the client has sent `silent_after`."""

    def __init__(self, url):
        self.url, self.silent_after, self.is_silent, self.writers = make_url(url), None, False, []

    async def serve(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection(self.url.host, self.url.port)
        self.writers += [to_client, to_server]
        await asyncio.gather(self.carry(from_client, to_server, True), self.carry(from_server, to_client, False))

    async def carry(self, reader, writer, is_question):
        with suppress(OSError):
            while data := await reader.read(65536):
                if is_question or not self.is_silent:
                    writer.write(data)
                self.is_silent |= is_question and self.silent_after is not None and self.silent_after in data
        if is_question or not self.is_silent:
            writer.close()

    def hang_up(self):
        for writer in self.writers:
            writer.close()


@pytest.fixture
async def relayed(postgres_url, monkeypatch):
    relay = Relay(postgres_url)
    async with await asyncio.start_server(relay.serve, "127.0.0.1", 0) as server:
        url = relay.url.set(host="127.0.0.1", port=server.sockets[0].getsockname()[1], query={"sslmode": "disable"})
        async with await open_database(url.render_as_string(hide_password=False)) as database:
            monkeypatch.setattr("bot.storage.database.HANG_SECONDS", 1)
            yield relay, database
        relay.hang_up()


@pytest.mark.parametrize(
    ("silent_after", "key", "stored"),
    [(b"", "not_recorded", []), (b"INSERT", "not_recorded", []), (b"COMMIT;", "maybe_recorded", [1])],
)
async def test_a_silent_server_is_given_up_on_and_found_again(relayed, silent_after, key, stored):
    relay, database = relayed
    relay.silent_after = silent_after
    async with asyncio.timeout(20):
        with pytest.raises(Refusal, match=key):
            await database.write(save_club, 1, Club())
        with pytest.raises(Refusal, match="storage_unreadable"):
            await database.read(load_clubs)
    relay.silent_after, relay.is_silent = None, False
    await database.write(save_club, 2, Club())
    assert sorted(await database.read(load_clubs)) == [*stored, 2]


async def test_a_restarted_server_goes_unnoticed(relayed):
    relay, database = relayed
    relay.hang_up()
    await database.write(save_club, 1, Club())
    assert list(await database.read(load_clubs)) == [1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"database": "no_such_club"}, "does not exist"), ({"query": {"sslmode": "sometimes"}}, "sslmode")],
)
async def test_a_wrong_url_names_the_cause_but_not_the_password(postgres_url, change, cause):
    url = make_url(postgres_url).set(**change)
    with pytest.raises(UnusableDatabase, match=cause) as raised:
        await open_database(url.render_as_string(hide_password=False))
    assert not url.password or url.password not in str(raised.value)
