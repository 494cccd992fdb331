"""`/club`: a server's settings, each beside the option that sets it."""

from collections.abc import Mapping

from bot.game.club import Club
from bot.presenters.catalogue import Text
from bot.presenters.game.result import uma_text
from bot.presenters.reply import Card, Colour, Field, Reply
from bot.services.club_options import SECTIONS, as_options


def present_club(t: Text, club: Club, before: Club | None = None) -> Reply:
    """With `before`, it leads with what changed."""
    options = as_options(club)
    fields = [
        Field(t(f"club.section.{section}"), "\n".join(_line(t, name, options) for name in names))
        for section, names in SECTIONS.items()
    ]
    if before is None:
        return Reply(Card(t("club.title"), t("club.how"), fields, colour=Colour.NEUTRAL))
    old = as_options(before)
    changed = [
        f"{t(f'club.name.{name}')} `{name}`: {_value(t, name, old[name])} → **{_value(t, name, value)}**"
        for name, value in options.items()
        if value != old[name]
    ]
    title = t("club.saved" if changed else "club.unchanged")
    return Reply(Card(title, "\n".join([*changed, t("club.games_keep")]), fields))


def _line(t: Text, name: str, options: Mapping[str, object]) -> str:
    return f"{t(f'club.name.{name}')}: **{_value(t, name, options[name])}** `{name}`"


def _value(t: Text, name: str, value: object) -> str:
    match value:
        case bool():
            return t("club.yes" if value else "club.no")
        case int():
            return f"{value:,}"
        case tuple():
            return uma_text(value)
    return t.messages.get(f"club.value.{name}.{value}", str(value))
