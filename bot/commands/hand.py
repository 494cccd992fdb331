"""`/hand`."""

from typing import Annotated

from discord import app_commands

from bot.commands.context import Interaction, asker_of, text_of
from bot.commands.options import HonbaOption, OneOf, PlayersOption, WinOption, suggestions
from bot.commands.respond import send, update
from bot.commands.router import handles
from bot.notation.tiles.question import read_question
from bot.presenters.catalogue import Text
from bot.presenters.hand.actions import AskHand
from bot.presenters.hand.answer import extras_hints, present_hand
from bot.presenters.reply import Reply
from bot.scoring.hands.answer import Focus, is_quick
from bot.scoring.hands.question import HandQuestion, checked
from bot.scoring.rules import HouseRules
from bot.scoring.tiles import Wind
from bot.services.worker import briefly, in_background

WindOption = Annotated[Wind, OneOf(Wind)]


@app_commands.command()
async def hand(
    interaction: Interaction,
    tiles: str,
    win: WinOption | None = None,
    seat: WindOption | None = None,
    round: WindOption | None = None,
    indicators: str = "",
    ura: str = "",
    extras: str = "",
    players: PlayersOption | None = None,
    honba: HonbaOption | None = None,
    private: bool = False,
) -> None:
    asker, t = asker_of(interaction)
    question = read_question(
        tiles,
        win=win,
        seat=seat,
        round=round,
        indicators=indicators,
        ura=ura,
        extras=extras,
        players=players,
        honba=honba,
        usual_players=asker.players,
    )
    await send(interaction, await _reply(t, question, asker.rules, Focus.SEIGO), private)


@hand.autocomplete("extras")
async def suggest_extras(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return suggestions(extras_hints(text_of(interaction), typed))


@handles(AskHand)
async def change_hand(interaction: Interaction, ask: AskHand) -> None:
    asker, t = asker_of(interaction)
    await update(interaction, await _reply(t, checked(ask.question), asker.rules, ask.focus))


async def _reply(t: Text, question: HandQuestion, rules: HouseRules, focus: Focus) -> Reply:
    return await (briefly if is_quick(question) else in_background)(present_hand, t, question, rules, focus)
