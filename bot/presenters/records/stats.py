"""`/stats`."""

from datetime import date, datetime
from itertools import accumulate
from zoneinfo import ZoneInfo

from bot.game.season import Scope, Stats
from bot.presenters.catalogue import Text, plain
from bot.presenters.game.words import signed_hundredths
from bot.presenters.pictures.line_chart import Line, draw_lines
from bot.presenters.records import words
from bot.presenters.records.actions import ShowHistory, ShowStats
from bot.presenters.reply import Button, Card, Colour, Field, File, Reply


def present_stats(t: Text, stats: Stats | Scope, zone: ZoneInfo, today: date) -> Reply:
    """It draws the chart: call it off the event loop."""
    if isinstance(stats, Scope):
        card = Card(t("records.none"), f"{words.scope_text(t, stats)}\n{t('stats.none')}", colour=Colour.NEUTRAL)
        return Reply(card, [words.period_buttons(t, stats, today, ShowStats)])
    results = stats.results
    total, games = signed_hundredths(results.settlement), words.games_text(t, results.games)
    averages = t("stats.averages", place=results.average_place, settlement=signed_hundredths(round(results.average)))
    places = [
        t("stats.place", place=t(f"game.place.{place}"), count=count, share=count / results.games)
        for place, count in enumerate(results.places, 1)
    ]
    card = Card(
        t("stats.title", name=plain(stats.person.name), total=total, games=games),
        f"{words.scope_text(t, stats.scope)}\n{averages}",
        [Field(t("stats.places"), "\n".join(places)), *_rates(t, stats)],
        t("stats.footer" if stats.counts.hands else "stats.no_hands"),
        _chart(t, stats, zone),
    )
    history = Button(t("stats.games"), ShowHistory(stats.scope))
    return Reply(card, [words.period_buttons(t, stats.scope, today, ShowStats), [history]])


def _rates(t: Text, stats: Stats) -> list[Field]:
    hands, wins, deal_ins, riichi, han_halves = stats.counts
    if not hands:
        return []
    fields = [
        Field(t(f"stats.{name}"), t("stats.rate", share=count / hands, count=count, hands=hands), inline=True)
        for name, count in (("wins", wins), ("deal_ins", deal_ins), ("riichi", riichi))
    ]
    han = f"**{t('unit.han', han=f'{han_halves / 2 / wins:.2f}')}**" if wins else "—"
    return [*fields, Field(t("stats.han"), han, inline=True)]


def _chart(t: Text, stats: Stats, zone: ZoneInfo) -> File:
    """The running total over the latest games, starting from where the earlier ones left it."""
    settlements = [settlement for _, settlement in stats.recent]
    totals = [total / 100 for total in accumulate(settlements, initial=stats.results.settlement - sum(settlements))]
    days = [f"{(day := datetime.fromtimestamp(start, zone)).month}/{day.day}" for start, _ in stats.recent]
    labels = ["", *(day if day != earlier else "" for earlier, day in zip(["", *days], days, strict=False))]
    games, total = words.games_text(t, len(settlements)), signed_hundredths(stats.results.settlement)
    picture = draw_lines(
        [Line(t("stats.line", games=games), totals)], labels, axis=lambda tick: f"{tick:+,}" if tick else "0"
    )
    return File("stats.png", picture, t("stats.chart", games=games, total=total))
