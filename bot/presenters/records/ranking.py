"""`/ranking`."""

from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

from bot.game.people import Person
from bot.game.season import Order, Rank, Ranking, Results, Summary
from bot.game.sheet import Status
from bot.presenters.catalogue import Text
from bot.presenters.game.words import signed_hundredths
from bot.presenters.records import words
from bot.presenters.records.actions import ShowRanking
from bot.presenters.reply import Button, Card, Field, Reply

PAGE = 15
NAMES_SHOWN = 15
GAMES_FOR_AN_AVERAGE = 5


def fewest_games(ask: ShowRanking) -> int:
    return ask.fewest_games or (GAMES_FOR_AN_AVERAGE if ask.order is Order.AVERAGE else 1)


def present_ranking(t: Text, ask: ShowRanking, ranking: Ranking, zone: ZoneInfo, today: date) -> Reply:
    ask, pages = replace(ask, scope=ranking.scope), words.page_count(len(ranking.ranks), PAGE)
    page, fewest = min(ask.page, pages - 1), fewest_games(ask)
    heading = [words.scope_text(t, ask.scope), t(f"ranking.by_{ask.order}")]
    heading += [t("ranking.fewest", count=fewest)] if fewest > 1 else []
    lines = [_line(t, each, ask) for each in ranking.ranks[page * PAGE :][:PAGE]]
    # The player who was asked about is shown whatever the page.
    lines += [
        line for each in ranking.ranks if each.person.id == ask.marked and (line := _line(t, each, ask)) not in lines
    ]
    footer = t("unit.dot").join([*words.page_text(t, page, pages), t("ranking.footer", zone=zone.key)])
    description = "\n".join([t("unit.dot").join(heading), "", *lines]).strip()
    card = Card(_title(t, ranking, ask.order), description, _beneath(t, ranking, fewest, zone), footer)
    other = Order.TOTAL if ask.order is Order.AVERAGE else Order.AVERAGE
    rows = [
        words.period_buttons(t, ask.scope, today, lambda scope: replace(ask, scope=scope, page=0)),
        [
            Button(t(f"ranking.to_{other}"), replace(ask, order=other, page=0)),
            *words.page_buttons(t, page, pages, lambda page: replace(ask, page=page)),
        ],
    ]
    return Reply(card, rows)


def _measure(results: Results, order: Order) -> str:
    return signed_hundredths(round(results.average) if order is Order.AVERAGE else results.settlement)


def _title(t: Text, ranking: Ranking, order: Order) -> str:
    if not ranking.ranks:
        return t("ranking.nobody_yet" if ranking.short else "records.none")
    first = [each.person for each in ranking.ranks if each.rank == 1]
    namesakes = ranking.namesakes
    leaders = [_name(t, each) if each in namesakes else words.listed_name(each.name) for each in first]
    return t("ranking.title", names=words.shortened(t, leaders, 3), value=_measure(ranking.ranks[0].results, order))


def _line(t: Text, rank: Rank, ask: ShowRanking) -> str:
    results, is_average = rank.results, ask.order is Order.AVERAGE
    line = t(
        "ranking.line",
        rank=rank.rank,
        name=_name(t, rank.person),
        value=_measure(results, ask.order),
        games=words.games_text(t, results.games),
        other=t(
            "ranking.total" if is_average else "ranking.average",
            value=_measure(results, Order.TOTAL if is_average else Order.AVERAGE),
        ),
        places="-".join(map(str, results.places)),
    )
    return f"▶ {line}" if rank.person.id == ask.marked else line


def _beneath(t: Text, ranking: Ranking, fewest: int, zone: ZoneInfo) -> list[Field]:
    fields = []
    if short := [f"{_name(t, person)} ({results.games})" for person, results in ranking.short]:
        fields.append(Field(t("ranking.short", count=fewest), words.shortened(t, short, NAMES_SHOWN)))
    if lines := [_unfinished(t, game, zone) for game in ranking.unfinished]:
        more = ranking.unfinished_count - len(lines)
        text = t("records.and_more", text="\n".join(lines), count=more) if more else "\n".join(lines)
        fields.append(Field(t("ranking.unfinished"), text))
    if guests := [words.listed_name(person.name) for person in ranking.guests]:
        text = f"{words.shortened(t, guests, NAMES_SHOWN)}\n{_link_hint(t, ranking.namesakes)}"
        fields.append(Field(t("ranking.guests"), text))
    return fields


def _name(t: Text, person: Person) -> str:
    name = words.listed_name(person.name)
    return name if person.member_id else t("ranking.guest", name=name)


def _link_hint(t: Text, namesakes: list[Person]) -> str:
    if not namesakes:
        return t("ranking.link_hint")
    names = words.shortened(t, [words.listed_name(person.name) for person in namesakes], 3)
    return t("ranking.namesakes", names=names, name=namesakes[0].name.replace("`", ""))


def _unfinished(t: Text, game: Summary, zone: ZoneInfo) -> str:
    where = f"<#{game.channel_id}>" if game.status is Status.OPEN else ""
    parts = (f"`#{game.id}` {words.day_text(zone, game.started_at)}", t(f"records.status.{game.status}"), where)
    return f"{' '.join(filter(None, parts))} {words.summary_text(t, game)}"
