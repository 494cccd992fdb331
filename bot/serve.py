"""`seigo-bot run`: stay connected to Discord until told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable

import aiohttp
import discord

from bot.client import SeigoBot
from bot.config import Settings
from bot.errors import SetupError
from bot.services.hub import Services

log = logging.getLogger(__name__)

AUTHENTICATION_FAILED = 4004
_REJECTED = "Discord rejected the token. Reset it under Bot in the developer portal, and set DISCORD_TOKEN again."


class RedactingFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self.token, "<token>")


def serve(settings: Settings) -> None:
    token = settings.token.get_secret_value().strip()
    if not token:
        raise SetupError("No token. Set DISCORD_TOKEN, or put token in config.toml.")
    if not (token.isascii() and token.isprintable()):
        raise SetupError("The token has characters that no token has. Copy it from the developer portal again.")
    _start_logging(settings, token)
    with asyncio.Runner(loop_factory=_loop_factory()) as runner:
        runner.run(_run_until_stopped(settings, token))


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop] | None:
    if sys.platform == "win32":
        return None
    import uvloop

    return uvloop.new_event_loop


def _start_logging(settings: Settings, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    # Only our own loggers get chattier: the libraries' debug lines hold interaction tokens and members' text.
    logging.getLogger("bot").setLevel(settings.log_level.upper())


async def _run_until_stopped(settings: Settings, token: str) -> None:
    bot = SeigoBot(Services(settings.database_url), shard_count=settings.shard_count, shard_ids=settings.shard_ids)
    gc.freeze()  # what is loaded by now stays, so collections need not walk it
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with bot:
        connection, stopping = asyncio.create_task(_connect(bot, token)), asyncio.create_task(stop.wait())
        await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
        await bot.close()
        connection.cancel()
    log.info("Stopped")


async def _connect(bot: SeigoBot, token: str) -> None:
    try:
        await bot.start(token)
    except discord.LoginFailure:
        raise SetupError(_REJECTED) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection for good (code {error.code})."
        raise SetupError(_REJECTED if error.code == AUTHENTICATION_FAILED else closed) from None
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError) as error:
        raise SetupError(f"Cannot start on Discord: {' '.join(str(error).split())[:300]}") from None
