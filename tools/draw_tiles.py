"""Draws the tile sheet, bot/presenters/pictures/tiles.png.

    python tools/draw_tiles.py NotoSerifCJK-Bold.ttc NotoSansCJK-Bold.ttc

The sheet is one row on the felt: the 37 tiles in the order of `bot.scoring.tiles`, then a tile's back.
The characters come from Noto CJK (SIL Open Font License); all else is drawn here.
"""

import math
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SHEET = Path(__file__).parent.parent / "bot/presenters/pictures/tiles.png"
WIDTH, HEIGHT = 60, 84
SCALE = 8  # drawn large, then reduced for smooth edges
COLOURS = 96

FELT = "#1d5347"
IVORY, BLUSH, SIDE, BACK, BACK_LINE = "#fffdf6", "#ffe7e0", "#d9d2bd", "#e8a23a", "#f6c878"
INK, BLUE, GREEN, RED, LEAF, GOLD = "#1b1d26", "#1c3f8f", "#11733c", "#d21f26", "#58ab5c", "#e8a23a"
INDEX = "#4b5160"

MIDDLE = WIDTH / 2
LEFT, RIGHT = 14.5, 45.5

# Each suit tile as (size, [(x, y, colour)]). The art keeps clear of the index in the top left corner.
B, G, R = BLUE, GREEN, RED
DOTS = {
    2: (12, [(32, 26, G), (32, 56, B)]),
    3: (9.5, [(44, 21, B), (30, 41, R), (16, 61, G)]),
    4: (10, [(18, 31, B), (42, 31, G), (18, 59, G), (42, 59, B)]),
    5: (8.8, [(16, 28, B), (44, 28, G), (30, 45, R), (16, 62, G), (44, 62, B)]),
    6: (8, [(21, 26, G), (39, 26, G)] + [(x, y, R) for x in (21, 39) for y in (48, 65)]),
    7: (7, [(22, 20, G), (35, 26, G), (48, 32, G)] + [(x, y, R) for x in (22, 38) for y in (51, 66)]),
    8: (7, [(x, y, B) for x in (24, 40) for y in (20, 35.5, 51, 66.5)]),
    9: (7.6, [(x, y, colour) for x in (13.5, 30, 46.5) for y, colour in ((28, B), (46, R), (64, G))]),
}
STICKS = {
    2: (29, [(30, 24, G), (30, 57, G)]),
    3: (29, [(30, 24, G), (17, 57, G), (43, 57, G)]),
    4: (25, [(x, y, G) for x in (19, 41) for y in (32, 60)]),
    5: (25, [(x, y, G) for x in (LEFT, RIGHT) for y in (32, 60)] + [(30, 46, R)]),
    6: (25, [(x, y, G) for x in (LEFT, 30, RIGHT) for y in (32, 60)]),
    7: (20, [(30, 18, R)] + [(x, y, G) for x in (LEFT, 30, RIGHT) for y in (41, 63)]),
    9: (17, [(x, y, R if x == 30 else G) for x in (LEFT, 30, RIGHT) for y in (28, 46.5, 65)]),
}
HONOURS = [("東", INK, "E"), ("南", INK, "S"), ("西", INK, "W"), ("北", INK, "N")]
HONOURS += [("", INK, "Wh"), ("發", GREEN, "G"), ("中", RED, "R")]


def scaled(*values: float) -> list[float]:
    return [value * SCALE for value in values]


class Face:
    """One tile being drawn, in the sheet's own pixels. A red five takes every stroke in red."""

    def __init__(self, serif: str, sans: str, *, red: bool = False, colour: str = IVORY) -> None:
        self.serif, self.sans, self.red = serif, sans, red
        self.paper = BLUSH if red else colour
        self.image = Image.new("RGB", (WIDTH * SCALE, HEIGHT * SCALE), FELT)
        self.pen = ImageDraw.Draw(self.image)
        for bottom, fill in ((HEIGHT, BACK), (HEIGHT - 3, SIDE), (HEIGHT - 6, self.paper)):
            self.pen.rounded_rectangle(scaled(1, 0, WIDTH - 1, bottom), 6 * SCALE, fill)

    def ink(self, colour: str) -> str:
        return RED if self.red and colour != self.paper else colour

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self.pen.ellipse(scaled(x - radius, y - radius, x + radius, y + radius), self.ink(colour))

    def stroke(self, start: tuple[float, float], end: tuple[float, float], width: float, colour: str) -> None:
        self.pen.line(scaled(*start, *end), self.ink(colour), round(width * SCALE))
        for x, y in (start, end):
            self.disc(x, y, width / 2, colour)

    def polygon(self, colour: str, *points: float) -> None:
        self.pen.polygon(scaled(*points), colour)

    def character(self, text: str, x: float, y: float, size: int, colour: str) -> None:
        font = ImageFont.truetype(self.serif, size * SCALE)
        self.pen.text(scaled(x, y), text, self.ink(colour), font, "mm", stroke_width=SCALE // 3)

    def index(self, text: str) -> None:
        self.pen.text(scaled(4.5, 16), text, self.ink(INDEX), ImageFont.truetype(self.sans, 17 * SCALE), "ls")
        if self.red:  # a mark that does not rely on colour
            self.disc(52.5, 7, 3.5, RED)


def draw_man(face: Face, number: int) -> None:
    face.character("一二三四五六七八九"[number - 1], 32, 23, 30, INK)
    face.character("萬", MIDDLE + 1, 56, 34, RED)


def draw_dot(face: Face, x: float, y: float, radius: float, colour: str) -> None:
    for share, fill in ((1, colour), (0.66, face.paper), (0.46, colour), (0.14, face.paper)):
        face.disc(x, y, radius * share, fill)


def draw_pin(face: Face, number: int) -> None:
    if number > 1:
        radius, dots = DOTS[number]
        for x, y, colour in dots:
            draw_dot(face, x, y, radius, colour)
        return
    for radius, colour in ((24, BLUE), (21, face.paper), (19.5, GREEN), (12, face.paper)):
        face.disc(MIDDLE, 44, radius, colour)
    for petal in range(12):
        angle = petal * math.tau / 12
        face.disc(MIDDLE + 15.7 * math.cos(angle), 44 + 15.7 * math.sin(angle), 2.1, face.paper)
    draw_dot(face, MIDDLE, 44, 10, RED)


def draw_stick(face: Face, start: tuple[float, float], end: tuple[float, float], colour: str) -> None:
    """A length of bamboo: a stem with a pale groove, and a joint at each end and in the middle."""
    (x0, y0), (x1, y1) = start, end
    length = math.dist(start, end)
    across = (2.7 * (y1 - y0) / length, -2.7 * (x1 - x0) / length)
    face.stroke((x0 + (x1 - x0) * 0.1, y0 + (y1 - y0) * 0.1), (x0 + (x1 - x0) * 0.9, y0 + (y1 - y0) * 0.9), 6.6, colour)
    face.stroke(start, end, 1.2, face.paper)
    for share in (0, 0.5, 1):
        x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        face.stroke((x - across[0], y - across[1]), (x + across[0], y + across[1]), 4, colour)


def draw_sou(face: Face, number: int) -> None:
    if number == 1:
        draw_peacock(face)
    elif number == 8:
        for outer, inner in ((22, 42), (71, 51)):  # a W above an M
            for side in (-1, 1):
                draw_stick(face, (MIDDLE + 19 * side, outer), (MIDDLE + 19 * side, inner), GREEN)
                peak = outer + (inner - outer) * 0.2
                draw_stick(face, (MIDDLE + 2 * side, peak), (MIDDLE + 13 * side, inner - (peak - outer) / 2), GREEN)
    else:
        length, sticks = STICKS[number]
        for x, y, colour in sticks:
            draw_stick(face, (x, y - length / 2 + 2), (x, y + length / 2 - 2), colour)


def draw_peacock(face: Face) -> None:
    for feather in range(7):
        angle = math.radians(-12 + feather * 34)
        tip = (MIDDLE + 19.5 * math.cos(angle), 42 - 22 * math.sin(angle))
        face.stroke((MIDDLE, 50), tip, 8, LEAF)
        for radius, colour in ((5.8, GREEN), (3.4, GOLD), (1.9, BLUE)):
            face.disc(*tip, radius, colour)
    for x in (27, 34):
        face.stroke((x, 62), (x, 72), 1.6, RED)
        face.stroke((x - 3.5, 72.5), (x + 1.5, 72.5), 1.6, RED)
    for rim, colour in ((2.6, face.paper), (0, BLUE)):
        face.disc(31, 56, 9 + rim / 2, colour)
        face.stroke((29, 52), (30, 37), 6 + rim, colour)
        face.disc(29, 36, 5 + rim / 2, colour)
    face.polygon(RED, 25, 34.3, 18, 37.5, 25, 39)
    face.disc(28, 35.3, 1.4, face.paper)
    face.stroke((33, 53), (35.5, 59), 2, LEAF)


def draw_faces(serif: str, sans: str) -> list[Face]:
    suits = (draw_man, draw_pin, draw_sou)

    def suited(draw, number: int, red: bool = False) -> Face:
        face = Face(serif, sans, red=red)
        draw(face, number)
        face.index(str(number))
        return face

    def honour(character: str, colour: str, index: str) -> Face:
        face = Face(serif, sans)
        face.character(character, MIDDLE, 43, 47, colour)
        face.index(index)
        return face

    back = Face(serif, sans, colour=BACK)
    back.pen.rounded_rectangle(scaled(8, 7, WIDTH - 8, HEIGHT - 13), 3 * SCALE, outline=BACK_LINE, width=2 * SCALE)
    return [
        *[suited(draw, number) for draw in suits for number in range(1, 10)],
        *[honour(*design) for design in HONOURS],
        *[suited(draw, 5, red=True) for draw in suits],
        back,
    ]


def main(serif: str, sans: str) -> None:
    faces = draw_faces(serif, sans)
    sheet = Image.new("RGB", (WIDTH * len(faces), HEIGHT))
    for place, face in enumerate(faces):
        sheet.paste(face.image.reduce(SCALE), (WIDTH * place, 0))
    sheet.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE).save(SHEET, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
