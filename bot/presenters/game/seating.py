"""Starting another game: a rematch with new seats, or a second table in its own thread."""

from collections.abc import Sequence

from bot.game.record import Game
from bot.game.setup import Setup
from bot.game.sheet import Player
from bot.presenters.catalogue import Text
from bot.presenters.game import words
from bot.presenters.game.actions import OpenTable, Rematch
from bot.presenters.reply import Button, Card, Colour, Reply, Style


def ask_seat(t: Text, game: Game, order: tuple[int, ...]) -> Reply:
    names = words.names_of(game.players)
    seated = [f"{t(f'game.seat.{wind}')} {names[seat]}" for wind, seat in enumerate(order)]
    title = t("game.ask.seat", wind=t(f"game.wind.{len(order)}"))
    buttons = [
        Button(player.name, Rematch(game.id, (*order, seat)), Style.PRIMARY)
        for seat, player in enumerate(game.players)
        if seat not in order
    ]
    again = [Button(t("game.button.start_over"), Rematch(game.id))] if order else []
    return Reply(Card(title, "\n".join([t("game.hint.seat"), *seated]), colour=Colour.QUESTION), [buttons, again])


def offer_thread(t: Text, setup: Setup, players: Sequence[Player]) -> Reply:
    footer = "\n".join(f"{t(f'game.seat.{seat}')}: {player.name}" for seat, player in enumerate(players))
    card = Card(t("problem.refused"), t("game.second_table"), footer=footer, colour=Colour.REFUSAL)
    table = OpenTable(tuple(player.member_id for player in players), setup.length, setup.system, setup.preset)
    return Reply(card, [[Button(t("game.button.open_table"), table, Style.PRIMARY)]])


def offered_players(table: OpenTable, footer: str) -> list[Player]:
    """The players of `offer_thread`, read back from its footer."""
    names = [line.partition(": ")[2] for line in footer.split("\n")]
    return [Player(name, member_id) for name, member_id in zip(names, table.member_ids, strict=True)]


def thread_name(t: Text, players: Sequence[Player]) -> str:
    return t("game.thread", names=t("unit.dot").join(player.name[:20] for player in players))


def present_started(t: Text, game: Game) -> Reply:
    return Reply(Card(t("game.started"), f"<#{game.channel_id}>", colour=words.colour_of(game.setup)))
