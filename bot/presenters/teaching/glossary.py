"""`/term`: one yaku or term, and the suggestions that lead to it."""

from dataclasses import dataclass
from functools import cache

from bot.notation.tiles.tokens import read_tiles
from bot.phrases import Language
from bot.presenters.actions import Action
from bot.presenters.catalogue import Text
from bot.presenters.figures import worded
from bot.presenters.pictures.hand import Aside, hand_picture, tiles_picture
from bot.presenters.reply import Button, Card, Colour, Field, Reply, in_rows
from bot.presenters.teaching.problem import picture_of, situation
from bot.scoring.hands.hand import Hand
from bot.scoring.rules import HouseRules
from bot.scoring.tally import item
from bot.scoring.yaku import TABLE, Kind, Open, Yaku
from bot.teaching.examples import OF_YAKU, problem_of
from bot.teaching.glossary import GLOSSARY, search, yaku_of
from bot.teaching.terms import WAITS, Term

_MOST_BUTTONS, _MOST_OTHERS, _MOST_HINTS = 10, 4, 25
# Offered before anything is typed.
_ASKED_MOST = (
    *("pinfu", "chiitoitsu", "toitoi", "sanankou", "menzen-ron", "ryanankou", "iikantsu", "fu-han", "kuisagari"),
    *("sanshoku", "ittsuu", "chanta", "junchan", "honitsu", "chinitsu", "condition-base", "han-base", "honba", "machi"),
)


@dataclass
class ShowTerm(Action, tag="term"):
    id: str


def _heading(t: Text, term: Term) -> str:
    """`平和（ピンフ）` or `平和 (Pinfu)`."""
    reading = term.reading if t.language is Language.JA else term.romaji
    return t("glossary.heading", name=term.kanji, reading=reading) if reading != term.kanji else term.kanji


def _worth(t: Text, yaku: Yaku, rules: HouseRules) -> str:
    """The value in 整合計算, and what a call does to it."""
    closed, opened = (t.han(item(yaku, 1, is_closed, rules).seigo) for is_closed in (True, False))
    is_closed_only = TABLE[yaku].open is Open.NEVER or (yaku is Yaku.TANYAO and not rules.open_tanyao)
    if is_closed_only or closed == opened:
        return t("glossary.closed_only" if is_closed_only else "glossary.open_too", han=closed)
    return t("glossary.one_less", han=closed, open=opened)


def term_hints(t: Text, typed: str, rules: HouseRules) -> list[str]:
    """A yaku's suggestion holds its value, which mid-hand is often all that was wanted."""
    terms = search(typed) if typed.strip() else [GLOSSARY[id] for id in _ASKED_MOST]
    return [_hint(t, term, rules) for term in terms[:_MOST_HINTS]]


def _hint(t: Text, term: Term, rules: HouseRules) -> str:
    if yaku := yaku_of(term):
        reading = term.reading if t.language is Language.JA else term.romaji
        return t("glossary.hint", name=term.kanji, reading=reading, worth=_worth(t, yaku, rules))
    return _heading(t, term) if t.language is Language.JA else f"{_heading(t, term)} {term.english}"


def present_term(t: Text, term: Term, others: list[Term], rules: HouseRules) -> Reply:
    card = _card(t, term)
    if yaku := yaku_of(term):
        title = t("glossary.title", heading=card.title, worth=_worth(t, yaku, rules))
        card = card._replace(title=title, fields=[*_values(t, yaku, rules), *card.fields])
    if term.id == "machi" or term.id in WAITS:
        return Reply(card, in_rows(_buttons(t, [GLOSSARY[id] for id in WAITS if id != term.id]), 3))
    return Reply(card, [_buttons(t, others[:_MOST_OTHERS])] if others else [])


def present_matches(t: Text, terms: list[Term]) -> Reply:
    more = t("glossary.more", count=len(terms) - _MOST_BUTTONS) if len(terms) > _MOST_BUTTONS else ""
    return Reply(
        Card(t("glossary.which"), more, colour=Colour.QUESTION), in_rows(_buttons(t, terms[:_MOST_BUTTONS]), 2)
    )


def _buttons(t: Text, terms: list[Term]) -> list[Button]:
    return [Button(_heading(t, term), ShowTerm(str(term.id))) for term in terms]


@cache
def _card(t: Text, term: Term) -> Card:
    names = t("unit.dot").join(dict.fromkeys((term.reading, term.romaji, term.english)))
    card = Card(_heading(t, term), worded(t, f"term.{term.id}"), footer=names)
    if yaku := yaku_of(term):
        problem = problem_of(OF_YAKU[yaku])
        example = Field(t("glossary.example"), situation(t, problem).replace("**", ""))
        return card._replace(fields=[example], picture=picture_of(t, problem, problem.evaluation.seigo.reading))
    groups = [read_tiles(group) for group in term.tiles.split()]
    if term.id in WAITS:
        shape, waits = groups
        return card._replace(picture=hand_picture(t, Hand(shape), asides=[Aside(t("picture.waits"), waits)]))
    return card._replace(picture=tiles_picture(t, groups)) if groups else card


def _values(t: Text, yaku: Yaku, rules: HouseRules) -> list[Field]:
    entry = TABLE[yaku]
    closed, opened = (item(yaku, 1, is_closed, rules) for is_closed in (True, False))
    fields = []
    for heading, han, open_han in (
        (t("game.system.seigo"), closed.seigo, opened.seigo),
        (t("glossary.classic"), closed.classic, opened.classic),
    ):
        value = t.han(han) if han == open_han else t("glossary.one_less", han=t.han(han), open=t.han(open_han))
        if entry.kind is Kind.FU_HAN:
            value = t("glossary.fu_han", han=value) if han else t("glossary.fu_only")
        elif entry.kind is Kind.DORA:
            value = t("glossary.dora", han=value)
        fields.append(Field(heading, value, inline=True))
    return fields
