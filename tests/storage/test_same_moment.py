import asyncio

from bot.console.local import local_bot
from bot.console.member import Member
from bot.services.hub import Services
from tests.support.logs import mjlog


async def test_a_whole_table_can_send_its_log_at_once(database_url, tmp_path):
    (tmp_path / "game.mjlog").write_bytes(mjlog())
    async with local_bot(Services(database_url)) as discord:
        members = [Member(discord).but(name=f"Member{number}") for number in range(8)]
        for _ in range(3):
            replies = await asyncio.gather(*[each.ask(f"/log file:{tmp_path}/game.mjlog") for each in members])
            assert [reply.text for reply in replies if reply.refused] == []
