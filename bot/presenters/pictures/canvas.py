"""What every picture shares: the font, the colours and the file format."""

from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageFont

# Pictures bring their own paper, so that they read the same on dark and light themes.
PAPER = "#fbfaf6"
STRIPE = "#efece2"
INK = "#1f2428"
FAINT = "#66707a"
GREEN = "#17694a"
BLUE = "#2a5fa8"
RED = "#b8322a"


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    path = Path(__file__).with_name("fonts") / ("sans-bold.otf" if bold else "sans.otf")
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def png(image: Image.Image, compression: int = 3) -> bytes:
    """A palette PNG, which is a third of the size and quicker to write."""
    if image.mode != "P":
        image = image.quantize(128, Image.Quantize.FASTOCTREE)
    file = BytesIO()
    image.save(file, "PNG", compress_level=compression)
    return file.getvalue()
