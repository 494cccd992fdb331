"""One router for every button, menu and modal: decode the action, and call its handler."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.commands.context import Interaction
from bot.commands.wire import MENU_OF_ACTIONS
from bot.presenters.actions import Action, unpack

A = TypeVar("A", bound=Action)
Handler = Callable[[Interaction, A], Awaitable[None]]

_HANDLERS: dict[type[Action], Handler[Any]] = {}


def handles(kind: type[A]) -> Callable[[Handler[A]], Handler[A]]:
    def register(handler: Handler[A]) -> Handler[A]:
        _HANDLERS[kind] = handler
        return handler

    return register


async def route(interaction: Interaction) -> None:
    custom_id = _data(interaction)["custom_id"]
    action = unpack(chosen(interaction) if custom_id.partition("#")[0] == MENU_OF_ACTIONS else custom_id)
    await _HANDLERS[type(action)](interaction, action)


def chosen(interaction: Interaction) -> str:
    """The value picked in a menu."""
    return str(_data(interaction)["values"][0])


def typed(interaction: Interaction) -> list[str]:
    """What was typed in each box of a form."""
    return [row["components"][0].get("value") or "" for row in _data(interaction)["components"]]


def _data(interaction: Interaction) -> Any:
    return interaction.data
