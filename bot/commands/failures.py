"""The one error policy, for commands, buttons and modals alike."""

import logging

import aiohttp
import discord
from discord import app_commands

from bot.commands.context import Interaction, asker_of
from bot.commands.respond import send
from bot.errors import Refusal
from bot.presenters.refusals import present_apology, present_refusal

log = logging.getLogger(__name__)

ALREADY_ANSWERED = 40060
EXPIRED = 10062


async def report(interaction: Interaction, error: BaseException) -> None:
    """Show a refusal its cause. Log anything else, and apologise."""
    if isinstance(error, app_commands.AppCommandError) and error.__cause__:
        error = error.__cause__
    if _cannot_be_answered(error):
        return
    _, t = asker_of(interaction)
    command = interaction.command.qualified_name if interaction.command else None
    if isinstance(error, Refusal):
        reply = present_refusal(t, error, command and command.replace(" ", "."))
    else:
        log.error("%s failed", f"/{command}" if command else "A button", exc_info=error)
        reply = present_apology(t)
    try:
        await send(interaction, reply, private=True)
    except (discord.HTTPException, aiohttp.ClientError, OSError) as second:
        if not _cannot_be_answered(second):
            log.warning("Discord did not take the reply to a failed interaction: %s", type(second).__name__)


def _cannot_be_answered(error: BaseException) -> bool:
    code = error.code if isinstance(error, discord.HTTPException) else None
    if code == EXPIRED:
        log.warning("An interaction expired before it was answered")
    return code in (ALREADY_ANSWERED, EXPIRED)
