"""Finding the slash commands, describing them in both languages, and registering them when they change."""

import logging
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

import bot.commands
from bot.commands.wire import Json
from bot.phrases import Language
from bot.presenters.catalogue import catalogue

log = logging.getLogger(__name__)


# What Discord adds to a definition when it stores it.
_ASSIGNED = {"id", "application_id", "guild_id", "version", "default_permission", "dm_permission"}
_SUBCOMMANDS = (discord.AppCommandOptionType.subcommand.value, discord.AppCommandOptionType.subcommand_group.value)


def add_commands(tree: app_commands.CommandTree[Any]) -> None:
    """Add every top-level command and group in this package. Importing a module registers its button handlers."""
    for found in walk_packages(bot.commands.__path__, "bot.commands."):
        for value in vars(import_module(found.name)).values():
            if isinstance(value, app_commands.Command | app_commands.Group) and value.parent is None:
                tree.add_command(value, override=True)


def definitions(tree: app_commands.CommandTree[Any]) -> list[Json]:
    return [_described(command.to_dict(tree), f"command.{command.name}") for command in tree.get_commands()]


async def register(tree: app_commands.CommandTree[Any], application_id: int) -> None:
    """Discord limits how often commands are created, so upload them only when they differ from what it has."""
    http, wanted = tree.client.http, definitions(tree)
    route = Route("GET", "/applications/{application_id}/commands", application_id=application_id)
    stored = await http.request(route, params={"with_localizations": "true"})
    if _by_name(stored) != _by_name(wanted):
        await http.bulk_upsert_global_commands(application_id, wanted)
        log.info("Registered %d commands", len(wanted))


def _described(definition: Json, key: str) -> Json:
    """A command's words are `command.<name>.description`. An option's are `command.<name>.option.<option>`, or else
    the shared `option.<option>`."""
    options = [
        _described(option, f"{key}.{option['name']}")
        if option["type"] in _SUBCOMMANDS
        else option | _words(f"{key}.option.{option['name']}", f"option.{option['name']}")
        for option in definition["options"]
    ]
    return definition | _words(f"{key}.description") | {"options": options}


def _words(key: str, shared: str | None = None) -> Json:
    english, japanese = catalogue(Language.EN), catalogue(Language.JA)
    if shared and key not in english.messages:
        key = shared
    return {"description": english(key), "description_localizations": {"ja": japanese(key)}}


def _by_name(commands: list[Json]) -> Json:
    return {command["name"]: _essence(command) for command in commands}


def _essence(value: Any) -> Any:
    """Discord leaves out what is empty or false, returns some numbers as strings, and orders lists of numbers anew."""
    if isinstance(value, dict):
        return {
            name: _essence(each)
            for name, each in value.items()
            if name not in _ASSIGNED
            and not name.endswith("_localized")
            and each not in (None, [], {})
            and each is not False
        }
    if isinstance(value, list):
        return sorted(value) if all(isinstance(each, int) for each in value) else [_essence(each) for each in value]
    return str(value)
