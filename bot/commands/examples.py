"""The command that a refusal offers in place of the one that was typed."""

import re
from collections.abc import Mapping
from typing import Any

from discord import AppCommandOptionType as Type

from bot.commands.context import Interaction, services_of
from bot.commands.members import resolved_names
from bot.errors import Refusal
from bot.notation.text import fold
from bot.presenters.catalogue import Text

MAX_LENGTH = 1000  # it has to fit a field
EXAMPLE_NAMES = ("Aki", "Ben", "Chie")


def example_for(interaction: Interaction, t: Text, refusal: Refusal) -> str | None:
    """Never the command that was just refused."""
    if interaction.command is None:
        return _recast(interaction, refusal.example)
    data: Any = interaction.data
    name, typed = interaction.command.qualified_name, _typed_options(data)
    fixed = _line(name, {**typed, **refusal.fix(typed)}) if refusal.fix else None
    usual = t.messages.get(f"command.{name.replace(' ', '.')}.example")
    refused = _words(_line(name, typed), data)
    stock = [_recast(interaction, each) for each in (refusal.example, usual)]
    offers = (each for each in (fixed, *stock) if each and len(each) <= MAX_LENGTH)
    return next((each for each in offers if _words(each, data) != refused), None)


def _recast(interaction: Interaction, example: str | None) -> str | None:
    """The players of the channel's game take the parts in an example of an entry."""
    game = services_of(interaction).games.open_in(interaction.guild_id, interaction.channel_id or 0)
    if not (game and example and example.startswith("/game ")) or example.startswith("/game start"):
        return example
    cast = {part: player.name for part, player in zip(EXAMPLE_NAMES, game.players, strict=False)}
    return re.sub("|".join(cast), lambda match: cast[match[0]], example)


def _typed_options(data: Any) -> dict[str, str]:
    options = data.get("options", [])
    if options and options[0]["type"] in (Type.subcommand.value, Type.subcommand_group.value):
        return _typed_options(data | {"options": options[0].get("options", [])})
    return {option["name"]: _as_typed(Type(option["type"]), option["value"], data) for option in options}


def _as_typed(kind: Type, value: object, data: Any) -> str:
    if kind is Type.attachment:
        return str(data["resolved"]["attachments"][value]["filename"])
    if kind is Type.user:
        return f"<@{value}>"
    return str(value).lower() if kind is Type.boolean else str(value)


def _line(command: str, options: Mapping[str, object]) -> str:
    parts = [f"{name}:{value}" for name, value in options.items() if value is not None]
    return " ".join(f"/{command} {' '.join(parts)}".split())


def _words(line: str, data: Any) -> list[str]:
    """The same for one command, whatever its options' order and spelling, and whether a mention is an id or a name."""
    for key, name in resolved_names(data).items():
        line = line.replace(f"<@{key}>", f"@{name}")
    return sorted(fold(line).split())
