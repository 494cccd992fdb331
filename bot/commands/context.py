"""Who an interaction comes from, and the services that answer it."""

from typing import Any

import discord

from bot.errors import Language
from bot.presenters.catalogue import Text, catalogue
from bot.services.asker import Asker
from bot.services.hub import Services

Interaction = discord.Interaction[Any]


def services_of(interaction: Interaction) -> Services:
    services: Services = interaction.client.services
    return services


def asker_of(interaction: Interaction) -> tuple[Asker, Text]:
    """The asker, and the catalogue in their language."""
    guild_id, channel_id = interaction.guild_id, interaction.channel_id or 0
    around = services_of(interaction).surroundings(guild_id, channel_id)
    language = around.language or (Language.JA if interaction.locale is discord.Locale.japanese else Language.EN)
    asker = Asker(interaction.user.id, guild_id, channel_id, language, around.players, around.rules)
    return asker, catalogue(language)
