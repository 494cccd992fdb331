"""`/game` and its subcommands."""

import re
from typing import Annotated, Literal

from discord import app_commands

from bot.commands.context import Interaction, actor_of, games_of, services_of, text_of
from bot.commands.game import hints
from bot.commands.game.committing import commit, show, tells_the_loser
from bot.commands.game.wins import advance_by_text
from bot.commands.members import players_named
from bot.commands.options import Between, OneOf, for_clubs
from bot.commands.respond import announce, send
from bot.errors import Refusal
from bot.game.draft import Slot
from bot.game.entries import NOBODY, Chombo, Draw, Transfer
from bot.game.record import Game
from bot.game.setup import Length
from bot.game.sheet import Add, Close, Status, Undo
from bot.notation.players import name_key, read_discarder, read_seat, read_seats
from bot.presenters.game.actions import EnterWin
from bot.presenters.game.editing import hand_labels, present_hand, present_hands
from bot.presenters.game.scoreboard import present_scoreboard
from bot.presenters.game.seating import offer_thread
from bot.scoring.rules import Preset, System
from bot.services.games import TableTaken

MAX_TRANSFER = 1_000_000
TRANSFER_UNIT = 50

game = for_clubs(app_commands.Group(name="game", description="…"))


async def _playing(interaction: Interaction) -> Game:
    return await games_of(interaction).to_change(actor_of(interaction))


@game.command()
async def start(
    interaction: Interaction,
    east: str,
    south: str,
    west: str,
    north: str | None = None,
    length: Annotated[Length, OneOf(Length)] = Length.SOUTH,
    system: Annotated[System, OneOf(System)] = System.SEIGO,
    preset: Annotated[Preset, OneOf(Preset)] | None = None,
) -> None:
    actor, t = actor_of(interaction), text_of(interaction)
    players = await players_named(interaction, [name for name in (east, south, west, north) if name is not None])
    setup = services_of(interaction).clubs.of(actor.guild_id).setup(len(players), length, system, preset)
    try:
        started = await games_of(interaction).start(actor, setup, players)
    except TableTaken:
        await send(interaction, offer_thread(t, setup, players), private=True)
    else:
        await announce(interaction, present_scoreboard(t, started))


@game.command()
@app_commands.rename(source="from")
@app_commands.autocomplete(
    winner=hints.player, source=hints.discarder, han=hints.han, riichi=hints.players, liable=hints.player
)
@tells_the_loser
async def win(
    interaction: Interaction,
    winner: str,
    source: str,
    han: str,
    fu: int | None = None,
    riichi: str | None = None,
    liable: str | None = None,
    same_discard: bool = False,
) -> None:
    playing = await _playing(interaction)
    players = playing.players
    seat, discarder = read_seat(winner, players), read_discarder(source, players)
    liable_seat = None if liable is None else read_seat(liable, players)
    if seat in (discarder, liable_seat):
        raise Refusal("winner_is_discarder" if seat == discarder else "winner_is_liable")
    if same_discard:
        playing.ledger.rons_beside(seat, discarder)
    draft = EnterWin(
        Slot(playing.mark),
        winner=seat,
        discarder=seat if discarder is None else discarder,
        riichi=read_seats(riichi, players),
        fu=fu,
        from_screen=False,
        liable=seat if liable_seat is None else liable_seat,
        same_discard=same_discard,
    )
    await advance_by_text(interaction, playing, draft, han, typed=True)


@game.command()
@app_commands.autocomplete(tenpai=hints.players, riichi=hints.players, nagashi=hints.players)
@tells_the_loser
async def draw(
    interaction: Interaction,
    kind: Literal["exhaustive", "abortive"] = "exhaustive",
    tenpai: str | None = None,
    riichi: str | None = None,
    nagashi: str | None = None,
) -> None:
    playing, abortive = await _playing(interaction), kind == "abortive"
    ready, declared, mangan = (read_seats(text, playing.players) for text in (tenpai, riichi, nagashi))
    ready |= NOBODY if abortive else declared  # a riichi hand is tenpai
    await commit(interaction, playing, Add((Draw(ready, declared, mangan, abortive),)))


@game.command()
@app_commands.autocomplete(player=hints.player)
@tells_the_loser
async def chombo(interaction: Interaction, player: str) -> None:
    playing = await _playing(interaction)
    await commit(interaction, playing, Add((Chombo(read_seat(player, playing.players)),)))


@game.command()
@app_commands.autocomplete(player=hints.player, to=hints.player)
@tells_the_loser
async def adjust(
    interaction: Interaction, player: str, to: str, points: Annotated[int, Between("points", 1, MAX_TRANSFER)]
) -> None:
    playing = await _playing(interaction)
    if points % TRANSFER_UNIT:
        raise Refusal("points_unit", points=points, unit=TRANSFER_UNIT)
    transfer = Transfer(read_seat(player, playing.players), read_seat(to, playing.players), points)
    await commit(interaction, playing, Add((transfer,)))


@game.command()
async def undo(interaction: Interaction) -> None:
    await commit(interaction, await games_of(interaction).latest(actor_of(interaction)), Undo())


@game.command()
@app_commands.autocomplete(hand=hints.hand)
async def edit(interaction: Interaction, hand: str | None = None) -> None:
    playing, t = await _playing(interaction), text_of(interaction)
    if not playing.ledger.steps:
        raise Refusal("no_hands_yet")
    if hand is None:
        await send(interaction, present_hands(t, playing), private=True)
    else:
        await send(interaction, present_hand(t, playing, _picked(hand, hand_labels(t, playing))), private=True)


def _picked(text: str, labels: list[str]) -> int:
    """A hand by its number in the list, or by words that only its label has."""
    wanted = name_key(text)
    number = re.fullmatch(r"([0-9]{1,3})(?:\..*)?", wanted)
    found = [int(number[1]) - 1] if number else [at for at, label in enumerate(labels) if wanted in name_key(label)]
    if len(found) != 1 or not 0 <= found[0] < len(labels):
        raise Refusal("no_such_hand")
    return found[0]


@game.command()
async def status(interaction: Interaction, private: bool = False) -> None:
    latest = await games_of(interaction).latest(actor_of(interaction))
    await send(interaction, await show(text_of(interaction), latest), private)


@game.command()
async def end(interaction: Interaction) -> None:
    await commit(interaction, await _playing(interaction), Close())


@game.command()
async def abandon(interaction: Interaction) -> None:
    await commit(interaction, await _playing(interaction), Close(Status.ABANDONED))
