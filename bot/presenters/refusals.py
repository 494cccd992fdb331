"""Saying no, saying sorry, and saying what became of an entry."""

import re
from collections.abc import Sequence

from bot.errors import Refusal
from bot.presenters.catalogue import Text
from bot.presenters.reply import Card, Colour, Field, Reply

EXAMPLE_NAMES = ("Aki", "Ben", "Chie")


def present_refusal(t: Text, refusal: Refusal, command: str | None, names: Sequence[str] = ()) -> Reply:
    """`names` are the players of the channel's game, who take the parts in an example of an entry."""
    example = refusal.example or t.messages.get(f"command.{command}.example")
    if example and names and example.startswith("/game ") and not example.startswith("/game start"):
        cast = dict(zip(EXAMPLE_NAMES, names, strict=False))
        example = re.sub("|".join(cast), lambda match: cast[match[0]], example)
    fields = [Field(t("problem.example"), f"`{example.replace('`', '')}`")] if example else []
    return Reply(Card(t("problem.refused"), t.phrase(refusal.phrase), fields, colour=Colour.REFUSAL))


def present_apology(t: Text) -> Reply:
    return Reply(Card(t("problem.sorry"), t("problem.unexpected"), colour=Colour.REFUSAL))


def present_recorded(t: Text) -> Reply:
    """Something failed after the entry was stored."""
    return Reply(Card(t("problem.recorded"), t("problem.reply_failed"), colour=Colour.QUESTION))


def present_done(t: Text) -> Reply:
    return Reply(Card(t("problem.ready"), colour=Colour.NEUTRAL))
