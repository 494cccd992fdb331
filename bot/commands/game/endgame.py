"""`/need` and `/settle`, which also work from typed points, with no game."""

from collections.abc import Sequence
from typing import Annotated

from discord import app_commands

from bot.commands.context import Interaction, actor_of, asker_of, games_of, services_of, text_of
from bot.commands.game import hints
from bot.commands.members import players_named
from bot.commands.options import Between, HonbaOption, OneOf
from bot.commands.respond import announce, ask, send
from bot.commands.router import handles
from bot.errors import Refusal, setting
from bot.game.entries import NOBODY, Totals
from bot.game.setup import Position, Setup
from bot.game.sheet import Player
from bot.game.totals import checked_totals, misfits, read_back
from bot.notation.players import read_seat, read_seats
from bot.notation.scores import Scores, read_scores
from bot.presenters.game.actions import SaveTotals, ShowNeed
from bot.presenters.game.need import present_need
from bot.presenters.game.result import offered_totals, present_totals, totals_footer
from bot.presenters.logs.card import ask_if_entered
from bot.presenters.refusals import present_done
from bot.scoring.rules import Preset, System
from bot.services.games import LooksEntered

SticksOption = Annotated[int, Between("sticks", 0, 99)]
SystemOption = Annotated[System, OneOf(System)]


async def _players(interaction: Interaction, scores: Scores) -> tuple[Player, ...]:
    """Numbers alone are named for their starting seats."""
    t = text_of(interaction)
    return await players_named(
        interaction, scores.names or [t(f"game.unnamed.{seat}") for seat in range(len(scores.points))]
    )


@app_commands.command()
@app_commands.autocomplete(player=hints.player, dealer=hints.player, riichi=hints.players)
async def need(
    interaction: Interaction,
    player: str | None = None,
    scores: str | None = None,
    dealer: str | None = None,
    honba: HonbaOption | None = None,
    sticks: SticksOption | None = None,
    riichi: str | None = None,
    system: SystemOption | None = None,
) -> None:
    asker, t = asker_of(interaction)
    game = None if scores is not None else games_of(interaction).open_in(asker.guild_id, asker.channel_id)
    if game:
        if (dealer, honba, sticks, system) != (None,) * 4:
            raise Refusal("situation_needs_scores", fix=setting(dealer=None, honba=None, sticks=None, system=None))
        setup, now, players = game.setup, game.ledger.now, game.players
    elif scores is not None:
        typed = read_scores(scores)
        players = await _players(interaction, typed)
        setup = services_of(interaction).clubs.of(asker.guild_id).setup(len(players), system=system or System.SEIGO)
        deals_to_come = 0 if dealer is None else len(players) - 1 - read_seat(dealer, players)
        now = Position(read_back(setup, typed.points), setup.last_round - deals_to_come, honba or 0, sticks or 0)
    else:
        raise Refusal("need_scores")
    own = next((seat for seat, each in enumerate(players) if each.member_id == asker.user_id), None)
    seat = own if player is None else read_seat(player, players)
    reply = present_need(t, setup, now, players, seat, read_seats(riichi, players), game.id if game else None)
    await send(interaction, reply, private=True)


@handles(ShowNeed)
async def show_need(interaction: Interaction, press: ShowNeed) -> None:
    game = await games_of(interaction).latest(actor_of(interaction), press.game_id)
    seat = game.seat_of(interaction.user.id) if press.seat is None else press.seat
    await ask(
        interaction,
        present_need(text_of(interaction), game.setup, game.ledger.now, game.players, seat, NOBODY, game.id),
    )


@app_commands.command()
async def settle(
    interaction: Interaction,
    scores: str,
    save: bool = False,
    sticks: SticksOption = 0,
    system: SystemOption = System.SEIGO,
    preset: Annotated[Preset, OneOf(Preset)] | None = None,
    private: bool = False,
) -> None:
    asker, t = asker_of(interaction)
    services, typed = services_of(interaction), read_scores(scores)
    players = await _players(interaction, typed)
    setup = services.clubs.of(asker.guild_id).setup(len(players), system=system, preset=preset)
    totals = checked_totals(setup, typed.points, sticks)
    if not save:
        await send(interaction, present_totals(t, setup, players, typed.points, totals, None), private)
        return
    if not typed.names:
        raise Refusal("save_needs_names")
    _check_steps(setup, players, totals)
    try:
        saved = await services.games.save_totals(actor_of(interaction), setup, players, totals)
    except LooksEntered as doubt:
        anyway = SaveTotals(tuple(player.member_id for player in players), sticks, system, preset)
        zone, footer = services.records.zone(asker.guild_id), totals_footer(players, typed.points)
        await ask(interaction, ask_if_entered(t, anyway, doubt.game, zone, footer))
    else:
        await announce(interaction, present_totals(t, setup, players, typed.points, totals, saved))


@handles(SaveTotals)
async def save_anyway(interaction: Interaction, press: SaveTotals) -> None:
    assert interaction.message
    t, services, actor = text_of(interaction), services_of(interaction), actor_of(interaction)
    players, typed = offered_totals(press, interaction.message.embeds[0].footer.text or "")
    setup = services.clubs.of(actor.guild_id).setup(len(players), system=press.system, preset=press.preset)
    totals = checked_totals(setup, typed, press.sticks)  # the club's rules may have changed meanwhile
    _check_steps(setup, players, totals)
    actor = actor._replace(interaction_id=interaction.message.id)  # so that a double tap saves once
    saved = await services.games.save_totals(actor, setup, players, totals, even_if_entered=True)
    await announce(interaction, present_totals(t, setup, players, typed, totals, saved), lambda: present_done(t))


def _check_steps(setup: Setup, players: Sequence[Player], totals: Totals) -> None:
    """Totals that the system's payments cannot reach are not saved."""
    if odd := misfits(setup, totals.points):
        other = System.CLASSIC if setup.system is System.SEIGO else System.SEIGO
        names = [players[seat].name for seat in odd]
        raise Refusal(f"totals_not_{setup.system}", names=names, unit=setup.unit, fix=setting(system=other))
