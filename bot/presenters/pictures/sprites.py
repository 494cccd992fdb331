"""The pieces that hand pictures are pasted from: tiles off the sheet, and captions, all in one palette."""

from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw

from bot.presenters.pictures.canvas import font
from bot.scoring.tiles import KIND, Tile

BACK: Tile = len(KIND)  # the sheet's last place
CAPTION_HEIGHT = 26

_WHITE, _GOLD = (255, 255, 255), (255, 214, 64)
_FRAME = 5
_SHADES = 6


class Pose(Enum):
    UPRIGHT = auto()
    SIDEWAYS = auto()  # the called tile of a set
    FRAMED = auto()  # the winning tile
    SMALL = auto()  # not part of the hand


@cache
def _sheet() -> Image.Image:
    with Image.open(Path(__file__).with_name("tiles.png")) as sheet:
        return sheet.copy()


@cache
def _felt() -> tuple[int, ...]:
    return tuple(_sheet().crop((0, 0, 1, 1)).convert("RGB").tobytes())


@cache
def _palette() -> Image.Image:
    """The sheet's colours, and the shades from the felt to each caption colour."""
    shades = [
        felt + (ink - felt) * shade // _SHADES
        for colour in (_WHITE, _GOLD)
        for shade in range(1, _SHADES + 1)
        for felt, ink in zip(_felt(), colour, strict=True)
    ]
    image = Image.new("P", (1, 1))
    image.putpalette([*(_sheet().getpalette() or ()), *shades])
    return image


def _in_palette(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _felt_in_palette() -> tuple[int, bytes]:
    return _in_palette(Image.new("RGB", (1, 1), _felt())).tobytes()[0], bytes(_palette().getpalette() or ())


def table(width: int, height: int) -> Image.Image:
    """Bare felt, which sets the tiles off on dark and light themes alike."""
    felt, palette = _felt_in_palette()
    image = Image.new("P", (width, height), felt)
    image.putpalette(palette)
    return image


@cache
def tile(which: Tile, pose: Pose = Pose.UPRIGHT) -> Image.Image:
    sheet = _sheet()
    width = sheet.width // (BACK + 1)
    face = sheet.crop((which * width, 0, (which + 1) * width, sheet.height)).convert("RGB")
    if pose is Pose.SIDEWAYS:
        face = face.transpose(Image.Transpose.ROTATE_90)
    elif pose is Pose.SMALL:
        face = face.resize((face.width * 7 // 10, face.height * 7 // 10), Image.Resampling.BOX)
    elif pose is Pose.FRAMED:
        face = _framed(face)
    return _in_palette(face)


def _framed(face: Image.Image) -> Image.Image:
    width, height = face.width + 2 * _FRAME + 4, face.height + 2 * _FRAME
    large = Image.new("RGB", (4 * width, 4 * height), _felt())
    ImageDraw.Draw(large).rounded_rectangle((16, 0, large.width - 1, large.height - 1), 44, _GOLD)
    framed = large.reduce(4)
    inside = Image.new("L", (4 * face.width, 4 * face.height))
    ImageDraw.Draw(inside).rounded_rectangle((4, 0, inside.width - 5, inside.height - 1), 30, 255)
    framed.paste(face, (_FRAME + 4, _FRAME), inside.reduce(4))
    return framed


@lru_cache(maxsize=128)
def caption(text: str, golden: bool = False, padding: int = 0) -> Image.Image:
    """`padding` is left below and to the right, for a caption that stands before its tiles."""
    letters = font(20, bold=True)
    image = Image.new("RGB", (int(letters.getlength(text)) + 4 + padding // 2, CAPTION_HEIGHT + padding), _felt())
    ImageDraw.Draw(image).text((2, CAPTION_HEIGHT - 4), text, _GOLD if golden else _WHITE, letters, "ls")
    return _in_palette(image)
