"""`/need`: オーラス条件."""

from collections.abc import Sequence

from bot.game.comeback import Climb, Comeback, Way, comeback
from bot.game.conditions import Condition, by_place, length
from bot.game.entries import Seats
from bot.game.settlement import places
from bot.game.setup import STICK, Position, Setup
from bot.game.sheet import Player
from bot.presenters import payments
from bot.presenters.catalogue import Text
from bot.presenters.game import words
from bot.presenters.game.actions import ShowNeed
from bot.presenters.reply import Button, Card, Field, Reply

NAME_LENGTH = 12


def present_need(
    t: Text,
    setup: Setup,
    now: Position,
    players: Sequence[Player],
    seat: int | None,
    riichi: Seats,
    game_id: int | None,
) -> Reply:
    """For one seat or, without one, for everyone behind the leader."""
    names, placed = words.names_of(players, NAME_LENGTH), places(now.points, setup.rules)
    everyone = sorted(range(setup.players), key=placed.__getitem__)
    seats = everyone[1:] if seat is None else [seat]
    first, *others = [_card(t, setup, now, names, comeback(setup, now, each, riichi)) for each in seats]
    first = first._replace(description="\n".join([first.description, *_situation(t, setup, now, names, riichi)]))
    if game_id is None or riichi:
        return Reply(first, more_cards=others)
    buttons = [Button(players[each].name, ShowNeed(game_id, each), disabled=each == seat) for each in everyone]
    return Reply(first, [buttons], others)


def _situation(t: Text, setup: Setup, now: Position, names: Sequence[str], riichi: Seats) -> list[str]:
    parts = [
        words.next_hand(t, now, names),
        *([] if now.honba else [t("unit.honba", honba=0)]),
        t("need.sticks", sticks=now.sticks),
        t("game.entry.riichi", names=words.listed(t, names, riichi)),
        t(f"game.system.{setup.system}"),
    ]
    lines = [t("unit.dot").join(parts), t("need.ties_shared" if setup.rules.ties_share_uma else "need.ties_by_seat")]
    total, expected = sum(now.points) + STICK * now.sticks, setup.stakes.start * setup.players
    return [*lines, t("need.total_differs", total=total, expected=expected)] if total != expected else lines


def _card(t: Text, setup: Setup, now: Position, names: Sequence[str], found: Comeback) -> Card:
    name, ranked = names[found.seat], sorted(now.points, reverse=True)
    own = now.points[found.seat]
    fields = [
        Field(
            t("need.climb", place=_place(t, climb.place), gap=ranked[climb.place - 1] - own),
            "\n".join(_way_line(t, names, *each, now.round >= setup.last_round) for each in climb.ways.items()),
        )
        for climb in found.climbs
    ]
    fields += _draw_fields(t, names, found)
    title = _title(t, name, found.climbs[0]) if found.climbs else t("need.leading", name=name, gap=own - ranked[1])
    text = t("need.standing", name=name, place=_place(t, found.place), points=own)
    return Card(title, text, fields, colour=words.colour_of(setup))


def _place(t: Text, place: int) -> str:
    return t(f"game.place.{place}")


def _value(t: Text, way: Way | None) -> str:
    return payments.classic_value(t, way.win.han, way.win.fu) if way else t("need.impossible")


def _title(t: Text, name: str, climb: Climb) -> str:
    """The next place up: by tsumo, and by ron from the best opponent to the worst."""
    rons = [way for source, way in climb.ways.items() if source is not None]
    rons.sort(key=lambda way: (way is None, way.payment.total if way else 0))
    ron = t("need.range").join(dict.fromkeys((_value(t, rons[0]), _value(t, rons[-1]))))
    return t("need.title", name=name, place=_place(t, climb.place), tsumo=_value(t, climb.ways[None]), ron=ron)


def _way_line(t: Text, names: Sequence[str], source: int | None, way: Way | None, is_last: bool) -> str:
    line = t("need.tsumo") if source is None else t("need.ron", name=names[source])
    line += f" **{_value(t, way)}**"
    if way:
        line += t("need.payment", amounts=payments.amounts_text(t, way.payment))
        if way.usual != way.win:
            line += t("need.or", value=payments.classic_value(t, way.usual.han, way.usual.fu))
        line += t("need.goes_on") if is_last and not way.ending else ""
    return line


def _draw_fields(t: Text, names: Sequence[str], found: Comeback) -> list[Field]:
    """For tenpai and for noten: each place with its condition. The one that is longest to say is "otherwise"."""
    fields = []
    for key, is_tenpai in (("need.draw_tenpai", True), ("need.draw_noten", False)):
        draws = {tenpai: place for tenpai, place in found.draws.items() if (found.seat in tenpai) == is_tenpai}
        if not draws:  # a player in riichi is tenpai
            continue
        conditions = by_place(draws)
        last = max(conditions, key=lambda place: (length(conditions[place]), len(conditions[place]), place))
        lines = [
            t("need.draw_if", place=_place(t, place), condition=_condition(t, names, each))
            for place, any_of in conditions.items()
            if place != last
            for each in any_of
        ]
        lines.append(t("need.draw_otherwise" if lines else "need.draw_always", place=_place(t, last)))
        fields.append(Field(t(key), "\n".join(lines)))
    return fields


def _condition(t: Text, names: Sequence[str], condition: Condition) -> str:
    parts = []
    for state, seats in condition._asdict().items():
        if who := [names[seat] for seat in sorted(seats)]:
            listed = t("need.and").join(filter(None, [t("need.comma").join(who[:-1]), who[-1]]))
            parts.append(
                t("need.one_is" if len(who) == 1 else "need.several_are", names=listed, state=t(f"need.{state}"))
            )
    return t("need.while").join(parts)
