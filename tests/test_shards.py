"""Two processes, each with a shard of its own, on one database."""

import asyncio
from contextlib import AsyncExitStack

from tests.load.club import adjustment, adjustments_in, new_table, stored_games
from tests.support.games import play, points
from tests.support.processes import running


async def test_two_shards_share_a_database_and_can_take_over_from_each_other(stand_in, database_url, tmp_path):
    stand_in.gateway.shard_count, stand_in.answer_seconds = 2, 30

    def shard(number):
        settings = {"SEIGO_SHARD_COUNT": "2", "SEIGO_SHARD_IDS": f"[{number}]", "SEIGO_DATABASE_URL": database_url}
        return running(stand_in, tmp_path, shard=number, **settings)

    async with AsyncExitStack() as stack:
        processes = await asyncio.gather(*[stack.enter_async_context(shard(number)) for number in (0, 1)])
        tables = [await new_table(stand_in, server=(1000 + number) << 22) for number in (0, 1)]
        await asyncio.gather(*[play(table, *map(adjustment, range(1, 11))) for table in tables])
        processes[1].kill()
        await play(tables[0], adjustment(11))
        await stack.enter_async_context(shard(1))
        assert points(await play(tables[1], adjustment(11))) == [25_300, 24_700, 25_000, 25_000]
    assert sorted(each["shard"] for each in stand_in.gateway.identifies) == [[0, 2], [1, 2], [1, 2]]
    assert [adjustments_in(game) for game in await stored_games(database_url)] == [[*range(1, 12)]] * 2
