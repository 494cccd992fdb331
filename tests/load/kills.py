"""The bot is killed at random moments while tables enter hands: no answered entry is lost, and none is doubled.

python -m tests.load.kills [KILLS]

An entry that got no answer is either delivered again, as Discord may do, or typed again, as its member would.
"""

import asyncio
import random
import sys
import tempfile
from collections import Counter

from bot.console.member import Member
from bot.console.payloads import Seat, snowflake
from bot.console.server import StandIn
from tests.load.club import adjustment, adjustments_in, stored_games
from tests.support.games import START
from tests.support.processes import running

TABLES, ENTRIES = 8, 40


class Table:
    def __init__(self, discord, tally, chance):
        self.member = Member(discord, Seat("Aki", server=snowflake(), channel=snowflake()))
        self.tally, self.chance = tally, chance
        self.answered = {}  # each channel's entries
        self.line = self.event = None  # sent, and not yet answered

    async def play(self):
        await self.recover()
        while True:
            numbers = self.answered.get(self.member.seat.channel)
            if numbers is None or len(numbers) == ENTRIES:
                self.member, self.line = self.member.but(channel=snowflake()), START
            else:
                self.line = adjustment(len(numbers) + 1)
            reply = await self.enter(self.member.command_event(self.line))
            assert not reply.refused, reply.text

    async def recover(self):
        if self.line is None:
            return
        exchange = self.member.discord.exchanges.get(self.event["token"])
        if exchange and exchange.messages:
            self.note_answer()
        elif self.chance.random() < 0.5:
            self.tally["delivered again"] += 1
            self.member.discord.exchanges.pop(self.event["token"], None)
            await self.enter(self.event)
        else:
            self.tally["typed again"] += 1
            reply = await self.enter(self.member.command_event(self.line))
            self.tally["of those, told it was already recorded"] += reply.private

    async def enter(self, event):
        self.event = event
        reply = (await self.member.send(event)).message
        self.note_answer()
        return reply

    def note_answer(self):
        numbers = self.answered.setdefault(self.member.seat.channel, [])
        if self.line != START:
            numbers.append(len(numbers) + 1)
            self.tally["answered entries"] += 1
        self.line = None


async def kill_and_count(folder, kills):
    chance, tally = random.Random(8), Counter(kills=kills)
    async with StandIn().serving() as discord:
        discord.answer_seconds = 30
        tables = [Table(discord, tally, chance) for _ in range(TABLES)]
        for _ in range(kills):
            async with running(discord, folder, SEIGO_LOG_LEVEL="warning"):  # which ends in kill -9
                playing = [asyncio.create_task(table.play()) for table in tables]
                ended, _ = await asyncio.wait(playing, timeout=chance.uniform(0.02, 0.6))
                for task in playing:
                    task.cancel()
            assert not ended, [task.exception() for task in ended]
        async with running(discord, folder, SEIGO_LOG_LEVEL="warning"):
            await asyncio.gather(*[table.recover() for table in tables])
    stored = {
        game.channel_id: Counter(adjustments_in(game)) for game in await stored_games(f"sqlite:///{folder}/bot.db")
    }
    for table in tables:
        for channel, numbers in table.answered.items():
            tally["lost"] += (Counter(numbers) - stored[channel]).total()
            tally["doubled"] += (stored[channel] - Counter(numbers)).total()
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        counted = asyncio.run(kill_and_count(scratch, int(sys.argv[1]) if sys.argv[1:] else 100))
    print(*[f"{name}: {count:,}" for name, count in counted.items()], sep="\n")
    sys.exit(bool(counted["lost"] or counted["doubled"]))
