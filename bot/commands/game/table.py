"""What the score-keeping commands share: who is acting, and committing a change before showing it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import discord

from bot.commands import wire
from bot.commands.context import Interaction, asker_of, services_of
from bot.commands.deadline import UNDELIVERED
from bot.commands.failures import ALREADY_ANSWERED
from bot.commands.respond import replace, send
from bot.errors import Refusal
from bot.game.record import Game
from bot.game.sheet import Action, Player, Status
from bot.notation.players import mentioned, read_roster
from bot.presenters.catalogue import Text
from bot.presenters.game.result import present_result
from bot.presenters.game.scoreboard import present_change, present_outdated, present_receipt, present_scoreboard
from bot.presenters.reply import Reply
from bot.services.games import Actor, Games, Outdated
from bot.services.worker import in_background

P = ParamSpec("P")


def actor_of(interaction: Interaction) -> Actor:
    # Through a member's own install, the bot can be called in a server that never added it.
    if interaction.guild_id is None or (interaction.is_user_integration() and not interaction.is_guild_integration()):
        raise Refusal("servers_only")
    member, rights = Player(interaction.user.display_name, interaction.user.id), interaction.permissions
    is_manager = rights.manage_guild or rights.administrator
    return Actor(interaction.guild_id, interaction.channel_id or 0, member, is_manager, interaction.id)


def games_of(interaction: Interaction) -> Games:
    return services_of(interaction).games


def text_of(interaction: Interaction) -> Text:
    return asker_of(interaction)[1]


async def roster_of(interaction: Interaction, texts: Sequence[str]) -> tuple[Player, ...]:
    """Mentions do not show in titles or on buttons, so each member's display name is looked up now."""
    wanted = {member_id for text in texts for member_id in mentioned(text)[:1]}
    return read_roster(texts, await _display_names(interaction, wanted))


async def _display_names(interaction: Interaction, member_ids: Iterable[int]) -> dict[int, str]:
    data: Any = interaction.data
    resolved = data.get("resolved", {})
    names = {
        int(key): _display_name(resolved.get("members", {}).get(key, {}), user)
        for key, user in resolved.get("users", {}).items()
    }
    names[interaction.user.id] = interaction.user.display_name

    async def fetch(member_id: int) -> None:
        with suppress(discord.HTTPException, TimeoutError):
            member = await asyncio.wait_for(interaction.client.http.get_member(interaction.guild_id, member_id), 1)
            names[member_id] = _display_name(member, member["user"])

    if interaction.guild_id:
        await asyncio.gather(*[fetch(member_id) for member_id in member_ids if member_id not in names])
    return names


def _display_name(member: Any, user: Any) -> str:
    return str(member.get("nick") or user.get("global_name") or user["username"])


def tells_the_loser(
    handler: Callable[Concatenate[Interaction, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Any]:
    """When the game has moved on, the refusal comes with what was recorded and the scoreboard to go on from."""

    @wraps(handler)
    async def handle(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            await handler(interaction, *args, **kwargs)
        except Outdated as lost:
            await send(interaction, present_outdated(text_of(interaction), lost.game, lost.entry), private=True)

    return handle


def is_private_press(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def ask(interaction: Interaction, reply: Reply) -> None:
    """Each member enters a hand in a private message of their own, which changes in place."""
    await (replace(interaction, reply) if is_private_press(interaction) else send(interaction, reply, private=True))


async def announce(interaction: Interaction, reply: Reply, receipt: Callable[[], Reply] | None = None) -> None:
    """Show the table a stored change. Private buttons that made it give way to a receipt."""
    try:
        if receipt and is_private_press(interaction):
            await replace(interaction, receipt())
        await send(interaction, reply)
    except UNDELIVERED as error:
        if getattr(error, "code", None) == ALREADY_ANSWERED:
            raise
        # The member saw their command fail, and would enter the hand again.
        games_of(interaction).reply_was_lost(interaction.channel_id or 0)
        await post(interaction, interaction.channel_id or 0, reply)


async def post(interaction: Interaction, channel_id: int, reply: Reply) -> None:
    """An ordinary message about a stored change, which needs no live interaction."""
    channel = interaction.client.get_partial_messageable(channel_id)
    await channel.send(embeds=wire.embeds(reply), view=wire.View(reply.rows), files=wire.files(reply) or None)


async def show(t: Text, game: Game) -> Reply:
    if game.status is Status.FINISHED:
        return await in_background(present_result, t, game)
    return present_scoreboard(t, game)


async def commit(
    interaction: Interaction, before: Game, action: Action, version: int | None = None, notes: Sequence[str] = ()
) -> None:
    t = text_of(interaction)
    game = await games_of(interaction).change(actor_of(interaction), before.id, action, version)
    reply = await show(t, game) if game.status is Status.FINISHED else present_change(t, game, notes)
    await announce(interaction, reply, lambda: present_receipt(t, game))
