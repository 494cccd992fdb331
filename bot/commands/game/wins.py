"""From a typed or tapped win to its entry."""

from collections.abc import Sequence
from dataclasses import replace

from bot.commands.context import Interaction, text_of
from bot.commands.game.committing import commit
from bot.commands.respond import ask
from bot.errors import Phrase, Refusal
from bot.game.entries import NOBODY, Agari
from bot.game.record import Game
from bot.notation.han import Said, read_said
from bot.notation.text import agreed
from bot.notation.words import Words, read_words
from bot.presenters.catalogue import Text, plain
from bot.presenters.game.actions import EnterWin
from bot.presenters.game.questions import position_of
from bot.presenters.game.win_steps import ask_facts, conversion_note, next_step, win_of, with_answer
from bot.scoring import classic
from bot.scoring.case import Who, Win
from bot.scoring.rules import System
from bot.scoring.verdict import Possibility, judge, winner
from bot.scoring.yaku import Yaku

_NOT_A_COUNT = ("han_unreadable", "han_too_long")


async def advance(
    interaction: Interaction, game: Game, draft: EnterWin, notes: Sequence[str] = (), typed: bool = False
) -> None:
    """Ask the next question, or record the win. A `typed` command belongs to no scoreboard, so it is never outdated."""
    t = text_of(interaction)
    step = next_step(t, game, draft)
    if isinstance(step, Agari):
        notes = [*conversion_note(t, game, draft, step), *notes]
        await commit(interaction, game, draft.slot.filled(step), None if typed else draft.slot.mark.version, notes)
    else:
        await ask(interaction, step)


async def advance_by_text(interaction: Interaction, game: Game, draft: EnterWin, text: str, typed: bool) -> None:
    """`text` is a han, or yaku words."""
    try:
        said = read_said(text)
    except Refusal as refusal:
        if refusal.key not in _NOT_A_COUNT:
            raise
        await _advance_by_words(interaction, game, draft, read_words(text, game.setup.players), typed)
    else:
        await advance(interaction, game, _with_count(game, draft, said), typed=typed)


def _with_count(game: Game, draft: EnterWin, said: Said) -> EnterWin:
    _check_case(game, draft, said.who, said.win)
    fu = agreed("fu", draft.fu, said.fu)
    if game.setup.system is System.SEIGO and fu is None and not draft.from_screen:
        return replace(draft, han=said.in_system(System.SEIGO))
    variant = game.setup.rules.variant if game.setup.system is System.CLASSIC else classic.ON_SCREEN
    han = said.in_system(System.CLASSIC, fu, variant)
    classic.check_cell(han, fu, win_of(draft))
    # A screen's 満貫 may be 3, 4 or 5 han, and 整合計算 pays each differently.
    is_open = game.setup.system is System.SEIGO and said.han is None
    return replace(draft, han=None if is_open else han, fu=fu, from_screen=True)


async def _advance_by_words(interaction: Interaction, game: Game, draft: EnterWin, said: Words, typed: bool) -> None:
    t, setup = text_of(interaction), game.setup
    claim = replace(said.claim, fu=agreed("fu", draft.fu, said.claim.fu))
    _check_case(game, draft, winner(claim, said.who), said.win, said.players, said.honba)
    verdict = judge(claim, win_of(draft), setup.players, setup.rules)
    counts, riichi = claim.counts, draft.riichi or NOBODY
    if draft.winner is not None and (Yaku.RIICHI in counts or Yaku.DOUBLE_RIICHI in counts):
        riichi |= {draft.winner}
    elif draft.winner in riichi and not verdict.answers[0].tally.seigo.yakuman:
        raise Refusal("riichi_not_among_yaku")
    draft = replace(draft, riichi=riichi, fu=claim.fu, liable_yakuman=2 if Yaku.DAISUUSHII in counts else 1)
    if not setup.rules.double_yakuman:
        draft = replace(draft, liable_yakuman=1)
    if setup.system is System.SEIGO:
        answer = verdict.settled
    else:
        answer = verdict.answers[0] if len({each.tally.classic for each in verdict.answers}) == 1 else None
    if answer is None:
        await ask(interaction, ask_facts(t, game, draft, verdict))
        return
    notes = [t("game.counted", yaku=t("unit.dot").join(_items(t, answer, setup.system)))]
    if said.unused:
        notes.append(t("game.unused", words=plain(" ".join(said.unused), 100)))
    await advance(interaction, game, with_answer(game, draft, answer), notes, typed)


def _items(t: Text, answer: Possibility, system: System) -> list[str]:
    values = [(item.yaku, item.seigo if system is System.SEIGO else item.classic) for item in answer.tally.items]
    return [f"{t.yaku(yaku)} {t.han(han)}" for yaku, han in values if han]


def _check_case(
    game: Game, draft: EnterWin, who: Who | None, win: Win | None, players: int | None = None, honba: int | None = None
) -> None:
    """What a text says in passing, such as the 親 of `親満`, must fit the game."""
    position = position_of(game, draft.slot, draft.same_discard)
    actual_who = Who.OYA if draft.winner == position.dealer else Who.KO
    for said, actual, phrase in (
        (who, actual_who, Phrase(f"case.{actual_who}_any")),
        (win, win_of(draft), Phrase(f"case.any_{win_of(draft)}")),
        (players, game.setup.players, Phrase(f"players.{game.setup.players}")),
        (honba, position.honba, Phrase("unit.honba", {"honba": position.honba})),
    ):
        if said not in (None, actual):
            raise Refusal("text_against_game", actual=phrase)
