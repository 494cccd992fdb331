"""A hand as a picture. It wraps into short rows, so that the tiles stay large on a phone."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from bot.presenters.catalogue import Text
from bot.presenters.pictures import sprites
from bot.presenters.pictures.canvas import png
from bot.presenters.pictures.sprites import BACK, CAPTION_HEIGHT, Pose
from bot.presenters.reply import File
from bot.presenters.tile_names import tile_names
from bot.scoring.case import Win
from bot.scoring.hands.hand import Call, CallKind, Hand
from bot.scoring.hands.readings import Grouping, Reading, groups
from bot.scoring.tiles import NORTH, Tile, in_order, suit_of

_ROW_WIDTH = 640
_MARGIN, _GAP, _ROW_GAP = 10, 14, 8
_LONGEST_GROUP, _LONGEST_ASIDE = 9, 12


class Aside(NamedTuple):
    """Small tiles below the hand, such as indicators or waits."""

    caption: str
    tiles: Sequence[Tile]


class _Group:
    """Tiles that stay together, with a caption under them all or, if `golden`, under the last."""

    def __init__(self, tiles: list[Image.Image], caption: Image.Image | None = None, golden: bool = False) -> None:
        self.tiles, self.caption, self.golden = tiles, caption, golden
        self.width = max(sum([tile.width for tile in tiles]), caption.width if caption else 0)


def table_asides(t: Text, indicators: Sequence[Tile], ura: Sequence[Tile] = (), kita: int = 0) -> list[Aside]:
    return [
        Aside(t("picture.indicators"), indicators),
        Aside(t("picture.ura"), ura),
        Aside(t("picture.kita"), [NORTH] * kita),
    ]


def hand_picture(
    t: Text, hand: Hand, reading: Reading | None = None, win: Win | None = None, asides: Sequence[Aside] = ()
) -> File:
    """The hand grouped as in `reading`, or else just sorted. Its winning tile, if it has one, is framed."""
    if reading and reading.form is not Grouping.THIRTEEN_ORPHANS:
        held = groups(hand, reading)
    else:
        held = _by_suit(hand.concealed) + ([] if hand.winning is None else [(hand.winning,)])
    drawn = [_Group([sprites.tile(tile) for tile in group]) for group in held]
    if hand.winning is not None:
        tiles = [*drawn[-1].tiles[:-1], sprites.tile(hand.winning, Pose.FRAMED)]
        drawn[-1] = _Group(tiles, sprites.caption(t(f"picture.{win or 'winning'}"), golden=True), golden=True)
    drawn += [_call(t, call) for call in hand.calls]
    asides = [aside for aside in asides if aside.tiles]
    rows = _balanced(drawn) + _wrapped([group for aside in asides for group in _aside(aside)], _ROW_WIDTH)
    return File("hand.png", png(_pasted(rows), compression=1), _alt(t, hand, held, asides))


def tiles_picture(t: Text, sets: Sequence[Sequence[Tile]]) -> File:
    """Any few groups of tiles, such as a wait's shape."""
    rows = _balanced([_Group([sprites.tile(tile) for tile in tiles]) for tiles in sets])
    return File("tiles.png", png(_pasted(rows)), " / ".join(tile_names(t, tiles) for tiles in sets))


def _by_suit(tiles: Sequence[Tile]) -> list[tuple[Tile, ...]]:
    found: list[tuple[Tile, ...]] = []
    for _, run in groupby(in_order(tiles), suit_of):
        suit = tuple(run)
        half = (len(suit) + 1) // 2
        found += [suit] if len(suit) <= _LONGEST_GROUP else [suit[:half], suit[half:]]
    return found


def _call(t: Text, call: Call) -> _Group:
    first, second, *rest = in_order(call.tiles)
    if call.kind is CallKind.ANKAN:  # a red five sorts first, so it stays face up
        tiles = [sprites.tile(tile) for tile in (BACK, first, second, BACK)]
    else:
        tiles = [sprites.tile(first, Pose.SIDEWAYS), *[sprites.tile(tile) for tile in (second, *rest)]]
    return _Group(tiles, sprites.caption(t(f"picture.{call.kind}")))


def _aside(aside: Aside) -> list[_Group]:
    tiles = [sprites.tile(tile, Pose.SMALL) for tile in aside.tiles]
    pieces = [sprites.caption(aside.caption, padding=16), *tiles]
    return [_Group(pieces[start : start + _LONGEST_ASIDE]) for start in range(0, len(pieces), _LONGEST_ASIDE)]


def _row_width(row: list[_Group]) -> int:
    return sum([group.width + _GAP for group in row]) - _GAP


def _balanced(drawn: list[_Group]) -> list[list[_Group]]:
    """As few rows as will do, and two rows as even as they can be."""
    widths = [group.width + _GAP for group in drawn]
    total = sum(widths)
    if total - _GAP <= _ROW_WIDTH:
        return [drawn]
    widest = min(max(sum(widths[:cut]), total - sum(widths[:cut])) for cut in range(len(drawn))) - _GAP
    return _wrapped(drawn, min(widest, _ROW_WIDTH))


def _wrapped(drawn: list[_Group], limit: int) -> list[list[_Group]]:
    rows: list[list[_Group]] = []
    room = 0
    for group in drawn:
        width = group.width
        if width > room:
            rows.append([])
            room = limit
        rows[-1].append(group)
        room -= width + _GAP
    return rows


def _pasted(rows: list[list[_Group]]) -> Image.Image:
    places = []
    bottom = _MARGIN - _ROW_GAP
    for row in rows:
        baseline = bottom + _ROW_GAP + max([group.tiles[-1].height for group in row])
        bottom = baseline + (CAPTION_HEIGHT if any(group.caption for group in row) else 0)
        left = _MARGIN
        for group in row:
            places += _places(group, left, baseline)
            left += group.width + _GAP
    image = sprites.table(max(map(_row_width, rows)) + 2 * _MARGIN, bottom + _MARGIN)
    for sprite, corner in places:
        image.paste(sprite, corner)
    return image


def _places(group: _Group, left: int, baseline: int) -> list[tuple[Image.Image, tuple[int, int]]]:
    places = []
    right = left
    for tile in group.tiles:
        places.append((tile, (right, baseline - tile.height)))
        right += tile.width
    if caption := group.caption:
        under = group.tiles[-1].width if group.golden else right - left
        places.append((caption, (max(left, right - (under + caption.width) // 2), baseline)))
    return places


def _alt(t: Text, hand: Hand, held: list[tuple[Tile, ...]], asides: Sequence[Aside]) -> str:
    parts = [tile_names(t, group) for group in held]
    parts += [f"{t(f'picture.{call.kind}')} {tile_names(t, call.tiles)}" for call in hand.calls]
    if hand.winning is not None:
        parts.append(f"{t('picture.winning')} {tile_names(t, [hand.winning])}")
    return " / ".join([*parts, *[f"{aside.caption} {tile_names(t, aside.tiles)}" for aside in asides]])
