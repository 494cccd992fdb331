"""Saying no, saying sorry, and saying what became of an entry."""

from bot.errors import Refusal
from bot.presenters.catalogue import Text
from bot.presenters.reply import Card, Colour, Field, Reply


def present_refusal(t: Text, refusal: Refusal, example: str | None) -> Reply:
    fields = [Field(t("problem.example"), f"`{example.replace('`', '')}`")] if example else []
    return Reply(Card(t("problem.refused"), t.phrase(refusal.phrase), fields, colour=Colour.REFUSAL))


def present_apology(t: Text) -> Reply:
    return Reply(Card(t("problem.sorry"), t("problem.unexpected"), colour=Colour.REFUSAL))


def present_recorded(t: Text) -> Reply:
    """Something failed after the entry was stored."""
    return Reply(Card(t("problem.recorded"), t("problem.reply_failed"), colour=Colour.QUESTION))


def present_done(t: Text) -> Reply:
    return Reply(Card(t("problem.ready"), colour=Colour.NEUTRAL))
