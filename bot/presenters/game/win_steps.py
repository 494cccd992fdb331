"""Entering a win by tapping: winner, discarder, riichi, the screen's han, and whatever else changes the payment."""

from dataclasses import replace

from bot.game.entries import NOBODY, Agari
from bot.game.record import Game
from bot.presenters import payments
from bot.presenters.catalogue import Text
from bot.presenters.convert import choice_buttons
from bot.presenters.game import words
from bot.presenters.game.actions import EnterWin, TypeYaku
from bot.presenters.game.questions import ask_riichi, position_of, question, start_over
from bot.presenters.game.scoreboard import winner_buttons
from bot.presenters.reply import Button, Form, Menu, Option, Reply, Row, Style, TextBox, in_rows
from bot.presenters.yaku import answer_buttons
from bot.scoring import classic
from bot.scoring.case import OpenCase, Who, Win
from bot.scoring.convert import Conversion, convert
from bot.scoring.han import MAX_YAKUMAN, Han
from bot.scoring.rules import System
from bot.scoring.verdict import Possibility, Verdict
from bot.scoring.yaku import Yaku

_YAKUMAN = [Han(yakuman=count) for count in range(1, MAX_YAKUMAN + 1)]
# Each way of counting: the han on buttons, and the rarer ones in a menu.
_SCREEN_HAN = [Han.of(whole) for whole in range(1, 11)], [*_YAKUMAN, *map(Han.of, range(11, 25))]
_OWN_HAN = [Han(halves=halves) for halves in range(2, 17)], [*_YAKUMAN, *(Han(halves=each) for each in range(17, 27))]
_FIXED_FU = {(Yaku.PINFU, Win.TSUMO): 20, (Yaku.PINFU, Win.RON): 30} | {(Yaku.CHIITOITSU, win): 25 for win in Win}


def win_of(draft: EnterWin) -> Win:
    return Win.TSUMO if draft.discarder == draft.winner else Win.RON


def next_step(t: Text, game: Game, draft: EnterWin) -> Reply | Agari:
    """The next question or, once no fact is open, the entry."""
    setup, rules = game.setup, game.setup.rules
    if (winner := draft.winner) is None:
        return _ask(t, game, draft, "winner", [winner_buttons(t, game, draft, _possible_winners(game, draft))])
    if draft.discarder is None and draft.win is Win.TSUMO:
        draft = replace(draft, discarder=draft.winner)
    if draft.discarder is None:
        return _ask_discarder(t, game, draft)
    if draft.riichi is None or draft.several:
        return ask_riichi(t, game, draft, _so_far(t, game, draft))
    if (han := draft.han) is None:
        return _ask_han(t, game, draft)
    if setup.system is System.CLASSIC:
        classic.check_cell(han, draft.fu, win_of(draft))
        if draft.fu is None and classic.needs_fu(han, rules.variant):
            return _ask_fu(t, game, draft, han)
    elif draft.from_screen:
        conversion = _conversion(draft, han)
        if (han := conversion.han) is None:
            return _ask_adjustment(t, game, draft, conversion)
    if han.yakuman and draft.liable is None:
        return _ask_liable(t, game, draft)
    liable = None if draft.liable == draft.winner else draft.liable
    if liable is not None and draft.liable_yakuman is None and han.yakuman > 1 and _pao_sizes_differ(game):
        sizes = [Button(t(f"game.button.pao{size}"), replace(draft, liable_yakuman=size)) for size in (1, 2)]
        return _ask(t, game, draft, "liable_for", [sizes])
    discarder = None if win_of(draft) is Win.TSUMO else draft.discarder
    fu = draft.fu if setup.system is System.CLASSIC else None
    return Agari(winner, discarder, han, fu, draft.riichi, liable, draft.liable_yakuman or 1, draft.same_discard)


def conversion_note(t: Text, game: Game, draft: EnterWin, entry: Agari) -> list[str]:
    """Shows how the screen's han became the recorded one, so that a wrong tap is seen."""
    if game.setup.system is System.CLASSIC or not draft.from_screen or not draft.han or draft.han.yakuman:
        return []
    changes = [t.yaku(item.yaku) for item in _conversion(draft, draft.han).known.changes(win_of(draft))]
    screen = payments.classic_value(t, draft.han, draft.fu)
    return [
        t("game.converted", screen=screen, han=t.han(entry.han), why=t("unit.dot").join(changes) or t("game.as_is"))
    ]


def yaku_form(t: Text, draft: EnterWin) -> Form:
    return Form(
        t("game.button.yaku"), TypeYaku(draft, typed=True), [TextBox(t("game.yaku_box"), t("game.yaku_example"))]
    )


def with_answer(game: Game, draft: EnterWin, answer: Possibility) -> EnterWin:
    """The draft, valued by one reading of its yaku words."""
    if game.setup.system is System.SEIGO:
        return replace(draft, han=answer.tally.seigo, fu=None, from_screen=False)
    fixed = (_FIXED_FU.get((item.yaku, win_of(draft))) for item in answer.tally.items)
    return replace(draft, han=answer.tally.classic, fu=draft.fu or next(filter(None, fixed), None))


def ask_facts(t: Text, game: Game, draft: EnterWin, verdict: Verdict) -> Reply:
    """What the yaku words left open."""
    drafts = {answer.facts: with_answer(game, draft, answer) for answer in verdict.answers}
    if game.setup.system is System.SEIGO:
        rows = answer_buttons(t, verdict, _situation(game, draft), game.setup.rules, drafts.__getitem__)
    else:
        labels = {
            answer.tally.classic: (t("shape.closed" if answer.facts.closed else "shape.open"), drafts[answer.facts])
            for answer in reversed(verdict.answers)
        }
        rows = [[Button(f"{label} {t.han(han)}", valued, Style.PRIMARY) for han, (label, valued) in labels.items()]]
    return _ask(t, game, draft, "facts", rows)


def _situation(game: Game, draft: EnterWin) -> OpenCase:
    """The 本場 of a further ron depends on the seats, so its amounts are shown without them."""
    position = position_of(game, draft.slot, draft.same_discard)
    who = Who.OYA if draft.winner == position.dealer else Who.KO
    return OpenCase(who, win_of(draft), game.setup.players, 0 if draft.same_discard else position.honba)


def _pao_sizes_differ(game: Game) -> bool:
    return game.setup.rules.double_yakuman and not game.setup.rules.pao_covers_all


def _conversion(draft: EnterWin, han: Han) -> Conversion:
    win, known = win_of(draft), draft.known
    if win is Win.RON and not han.yakuman and draft.winner in (draft.riichi or NOBODY):  # a riichi hand is closed
        known = known._replace(closed_ron=True)
    return convert(han, draft.fu, win, known)


def _possible_winners(game: Game, draft: EnterWin) -> list[int]:
    seats = range(game.setup.players)
    if draft.same_discard:
        taken = [draft.discarder, *(win.winner for win in game.ledger.steps[: draft.slot.at][-1].wins)]
        return [seat for seat in seats if seat not in taken]
    dealer = position_of(game, draft.slot).dealer
    return [seat for seat in seats if draft.who in (None, Who.OYA if seat == dealer else Who.KO)]


def _so_far(t: Text, game: Game, draft: EnterWin) -> list[str]:
    names = words.names_of(game.players)
    parts = [words.round_name(t, position_of(game, draft.slot, draft.same_discard))]
    if draft.winner is not None and draft.discarder is not None:
        discarder = None if win_of(draft) is Win.TSUMO else draft.discarder
        parts.append(words.entry_label(t, Agari(draft.winner, discarder, Han()), names))
    elif draft.winner is not None:
        parts.append(t("game.button.won", name=names[draft.winner]))
    if draft.riichi is not None:
        parts.append(t("game.entry.riichi", names=words.listed(t, names, draft.riichi)))
    if draft.han:
        value = payments.classic_value(t, draft.han, draft.fu)
        parts.append(t("game.on_screen", value=value) if draft.from_screen else value)
    return parts


def _ask(t: Text, game: Game, draft: EnterWin, key: str, rows: list[Row], *others: Button) -> Reply:
    return question(t, key, _so_far(t, game, draft), [*rows, [*others, start_over(t, draft.slot)]])


def _ask_discarder(t: Text, game: Game, draft: EnterWin) -> Reply:
    tsumo = Button(t("game.button.tsumo"), replace(draft, discarder=draft.winner), Style.PRIMARY)
    rons = [
        Button(player.name, replace(draft, discarder=seat))
        for seat, player in enumerate(game.players)
        if seat != draft.winner
    ]
    return _ask(t, game, draft, "discarder", [rons if draft.win is Win.RON else [tsumo, *rons]])


def _ask_han(t: Text, game: Game, draft: EnterWin) -> Reply:
    usual, rare = _SCREEN_HAN if draft.from_screen else _OWN_HAN
    style = Style.PRIMARY if draft.from_screen else Style.SUCCESS
    rows = in_rows([Button(t.han(han), replace(draft, han=han), style) for han in usual])
    rows.append(Menu(t("game.more_han"), [Option(t.han(han), replace(draft, han=han)) for han in rare]))
    ways = [Button(t("game.button.yaku"), TypeYaku(draft))]
    if game.setup.system is System.CLASSIC:
        return _ask(t, game, draft, "classic_han", rows, *ways)
    key, other = ("screen_han", "own_han") if draft.from_screen else ("own_han", "screen_han")
    switch = Button(t(f"game.button.{other}"), replace(draft, from_screen=not draft.from_screen))
    return _ask(t, game, draft, key, rows, switch, *ways)


def _ask_fu(t: Text, game: Game, draft: EnterWin, han: Han) -> Reply:
    possible = [fu for fu in classic.ALL_FU if not classic.impossibility(han, fu, win_of(draft))]
    return _ask(t, game, draft, "fu", in_rows([Button(t("unit.fu", fu=fu), replace(draft, fu=fu)) for fu in possible]))


def _ask_adjustment(t: Text, game: Game, draft: EnterWin, conversion: Conversion) -> Reply:
    at, rules = _situation(game, draft), game.setup.rules
    return _ask(
        t, game, draft, "facts", choice_buttons(t, conversion, at, rules, lambda known: replace(draft, known=known))
    )


def _ask_liable(t: Text, game: Game, draft: EnterWin) -> Reply:
    nobody = Button(t("game.button.nobody"), replace(draft, liable=draft.winner), Style.PRIMARY)
    others = [
        Button(player.name, replace(draft, liable=seat))
        for seat, player in enumerate(game.players)
        if seat != draft.winner
    ]
    return _ask(t, game, draft, "liable", [[nobody, *others]])
