"""A table as a picture, for those too wide for a phone's embed fields."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from bot.presenters.pictures import canvas

SIZE = 30
SMALL = 25
PADDING = 16
LINE = 36


class Cell(NamedTuple):
    """`below` is a smaller second line."""

    text: str
    below: str = ""
    colour: str = canvas.INK


@lru_cache(maxsize=64)
def draw_grid(rows: tuple[tuple[Cell, ...], ...], accent: str = canvas.GREEN) -> bytes:
    """The first row is the heading. Slow the first time: call it off the event loop."""
    widths = [max(map(_width, column)) + 2 * PADDING for column in zip(*rows, strict=True)]
    heights = [LINE * (2 if any(cell.below for cell in row) else 1) + PADDING for row in rows]
    picture = canvas.Canvas(sum(widths), sum(heights))
    for number, (row, bottom, height) in enumerate(zip(rows, accumulate(heights), heights, strict=True)):
        ground = accent if number == 0 else canvas.PAPER if number % 2 else canvas.STRIPE
        picture.fill((0, bottom - height, sum(widths), bottom), ground)
        cells = row if number else [cell._replace(colour=canvas.PAPER) for cell in row]
        _draw_row(picture, cells, widths, bottom - height // 2, ground)
    return picture.png()


def _width(cell: Cell) -> int:
    return int(max(canvas.font(SIZE, bold=True).getlength(cell.text), canvas.font(SMALL).getlength(cell.below)))


def _draw_row(picture: canvas.Canvas, cells: Sequence[Cell], widths: list[int], middle: int, ground: str) -> None:
    for cell, right, width in zip(cells, accumulate(widths), widths, strict=True):
        centre, lift = right - width // 2, LINE // 2 if cell.below else 0
        picture.write((centre, middle - lift), cell.text, cell.colour, canvas.font(SIZE, bold=True), "mm", ground)
        picture.write((centre, middle + lift), cell.below, cell.colour, canvas.font(SMALL), "mm", ground)
