"""Players as people name them: an @mention or any name, alone or in a list."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from bot.errors import Refusal
from bot.game.entries import NOBODY, Seats
from bot.game.sheet import Player
from bot.notation.text import fold, visible

MAX_NAME = 32

_MENTION = re.compile(r"<@!?([0-9]{1,19})>")
_SEPARATOR = r"(?:[\s,、・/;&+]|\band\b)"
_TSUMO = {"tsumo", "ツモ", "自摸"}
_NOBODY = {"", "-", "none", "nobody", "ナシ", "無シ"}
_EVERYONE = {"all", "everyone", "全員"}


def mentioned(text: str) -> list[int]:
    return [int(digits) for digits in _MENTION.findall(text)]


def name_key(name: str) -> str:
    """Names that differ only in width, case, kana or spacing are one name."""
    return " ".join(fold(name).split())


def read_roster(texts: Iterable[str], members: Mapping[int, str]) -> tuple[Player, ...]:
    """A new game's players. `members` has the display names of those who were mentioned."""
    players: list[Player] = []
    for text in texts:
        player = _read_player(text, members)
        taken = _TSUMO | {name_key(other.name) for other in players}
        if player.member_id is None and name_key(player.name) in _TSUMO:
            raise Refusal("name_reserved", name=player.name)
        if player.member_id is None and name_key(player.name) in taken:
            raise Refusal("player_repeated", name=player.name)
        if player.member_id and player.member_id in [other.member_id for other in players]:
            raise Refusal("player_repeated", name=player.name)
        if name_key(player.name) in taken:  # two members can have one display name
            player = player._replace(name=f"{player.name[: MAX_NAME - 4]} ({len(players) + 1})")
        players.append(player)
    return tuple(players)


def _read_player(text: str, members: Mapping[int, str]) -> Player:
    name = " ".join("".join(" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text).split())
    if mention := _MENTION.fullmatch(visible(name).strip()):
        if (member_id := int(mention[1])) not in members:
            raise Refusal("member_unknown")
        return Player(members[member_id][:MAX_NAME], member_id)
    if mentioned(name):
        raise Refusal("one_player_each")
    if re.match(r"@(?!everyone$|here$)", name_key(name)):  # as a guest, they could not use the scoreboard
        raise Refusal("mention_not_picked", name=name)
    if not name_key(name):
        raise Refusal("name_empty")
    if len(name) > MAX_NAME:
        raise Refusal("name_too_long", length=len(name), most=MAX_NAME)
    return Player(name)


def read_seat(text: str, players: Sequence[Player]) -> int:
    seat = _spellings(players).get(name_key(text))
    if seat is None:
        raise _unknown(text, players)
    return seat


def read_discarder(text: str, players: Sequence[Player]) -> int | None:
    return None if name_key(text) in _TSUMO else read_seat(text, players)


def read_seats(text: str | None, players: Sequence[Player]) -> Seats:
    """A list of players. Names may hold spaces and commas themselves, so the longest name that fits is taken."""
    spellings, rest = _spellings(players), name_key(text or "")
    if rest not in spellings and rest in _NOBODY | _EVERYONE:
        return frozenset(range(len(players))) if rest in _EVERYONE else NOBODY
    names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    listed = re.compile(rf"{_SEPARATOR}*?({names})(?:{_SEPARATOR}|$|(?<=>)|ト(?=.))")
    seats: list[int] = []
    while match := listed.match(rest):
        if (seat := spellings[match[1]]) in seats:
            raise Refusal("player_repeated", name=players[seat].name)
        seats.append(seat)
        rest = rest[match.end() :]
    if not re.fullmatch(f"{_SEPARATOR}*", rest):
        raise _unknown(text or "", players)
    return frozenset(seats)


def _spellings(players: Sequence[Player]) -> dict[str, int]:
    spellings = {f"@{name_key(player.name)}": seat for seat, player in enumerate(players)}
    for seat, player in enumerate(players):
        spellings[name_key(player.name)] = seat
        if player.member_id is not None:
            spellings |= {f"<@{player.member_id}>": seat, f"<@!{player.member_id}>": seat}
    return spellings


def _unknown(text: str, players: Sequence[Player]) -> Refusal:
    return Refusal("player_unknown", name=text, players=[player.name for player in players])
