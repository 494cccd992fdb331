"""A club's history, rankings and statistics, by its own calendar."""

import time
from collections import defaultdict
from datetime import date, datetime
from zoneinfo import ZoneInfo

from bot.errors import Refusal
from bot.game.people import Person
from bot.game.record import Game
from bot.game.season import Order, Ranking, Results, Scope, Stats, Summary, ranked
from bot.game.sheet import Status
from bot.notation.roster import Roster
from bot.services.clubs import Clubs
from bot.services.export import Export, Format, export
from bot.services.people import roster_of
from bot.storage import records as stored
from bot.storage.database import Database
from bot.storage.games import load_game
from bot.storage.people import load_aliases
from bot.storage.records import Selection

HISTORY_PAGE = 8
UNFINISHED_SHOWN = 5
CHARTED_GAMES = 100


class Records:
    def __init__(self, database: Database, clubs: Clubs) -> None:
        self._database, self._clubs = database, clubs
        self._exporting: set[int] = set()

    def zone(self, guild_id: int | None) -> ZoneInfo:
        return ZoneInfo(self._clubs.of(guild_id).time_zone)

    def today(self, guild_id: int) -> date:
        return datetime.fromtimestamp(time.time(), self.zone(guild_id)).date()

    async def select(self, guild_id: int, scope: Scope) -> Selection:
        def midnight(day: int) -> int:
            return int(datetime.fromordinal(day).replace(tzinfo=self.zone(guild_id)).timestamp())

        person, (first, last) = None, scope.days
        if scope.person is not None and scope.person > 0:
            person = Person("", "", scope.person)
        elif scope.person is not None and not (
            person := (await roster_of(self._database, guild_id)).by_id(scope.person)
        ):
            raise Refusal("guest_gone")
        return Selection(guild_id, first and midnight(first), last and midnight(last + 1), scope.players, person)

    async def history(self, guild_id: int, scope: Scope, page: int) -> tuple[list[Summary], int]:
        """Void games are listed too, so that a manager can restore one."""
        selection, statuses = await self.select(guild_id, scope), (Status.FINISHED, Status.VOID)
        return await self._database.read(stored.list_games, selection, statuses, page, HISTORY_PAGE)

    async def game(self, guild_id: int, game_id: int) -> Game:
        if game := await self._database.read(load_game, guild_id, game_id):
            return game
        raise Refusal("game_unknown", id=game_id)

    async def export(self, guild_id: int, scope: Scope, kind: Format, most_bytes: int) -> Export:
        """One at a time in each server."""
        if guild_id in self._exporting:
            raise Refusal("export_running")
        self._exporting.add(guild_id)
        try:
            return await export(
                self._database, await self.select(guild_id, scope), kind, self.zone(guild_id), most_bytes
            )
        finally:
            self._exporting.discard(guild_id)

    async def ranking(self, guild_id: int, scope: Scope, order: Order, fewest_games: int) -> Ranking:
        scope, selection, entrants = await self._entrants(guild_id, scope)
        ranks = ranked([each for each in entrants if each[1].games >= fewest_games], order)
        short = sorted((each for each in entrants if each[1].games < fewest_games), key=lambda each: -each[1].games)
        statuses = (Status.OPEN, Status.ABANDONED)
        unfinished = await self._database.read(stored.list_games, selection, statuses, 0, UNFINISHED_SHOWN)
        return Ranking(scope, ranks, short, *unfinished)

    async def stats(self, guild_id: int, scope: Scope) -> Stats | Scope:
        """For the scope's person. With no games, only the scope that was searched."""
        scope, selection, entrants = await self._entrants(guild_id, scope)
        if not entrants:
            return scope
        return Stats(scope, *entrants[0], *await self._database.read(stored.play_of, selection, CHARTED_GAMES))

    async def _entrants(self, guild_id: int, scope: Scope) -> tuple[Scope, Selection, list[tuple[Person, Results]]]:
        """Three- and four-player games are never added up. Left open, it is the club's size unless that has none."""
        selection, usual = await self.select(guild_id, scope), self._clubs.of(guild_id).players
        sizes = [scope.players] if scope.players else [usual, 3 + 4 - usual]
        for players in sizes:
            if rows := await self._database.read(stored.results_by_name, selection._replace(players=players)):
                break
        else:
            players = sizes[0]
        roster = Roster([player for player, _ in rows], await self._database.read(load_aliases, guild_id))
        whose = {(name, person.member_id): person for person in roster.people for name in person.spellings}
        parts = defaultdict(list)
        for player, results in rows:
            if player in whose:
                parts[whose[player]].append(results)
        entrants = [(person, Results.added(each)) for person, each in parts.items()]
        return scope._replace(players=players), selection._replace(players=players), entrants
