"""The buttons that start another game: a rematch, and a second table's thread."""

import discord

from bot.commands.context import Interaction, actor_of, games_of, services_of, text_of
from bot.commands.deadline import defer
from bot.commands.respond import announce, ask, post, replace
from bot.commands.router import handles
from bot.errors import Refusal
from bot.game.record import Game
from bot.game.sheet import Player
from bot.presenters.game.actions import OpenTable, Rematch
from bot.presenters.game.scoreboard import present_scoreboard
from bot.presenters.game.seating import ask_seat, offered_players, present_started, thread_name
from bot.services.games import Actor, TableTaken, check_member

ARCHIVE_AFTER_MINUTES = 1440


@handles(Rematch)
async def rematch(interaction: Interaction, press: Rematch) -> None:
    actor, games, t = actor_of(interaction), games_of(interaction), text_of(interaction)
    last = await games.by_id(actor.guild_id, press.game_id)
    check_member(actor, last)
    if games.open_in(actor.guild_id, actor.channel_id):
        raise TableTaken
    unseated = [seat for seat in range(last.setup.players) if seat not in press.order]
    if len(unseated) > 1:
        await ask(interaction, ask_seat(t, last, press.order))
        return
    club, old = services_of(interaction).clubs.of(actor.guild_id), last.setup
    players = [last.players[seat] for seat in (*press.order, *unseated)]
    game = await games.start(actor, club.setup(old.players, old.length, old.system, old.preset), players)
    await announce(interaction, present_scoreboard(t, game), lambda: present_started(t, game))


@handles(OpenTable)
async def open_table(interaction: Interaction, table: OpenTable) -> None:
    assert interaction.message
    actor, games, t = actor_of(interaction), games_of(interaction), text_of(interaction)
    players = offered_players(table, interaction.message.embeds[0].footer.text or "")
    setup = (
        services_of(interaction).clubs.of(actor.guild_id).setup(len(players), table.length, table.system, table.preset)
    )
    await defer(interaction)
    actor = actor._replace(interaction_id=interaction.message.id)  # every tap on one offer is the same request
    async with games.turns.take(actor.interaction_id):
        game = _other_table(games.all_open(), actor, players)
        if game and game.interaction_id != actor.interaction_id:
            raise Refusal("players_at_another_table", channel=game.channel_id)
        if is_new := game is None:
            thread_id = await _start_thread(interaction, thread_name(t, players))
            game = await games.start(actor._replace(channel_id=thread_id), setup, players)
    assert game
    await replace(interaction, present_started(t, game))
    if is_new:
        await post(interaction, game.channel_id, present_scoreboard(t, game))


def _other_table(games: list[Game], actor: Actor, players: list[Player]) -> Game | None:
    elsewhere = (game for game in games if game.guild_id == actor.guild_id and game.channel_id != actor.channel_id)
    return next((game for game in elsewhere if set(game.players) == set(players)), None)


async def _start_thread(interaction: Interaction, name: str) -> int:
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
    try:
        thread = await interaction.client.http.start_thread_without_message(
            parent_id,
            name=name,
            auto_archive_duration=ARCHIVE_AFTER_MINUTES,
            type=discord.ChannelType.public_thread.value,
        )
    except discord.HTTPException:
        raise Refusal("thread_not_made") from None
    return int(thread["id"])
