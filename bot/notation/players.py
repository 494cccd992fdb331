"""Players as people name them: an @mention or any name, alone or in a list."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from rapidfuzz import fuzz

from bot.errors import Refusal, replacing
from bot.game.entries import NOBODY, Seats
from bot.game.sheet import Player
from bot.notation.text import fold, visible

MAX_NAME = 32
_ALIKE = 60  # out of 100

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


def unspaced(name: str) -> str:
    return name_key(name).replace(" ", "")


def nearest_name(text: str, names: Iterable[str]) -> str | None:
    """The one name that the text is a part or a misspelling of. It is for offering, never for taking."""
    typed = unspaced(text[: 2 * MAX_NAME]).removeprefix("@")
    if not typed or mentioned(text):
        return None
    likeness = {name: 100 if typed in unspaced(name) else fuzz.ratio(typed, unspaced(name)) for name in names}
    least = max([_ALIKE, *likeness.values()])
    best = [name for name, each in likeness.items() if each >= least]
    return best[0] if len(best) == 1 else None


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
    spellings = _spellings(players)
    seat = spellings.get(name_key(text), _without_spaces(spellings).get(unspaced(text)))
    if seat is None:
        raise _unknown(text, text, players)
    return seat


def read_discarder(text: str, players: Sequence[Player]) -> int | None:
    return None if name_key(text) in _TSUMO else read_seat(text, players)


def read_seats(text: str | None, players: Sequence[Player]) -> Seats:
    """A list of players. Names may hold spaces and commas themselves, so the longest name that fits is taken."""
    spellings, rest = _spellings(players), name_key(text or "")
    if rest not in spellings and rest in _NOBODY | _EVERYONE:
        return frozenset(range(len(players))) if rest in _EVERYONE else NOBODY
    loose = _without_spaces(spellings)
    exactly, loosely = _first_of(spellings, ""), _first_of(loose, " ?")
    seats: list[int] = []
    while match := exactly.match(rest) or loosely.match(rest):
        if (seat := spellings[match[1]] if match.re is exactly else loose[unspaced(match[1])]) in seats:
            raise Refusal("player_repeated", name=players[seat].name)
        seats.append(seat)
        rest = rest[match.end() :]
    if strays := list(filter(None, re.split(_SEPARATOR, rest))):
        typed = [word for word in re.split(f"{_SEPARATOR}|，", text or "") if name_key(word) == strays[0]]
        raise _unknown(text or "", typed[0] if typed else text or "", players)
    return frozenset(seats)


def _first_of(spellings: Iterable[str], between_letters: str) -> re.Pattern[str]:
    names = "|".join(between_letters.join(map(re.escape, each)) for each in sorted(spellings, key=len, reverse=True))
    return re.compile(rf"{_SEPARATOR}*?({names or '(?!)'})(?:{_SEPARATOR}|$|(?<=>)|ト(?=.))")


def _without_spaces(spellings: Mapping[str, int]) -> dict[str, int]:
    """Leaves out the spellings that only their spaces tell apart."""
    seats = defaultdict(set)
    for spelling, seat in spellings.items():
        seats[spelling.replace(" ", "")].add(seat)
    return {spelling: min(each) for spelling, each in seats.items() if len(each) == 1}


def _spellings(players: Sequence[Player]) -> dict[str, int]:
    spellings = {f"@{name_key(player.name)}": seat for seat, player in enumerate(players)}
    for seat, player in enumerate(players):
        spellings[name_key(player.name)] = seat
        if player.member_id is not None:
            spellings |= {f"<@{player.member_id}>": seat, f"<@!{player.member_id}>": seat}
    return spellings


def _unknown(text: str, name: str, players: Sequence[Player]) -> Refusal:
    """`name` is the part of `text` that names nobody."""
    names = [player.name for player in players]
    if near := nearest_name(name, names):
        corrected = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", lambda _: near, text, count=1)
        return Refusal("player_misspelt", name=name, near=near, players=names, fix=replacing(text, corrected))
    return Refusal("player_unknown", name=name, players=names)
