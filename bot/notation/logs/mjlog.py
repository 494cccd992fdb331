"""Tenhou's mjlog: XML with one tag for each thing that happened."""

import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote
from xml.parsers.expat import errors

from defusedxml import DTDForbidden
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from bot.errors import Refusal
from bot.game.entries import Draw, Seats
from bot.game.log import Log, LoggedHand, LoggedWin
from bot.game.setup import Length, Position
from bot.notation.logs import common
from bot.scoring.hand import Call, CallKind, Hand
from bot.scoring.rules import DEFAULT_RULES
from bot.scoring.tiles import COPIES, KINDS, RED_OF, Tile
from bot.scoring.yaku import Yaku

MAX_TAGS = 50_000

Attributes = dict[str, str]
Tag = tuple[str, Attributes]
TileSet = dict[int, Tile]

# The bits of <GO type>
_NO_RED, _NO_OPEN_TANYAO, _SOUTH, _THREE_PLAYERS = 2, 4, 8, 16
# The bits of a call's code
_CHI, _PON, _ADDED_KAN, _KITA, _CALLED_FROM = 4, 8, 16, 32, 3

# Each of the 136 tiles has a number, four to a kind. The first of each five is the red one.
_PLAIN: TileSet = {number: number // COPIES for number in range(COPIES * len(KINDS))}
_WITH_RED: TileSet = _PLAIN | {COPIES * five: red for five, red in RED_OF.items()}

_EXTRAS = {
    1: Yaku.RIICHI,
    2: Yaku.IPPATSU,
    3: Yaku.CHANKAN,
    4: Yaku.RINSHAN,
    5: Yaku.HAITEI,
    6: Yaku.HOUTEI,
    21: Yaku.DOUBLE_RIICHI,
    37: Yaku.TENHOU,
    38: Yaku.CHIIHOU,
}
_ABORTIVE = ("yao9", "reach4", "ron3", "kan4", "kaze4")
_NAGASHI = "nm"

# Draws, discards and calls are nineteen tags in twenty. A win's own tag repeats all that scoring needs of them.
_PLAY = re.compile(r"<(?:[D-GT-W][0-9]++ ?|N [^<>/]*+)/>(?:<[D-GT-W][0-9]++/>)*+")
_ENDS_EARLY = {
    errors.codes[error]
    for error in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN, errors.XML_ERROR_PARTIAL_CHAR)
}


def read_mjlog(text: str) -> Log:
    tags = _tags(text)
    first = dict(reversed(tags))  # a player who reconnects gets a second <UN>
    if "INIT" not in first:
        raise Refusal("log_no_hands")
    kind = int(first["GO"]["type"])
    players = 3 if kind & _THREE_PLAYERS else 4
    names = [unquote(first.get("UN", {}).get(f"n{seat}", "")[:1000]) for seat in range(players)]
    final = next((attributes["owari"] for _, attributes in reversed(tags) if "owari" in attributes), None)
    return Log(
        common.table_names(names, players),
        Length.SOUTH if kind & _SOUTH else Length.EAST,
        replace(DEFAULT_RULES, open_tanyao=False) if kind & _NO_OPEN_TANYAO else DEFAULT_RULES,
        common.checked_hands(_hand(each, players, _PLAIN if kind & _NO_RED else _WITH_RED) for each in _hands(tags)),
        None if final is None else _points(final.split(",")[::2], players),
    )


class _Collector:
    """Takes the tags as they are parsed, and stops at the first that no log has."""

    def __init__(self) -> None:
        self.tags: list[Tag] = []
        self.depth = 0

    def start(self, name: str, attributes: Attributes) -> None:
        self.depth += 1
        if self.depth > 2:
            raise Refusal("log_too_deep")
        if self.depth == 1 and name != "mjloggm":
            raise Refusal("log_unknown")
        if len(self.tags) == MAX_TAGS:
            raise Refusal("log_too_many_tags", most=MAX_TAGS)
        self.tags.append((name, attributes))

    def end(self, name: str) -> None:
        self.depth -= 1

    def data(self, text: str) -> None:
        """Only the spaces of a pretty-printed file."""


def _tags(text: str) -> list[Tag]:
    collector = _Collector()
    parser = DefusedXMLParser(target=collector, forbid_dtd=True)
    try:
        parser.feed(_PLAY.sub("", text))
        parser.close()
    except DTDForbidden as error:
        raise Refusal("log_unknown" if error.name.lower() == "html" else "log_entities") from None
    except ParseError as error:
        if not collector.tags and not text.startswith("<mjloggm"):
            raise Refusal("log_unknown") from None
        raise Refusal("log_cut_short" if error.code in _ENDS_EARLY else "log_damaged") from None
    return collector.tags


def _hands(tags: list[Tag]) -> Iterator[list[Tag]]:
    starts = [place for place, (name, _) in enumerate(tags) if name == "INIT"]
    return (tags[start:stop] for start, stop in zip(starts, [*starts[1:], len(tags)], strict=True))


def _hand(tags: list[Tag], players: int, tiles: TileSet) -> LoggedHand:
    deal = tags[0][1]
    number, honba, sticks = _numbers(deal["seed"])[:3]
    before = common.position(number, honba, sticks, _points(deal["ten"].split(","), players))
    common.check(int(deal["oya"]) == before.dealer)
    dealt = tuple([[tiles[each] for each in _numbers(deal[f"hai{seat}"])] for seat in range(players)])
    riichi = frozenset(
        [common.seat(int(each["who"]), players) for name, each in tags if name == "REACH" and each["step"] == "2"]
    )
    results = [each for name, each in tags if name in ("AGARI", "RYUUKYOKU")]
    if not results:
        raise Refusal("log_cut_short")
    common.check(len(results) < players)
    payments = tuple(map(sum, zip(*[_points(each["sc"].split(",")[1::2], players) for each in results], strict=True)))
    if "who" not in results[0]:
        return LoggedHand(before, dealt, riichi, _draw(results[0], riichi, payments), payments)
    return LoggedHand(before, dealt, riichi, tuple([_win(each, before, tiles) for each in results]), payments)


def _draw(result: Attributes, riichi: Seats, payments: tuple[int, ...]) -> Draw:
    kind = result.get("type")
    if kind in _ABORTIVE:
        return Draw(riichi=riichi, abortive=True)
    common.check(kind in (None, _NAGASHI))
    tenpai = frozenset(seat for seat in range(len(payments)) if f"hai{seat}" in result)
    return Draw(tenpai, riichi, frozenset(seat for seat, paid in enumerate(payments) if kind and paid > 0))


def _win(result: Attributes, before: Position, tiles: TileSet) -> LoggedWin:
    players = len(before.points)
    winner, source = common.seat(int(result["who"]), players), common.seat(int(result["fromWho"]), players)
    discarder = None if source == winner else source
    liable = common.seat(int(result["paoWho"]), players) if "paoWho" in result else None
    held, winning = _numbers(result["hai"]), int(result["machi"])
    held.remove(winning)
    calls = [_call(code, tiles) for code in _numbers(result.get("m", ""))]
    hand = Hand(tuple([tiles[each] for each in held]), tiles[winning], tuple(filter(None, calls)))
    yaku = _numbers(result.get("yaku", ""))  # each one's number, then its han
    extras = {_EXTRAS[each] for each in (*yaku[::2], *_numbers(result.get("yakuman", ""))) if each in _EXTRAS}
    indicators = tuple([tiles[each] for each in _numbers(result["doraHai"])])
    ura = tuple([tiles[each] for each in _numbers(result.get("doraHaiUra", ""))])
    around = common.circumstances(before, winner, discarder, indicators, ura, extras, calls.count(None))
    return LoggedWin(winner, discarder, liable, common.checked_hand(hand), around, sum(yaku[1::2]))


def _call(code: int, tiles: TileSet) -> Call | None:
    """A call packed into sixteen bits, or None for an extracted 北."""
    if code & _CHI:
        suit, lowest = divmod((code >> 10) // 3, 7)
        common.check(0 <= suit < 3)
        first = COPIES * (9 * suit + lowest)
        numbers = [first + COPIES * step + (code >> 3 + 2 * step & 3) for step in range(3)]
        return Call(CallKind.CHI, tuple([tiles[each] for each in numbers]))
    if code & (_PON | _ADDED_KAN):
        kind, left_out = (code >> 9) // 3, code >> 5 & 3 if code & _PON else None
        called = CallKind.PON if code & _PON else CallKind.MINKAN
    elif code & _KITA:
        return None
    else:
        kind, left_out = (code >> 8) // COPIES, None
        called = CallKind.MINKAN if code & _CALLED_FROM else CallKind.ANKAN
    return Call(called, tuple([tiles[COPIES * kind + copy] for copy in range(COPIES) if copy != left_out]))


def _numbers(text: str) -> list[int]:
    return list(map(int, text.split(",", 20))) if text else []


def _points(hundreds: list[str], players: int) -> tuple[int, ...]:
    return tuple([100 * int(hundreds[seat]) for seat in range(players)])
