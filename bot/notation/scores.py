"""A table's points as people write them: `Aki 42,250 Ben 30000 …`, `アキ42250点、ベン▲1500`, or numbers alone."""

import re
from typing import NamedTuple

from bot.errors import Refusal
from bot.notation.text import fold, visible

MAX_LENGTH = 400
MAX_POINTS = 10_000_000

_GAP = r"[\s,，、:：=＝/／;；|・]"
_SIGN = r"(?:[-−－‐–▲△+＋]|(?<=\s)ー)?"
_GROUPED = r"\d{1,3}(?:[,，.．]\d{3})+(?!\d)"
_NUMBER = rf"{_SIGN}(?:{_GROUPED}|\d+)"
_UNIT = r"(?:\s*(?:点|points|pts?)(?!\w*[a-z]))?"
_BARE = re.compile(rf"(?P<points>{_NUMBER}){_UNIT}(?:{_GAP}+|$)")
# A number that another number follows is part of the name, as in `Player 2 30000`. Only a long one can touch its name.
_NAMED = re.compile(
    rf"(?P<name>.+?)(?:{_GAP}+|(?<=\D)(?={_SIGN}(?:{_GROUPED}|\d{{3}})))(?P<points>{_NUMBER}){_UNIT}"
    rf"(?!{_GAP}+{_NUMBER}{_UNIT}(?:{_GAP}|$))(?:{_GAP}+|$|(?<=点)|(?<=\d{{3}})(?=[^\x00-\x7f\d]|<@))"
)


class Scores(NamedTuple):
    """In seat order. `names` is empty when only numbers were given."""

    names: tuple[str, ...]
    points: tuple[int, ...]


def read_scores(text: str) -> Scores:
    if len(text) > MAX_LENGTH:
        raise Refusal("scores_too_long", most=MAX_LENGTH)
    line = " ".join(visible(text).split())
    matches = _all_of(_BARE, line) or _all_of(_NAMED, line)
    if not matches:
        raise Refusal("scores_unreadable", text=text)
    if len(matches) not in (3, 4):
        raise Refusal("scores_count", count=len(matches))
    names = tuple(match["name"].removesuffix(" -") for match in matches if match.re is _NAMED)
    return Scores(names, tuple(_points(match["points"]) for match in matches))


def read_uma(text: str, players: int) -> tuple[int, ...]:
    """`20 10 -10 -20`, or as players say it: `10-20` (ワンツー), and with three players `20`."""
    line = re.sub(r"[−‐ー▲△]", "-", fold(text).strip())
    if players == 4 and (pair := re.fullmatch(r"\+?([0-9]{1,3}) ?[-/・~] ?([0-9]{1,3})", line)):
        low, high = sorted(map(int, pair.groups()))
        return high, low, -low, -high
    if len(line) > MAX_LENGTH or not re.fullmatch(r"(?:[-+±]?[0-9]{1,3}(?:[ ,、/]+|$|(?=[-+])))+", line):
        raise Refusal("uma_unreadable", text=text, players=players)
    uma = tuple(map(int, re.findall(r"-?[0-9]+", line)))
    if uma == (0,) or (players == 3 and len(uma) == 1):
        uma = (uma[0], *[0] * (players - 2), -uma[0])
    if len(uma) != players or list(uma) != sorted(uma, reverse=True):
        raise Refusal("uma_unreadable", text=text, players=players)
    if sum(uma):
        raise Refusal("uma_unbalanced", total=sum(uma))
    return uma


def _all_of(pattern: re.Pattern[str], line: str) -> list[re.Match[str]]:
    """Matches that cover the whole line, or none."""
    matches: list[re.Match[str]] = []
    position = 0
    while match := pattern.match(line, position):
        matches.append(match)
        position = match.end()
    return matches if position == len(line) else []


def _points(number: str) -> int:
    size = int(re.sub(r"\D", "", number))
    if size > MAX_POINTS:
        raise Refusal("points_too_large", most=MAX_POINTS)
    return size if number[0].isdigit() or number[0] in "+＋" else -size
