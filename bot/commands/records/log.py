"""`/log`, and the buttons that save its game."""

import asyncio

import aiohttp
import discord
from discord import app_commands

from bot.commands.context import Interaction, actor_of, games_of, services_of, text_of
from bot.commands.members import players_named
from bot.commands.records.shared import roster_in
from bot.commands.respond import replace, replace_rows, send
from bot.commands.router import chosen, handles
from bot.errors import Refusal
from bot.game.people import Alias
from bot.game.record import Game
from bot.notation.logs.files import MAX_BYTES, directions, too_large
from bot.presenters.logs.card import ask_if_entered, present_log, present_saved, see_game
from bot.presenters.records.actions import PickMember, SaveLog
from bot.presenters.records.people import present_linked
from bot.presenters.reply import Reply
from bot.services.games import Actor, LooksEntered
from bot.services.worker import in_background, own_turn

DOWNLOAD_SECONDS = 20


@app_commands.command()
async def log(
    interaction: Interaction, file: discord.Attachment | None = None, link: str | None = None, private: bool = False
) -> None:
    if file is None:
        raise directions(link) if link else Refusal("log_needed")
    if link:
        raise Refusal("log_file_and_link")
    if file.size > MAX_BYTES:
        raise too_large()
    async with own_turn():
        reply = await _rescored(interaction, file)
    await send(interaction, reply, private)


async def _rescored(interaction: Interaction, file: discord.Attachment) -> Reply:
    try:
        data = await asyncio.wait_for(file.read(), DOWNLOAD_SECONDS)
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise Refusal("log_not_downloaded") from None
    services, actor = services_of(interaction), _in_club(interaction)
    game = await services.logs.rescore(data, file.filename, actor.guild_id if actor else None)
    offer = await services.logs.offer(actor, game) if actor and game.is_whole else None
    zone = services.records.zone(interaction.guild_id)
    return await in_background(present_log, text_of(interaction), game, offer, zone)


def _in_club(interaction: Interaction) -> Actor | None:
    try:
        return actor_of(interaction)
    except Refusal:
        return None


@handles(SaveLog)
async def save_log(interaction: Interaction, press: SaveLog) -> None:
    t, services, actor = text_of(interaction), services_of(interaction), actor_of(interaction)
    try:
        game = await services.logs.save(actor, press.fingerprint, press.even_if_entered)
    except LooksEntered as doubt:
        question = ask_if_entered(
            t, SaveLog(press.fingerprint, even_if_entered=True), doubt.game, services.records.zone(actor.guild_id)
        )
        await send(interaction, question, private=True)
        return
    await replace_rows(interaction, [see_game(t, game.id)])
    await send(interaction, await _saved(interaction, game))


@handles(PickMember)
async def pick_member(interaction: Interaction, press: PickMember) -> None:
    actor, games = actor_of(interaction), games_of(interaction)
    game = await games.by_id(actor.guild_id, press.game_id)
    [(name, member_id)] = await players_named(interaction, [f"<@{chosen(interaction)}>"])
    assert member_id
    linked = await services_of(interaction).people.match(actor, game, press.seat, Alias(member_id, name))
    reply = await _saved(interaction, await games.by_id(actor.guild_id, game.id))
    await replace(interaction, reply._replace(more_cards=[present_linked(text_of(interaction), linked).card]))


async def _saved(interaction: Interaction, game: Game) -> Reply:
    roster = await roster_in(interaction)
    members = [roster.member_name(player) if player.member_id else None for player in game.players]
    return present_saved(text_of(interaction), game, members, services_of(interaction).records.zone(game.guild_id))
