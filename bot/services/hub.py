"""Every service, started and closed together."""

from bot.services.asker import Surroundings


class Services:
    def __init__(self, database_url: str) -> None:
        self.database_url = database_url

    async def start(self) -> None:
        pass

    async def close(self) -> None:
        pass

    def surroundings(self, guild_id: int | None, channel_id: int) -> Surroundings:
        """Answered from memory, so that a calculator never waits for the database."""
        return Surroundings()
