"""The Discord client: it connects, registers the commands, and hands each interaction to its handler."""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands

from bot.commands import registry
from bot.commands.context import Interaction
from bot.commands.failures import report
from bot.commands.router import route
from bot.services.hub import Services

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
DRAIN_SECONDS = 5
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)

# The bot has no voice features to warn about.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Tree(app_commands.CommandTree["SeigoBot"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        self.client.track(interaction)
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await report(interaction, error)


class SeigoBot(discord.AutoShardedClient):
    def __init__(self, services: Services, **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.services = services
        self.at_work: dict[int, asyncio.Task[Any]] = {}
        self.tree = Tree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
        )
        registry.add_commands(self.tree)

    async def setup_hook(self) -> None:
        assert self.application_id
        await self.services.start()
        await registry.register(self.tree, self.application_id)
        log.info("Invite the bot: %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS))

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _PRESSES:
            self.track(interaction)
            try:
                await route(interaction)
            except Exception as error:
                await report(interaction, error)

    def track(self, interaction: Interaction) -> None:
        """Note the running handler, so that closing can wait for its answer."""
        if task := asyncio.current_task():
            self.at_work[interaction.id] = task
            task.add_done_callback(lambda _: self.at_work.pop(interaction.id, None))

    async def close(self) -> None:
        if self.at_work:
            await asyncio.wait(self.at_work.values(), timeout=DRAIN_SECONDS)
        await super().close()
        await self.services.close()
