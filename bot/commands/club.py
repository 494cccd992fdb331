"""`/club`. Any member can read the settings, and changing them takes Manage Server."""

import asyncio
from typing import Annotated, Any, Literal

from discord import app_commands

from bot.commands.context import Interaction, actor_of, services_of, text_of
from bot.commands.options import Between, OneOf, PlayersOption, for_clubs, suggestions
from bot.commands.respond import announce, send
from bot.errors import Refusal
from bot.notation.scores import read_uma
from bot.presenters.club import present_club
from bot.scoring.rules import Display, Preset
from bot.services.club_options import with_options
from bot.services.clubs import read_time_zone, time_zones

Points = Annotated[int, Between("points", 0, 1_000_000)]


@app_commands.command()
@for_clubs
@app_commands.rename(returned="return")
async def club(
    interaction: Interaction,
    language: Literal["auto", "ja", "en"] | None = None,
    players: PlayersOption | None = None,
    display: Annotated[Display, OneOf(Display)] | None = None,
    time_zone: str | None = None,
    preset: Annotated[Preset, OneOf(Preset)] | None = None,
    start: Points | None = None,
    returned: Points | None = None,
    target: Points | None = None,
    uma: str | None = None,
    start3: Points | None = None,
    return3: Points | None = None,
    target3: Points | None = None,
    uma3: str | None = None,
    ties: Literal["seat", "shared"] | None = None,
    bust: bool | None = None,
    extra_wind: bool | None = None,
    play_on: Literal["follow", "cut"] | None = None,
    multiple_ron: bool | None = None,
    open_tanyao: bool | None = None,
    double_yakuman: bool | None = None,
    pao: Literal["all", "own"] | None = None,
    green_needs_hatsu: bool | None = None,
    kiriage: bool | None = None,
    double_wind_fu: Literal[2, 4] | None = None,
    sanma: Literal["loss", "split"] | None = None,
) -> None:
    given: dict[str, Any] = {name: value for name, value in locals().items() if value is not None}
    del given["interaction"]
    actor, clubs = actor_of(interaction), services_of(interaction).clubs
    before = clubs.of(actor.guild_id)
    if not given:
        await send(interaction, present_club(text_of(interaction), before), private=True)
        return
    if not actor.is_manager:
        raise Refusal("managers_only")
    if returned is not None:
        given["return"] = given.pop("returned")
    given |= {name: read_uma(given[name], count) for name, count in (("uma", 4), ("uma3", 3)) if name in given}
    if time_zone is not None:
        given["time_zone"] = await asyncio.to_thread(read_time_zone, time_zone)
    after = await clubs.change(actor.guild_id, lambda current: with_options(current, given))
    await announce(interaction, present_club(text_of(interaction), after, before))


@club.autocomplete("time_zone")
async def suggest_time_zone(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    zones, wanted = await asyncio.to_thread(time_zones), "_".join(typed.lower().split()) or "asia/t"
    return suggestions([name for key, name in zones.items() if wanted in key])
