"""The scoreboard's buttons, and the private ones that they lead to."""

from bot.commands.context import Interaction, actor_of, games_of, text_of
from bot.commands.game.committing import commit, tells_the_loser
from bot.commands.game.wins import advance, advance_by_text
from bot.commands.respond import ask, show_form
from bot.commands.router import handles, typed
from bot.errors import Refusal
from bot.game.record import Game, Mark
from bot.game.sheet import Close, Undo
from bot.presenters.game.actions import (
    EndGame,
    EnterDraw,
    EnterHand,
    EnterWin,
    ListHands,
    PickHand,
    Record,
    TypeYaku,
    UndoLast,
)
from bot.presenters.game.draw_steps import ask_draw
from bot.presenters.game.editing import present_hand, present_hands
from bot.presenters.game.questions import ask_outcome, confirm_end
from bot.presenters.game.win_steps import yaku_form


async def _at(interaction: Interaction, mark: Mark) -> Game:
    return await games_of(interaction).to_change(actor_of(interaction), mark)


@handles(EnterHand)
@tells_the_loser
async def enter_hand(interaction: Interaction, press: EnterHand) -> None:
    await ask(interaction, ask_outcome(text_of(interaction), await _at(interaction, press.slot.mark), press.slot))


@handles(EnterWin)
@tells_the_loser
async def enter_win(interaction: Interaction, draft: EnterWin) -> None:
    await advance(interaction, await _at(interaction, draft.slot.mark), draft)


@handles(TypeYaku)
@tells_the_loser
async def type_yaku(interaction: Interaction, press: TypeYaku) -> None:
    game = await _at(interaction, press.draft.slot.mark)
    if press.typed:
        await advance_by_text(interaction, game, press.draft, typed(interaction)[0], typed=False)
    else:
        await show_form(interaction, yaku_form(text_of(interaction), press.draft))


@handles(EnterDraw)
@tells_the_loser
async def enter_draw(interaction: Interaction, draft: EnterDraw) -> None:
    await ask(interaction, ask_draw(text_of(interaction), await _at(interaction, draft.slot.mark), draft))


@handles(Record)
@tells_the_loser
async def record(interaction: Interaction, press: Record) -> None:
    mark, action = press.slot.mark, press.slot.filled(*filter(None, [press.entry]))
    await commit(interaction, await _at(interaction, mark), action, mark.version)


@handles(UndoLast)
@tells_the_loser
async def undo_last(interaction: Interaction, press: UndoLast) -> None:
    game = await games_of(interaction).latest(actor_of(interaction), press.mark.game_id)
    await commit(interaction, game, Undo(), press.mark.version)


@handles(EndGame)
@tells_the_loser
async def end_game(interaction: Interaction, press: EndGame) -> None:
    game = await _at(interaction, press.mark)
    if press.confirmed or game.ledger.counted.ending:
        await commit(interaction, game, Close(), press.mark.version)
    else:
        await ask(interaction, confirm_end(text_of(interaction), game))


@handles(ListHands)
async def list_hands(interaction: Interaction, press: ListHands) -> None:
    game = await games_of(interaction).latest(actor_of(interaction), press.game_id)
    if not game.ledger.steps:
        raise Refusal("no_hands_yet")
    await ask(interaction, present_hands(text_of(interaction), game, press.page))


@handles(PickHand)
@tells_the_loser
async def pick_hand(interaction: Interaction, press: PickHand) -> None:
    await ask(interaction, present_hand(text_of(interaction), await _at(interaction, press.mark), press.at))
