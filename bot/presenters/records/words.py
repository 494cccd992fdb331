"""Periods and listed games in words, and the buttons that every view of the records shares."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

from bot.game.season import Days, Period, Scope, Summary
from bot.presenters.actions import Action
from bot.presenters.catalogue import Text, plain
from bot.presenters.game.words import names_of, signed_hundredths
from bot.presenters.reply import Button, Style

NAME_IN_LISTS = 16


def day_text(zone: ZoneInfo, moment: int) -> str:
    return datetime.fromtimestamp(moment, zone).date().isoformat()


def days_text(t: Text, days: Days) -> str:
    if days == Days():
        return t("records.period.all-time")
    first, last = (day and date.fromordinal(day) for day in days)
    if first and days == Days.year(first.year):
        return t("records.year", year=first.year)
    if first and days == Days.month(first.year, first.month):
        return t("records.month", year=first.year, month=t(f"records.months.{first.month}"))
    if first and last:
        return str(first) if first == last else t("records.between", first=first, last=last)
    return t("records.since", first=first) if first else t("records.until", last=last)


def scope_text(t: Text, scope: Scope) -> str:
    return t("unit.dot").join([days_text(t, scope.days), *([t(f"players.{scope.players}")] if scope.players else [])])


def games_text(t: Text, count: int) -> str:
    return t("records.one_game") if count == 1 else t("records.games", count=count)


def shortened(t: Text, items: Sequence[str], most: int) -> str:
    """A list that says how much it leaves out."""
    text = t("unit.comma").join(items[:most])
    return t("records.and_more", text=text, count=len(items) - most) if len(items) > most else text


def summary_text(t: Text, game: Summary, as_typed: bool = False) -> str:
    """The players from first place down, with their settlements if the game counts."""
    names = [each.name[:NAME_IN_LISTS] for each in game.players] if as_typed else names_of(game.players, NAME_IN_LISTS)
    if not game.results:
        return t("unit.comma").join(names)
    by_place = sorted(zip(game.results, names, strict=True), key=lambda each: each[0][0])
    return t("unit.bar").join(f"{name} {signed_hundredths(settlement)}" for (_, settlement), name in by_place)


def listed_name(name: str) -> str:
    return plain(name, NAME_IN_LISTS)


def period_buttons(t: Text, scope: Scope, today: date, show: Callable[[Scope], Action]) -> list[Button]:
    """The named periods, and the other number of players."""
    buttons = []
    for period in Period:
        days = Days.of(period, today)
        style = Style.PRIMARY if days == scope.days else Style.PLAIN
        buttons.append(
            Button(t(f"records.period.{period}"), show(scope._replace(days=days)), style, days == scope.days)
        )
    if scope.players:
        other = 3 + 4 - scope.players
        buttons.append(Button(t(f"records.to_{other}"), show(scope._replace(players=other))))
    return buttons


def page_count(items: int, size: int) -> int:
    return max(1, -(-items // size))


def page_buttons(t: Text, page: int, pages: int, show: Callable[[int], Action]) -> list[Button]:
    if pages == 1:
        return []
    return [
        Button(t("records.previous"), show(max(0, page - 1)), disabled=page == 0),
        Button(t("records.next"), show(page + 1), disabled=page + 1 >= pages),
    ]


def page_text(t: Text, page: int, pages: int) -> list[str]:
    return [t("records.page", page=page + 1, pages=pages)] if pages > 1 else []
