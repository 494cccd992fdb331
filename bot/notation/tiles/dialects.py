"""Rewriting the notations that need it into what the tile reader takes."""

import re
import unicodedata
from itertools import product

import jaconv

from bot.errors import Refusal
from bot.notation.text import visible
from bot.scoring.tiles import CHUN, EAST, HAKU, HATSU, MAN, PIN, RED_FIVES, SOU, WINDS, Tile

MAX_LENGTH = 1000  # eighteen custom emoji with long names fit
RED = "赤"

# In code order: winds, the dragons reversed, 萬子, 索子, 筒子.
PICTOGRAPHS = {
    chr(0x1F000 + place): tile for place, tile in enumerate([*sorted(WINDS), CHUN, HATSU, HAKU, *MAN, *SOU, *PIN])
}
_PICTOGRAPH_OF = {tile: character for character, tile in PICTOGRAPHS.items()}

_NAMES = ("east ton", "south nan", "west shaa sha", "north pei", "haku", "hatsu", "chun")
HONOUR_NAMES = {name: EAST + place for place, names in enumerate(_NAMES) for name in names.split()}

_WIDE = re.compile("[\u3000\uff01-\uff9f]+")
_EMOJI = re.compile(r"<a?:(\w+):\d+>|:(\w+):")
_EMOJI_TILE = re.compile(r"(r|aka|red)?(?:(\d)(man|pin|sou|[mpsz])|(man|pin|sou|[mpsz])(\d))(r|aka|red)?", re.ASCII)
_SUIT_FIRST = re.compile(r"[mpszhMZ][0-9]|[PS][0-9]+(?:[MPSZ][0-9]+)*(?:,|$)")
_SUIT_FIRST_CALL = re.compile(r",\s*([mpszh])([0-9+=-]+)")
_LETTER_R = re.compile("r(?!on|th)")  # not the r of `ron` or `north`


def tile_at(number: int, suit: str, written: str) -> Tile:
    """The tile that a digit names in the suit `m`, `p`, `s` or `z`."""
    place = "mpsz".index(suit)
    if suit == "z" and not 1 <= number <= 7:
        raise Refusal("tile_unknown", text=written)
    return 9 * place + number - 1 if number else RED_FIVES[place]


def normalised(text: str) -> str:
    """Undo width, emoji and suit-first order. Case is kept, since `S` is 南 and `s` a suit."""
    if len(text) > MAX_LENGTH:
        raise Refusal("tiles_too_long", limit=MAX_LENGTH)
    if not text.isascii():
        # Only width is folded: NFKC as a whole would turn ① into 1.
        text = jaconv.hira2kata(_WIDE.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), visible(text)))
    text = _EMOJI.sub(_emoji, text.strip().strip("`")).strip()
    return _suit_last(text.lower()) if _SUIT_FIRST.match(text) else text


def _emoji(match: re.Match[str]) -> str:
    written = match[1] or match[2]
    if written == "mahjong":  # Discord's own name for 🀄
        return _PICTOGRAPH_OF[CHUN]
    name = re.sub(r"^(?:mahjong|mj|tile|pai)|_", "", written.lower())
    if name in HONOUR_NAMES:
        return _PICTOGRAPH_OF[HONOUR_NAMES[name]]
    if not (parts := _EMOJI_TILE.fullmatch(name)):
        raise Refusal("tile_unknown", text=f":{written}:")
    number, suit = int(parts[2] or parts[5]), (parts[3] or parts[4])[0]
    red = RED if parts[1] or parts[6] or not number else ""
    return red + _PICTOGRAPH_OF[tile_at(number or 5, suit, f":{written}:")]


def _suit_last(text: str) -> str:
    """電脳麻将's `m123z11,z777=` as `123m11z pon777z`."""
    return re.sub(r"([mpszh])([0-9]+)", r"\2\1", _SUIT_FIRST_CALL.sub(_suit_first_call, text))


def _suit_first_call(match: re.Match[str]) -> str:
    digits = re.sub("[+=-]", "", match[2])
    marks = len(match[2]) - len(digits)
    if len(digits) == 4 and marks <= 1:
        word = "minkan" if marks else "ankan"
    elif marks == 1:
        word = "pon" if len(set(digits.replace("0", "5"))) == 1 else "chi"
    else:
        raise Refusal("call_unmarked", text=match[0])
    return f" {word} {match[1]}{digits} "


def red_spellings(text: str) -> list[str]:
    """The text with each `r` rewritten as a `0`, in every way that it can be meant, the likeliest first.

    An `r` may mark the five after it (`r5p`), mark the five before it (`5pr`), or be the tile itself (`4r6p`).
    """
    places = [match.start() for match in _LETTER_R.finditer(text)]
    if len(places) > len(RED_FIVES):
        return [text]
    spellings = []
    for meanings in product(*[_meanings_of_r(text, place) for place in places]):
        characters = list(text)
        for place, five in zip(places, meanings, strict=True):
            characters[place] = ""
            characters[five] = "0"
        if len(set(meanings)) == len(meanings):
            spellings.append("".join(characters))
    return spellings or [text]


def _meanings_of_r(text: str, place: int) -> list[int]:
    """Where the red five may stand that the `r` at `place` speaks of."""
    before, after = text[:place], text[place + 1 :]
    fives = [place + 1] if after.startswith("5") else []
    if five := re.search("5[mps]?$", before):
        fives.append(five.start())
    is_whole_tile = re.search("(?<![0-9])(?:r5[mps]|5[mps]r)", text[max(place - 3, 0) : place + 3])
    if re.match("[0-9r]*[mps]", after) and not is_whole_tile:
        fives.append(place)
    return fives
