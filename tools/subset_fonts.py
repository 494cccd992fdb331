"""Cut the bundled fonts from Noto Sans CJK (SIL Open Font License 1.1). Needs fonttools.

python tools/subset_fonts.py FOLDER_WITH_NotoSansCJK-Regular.ttc
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parents[1] / "bot" / "presenters" / "pictures" / "fonts"
EXTRA = "么斷–—−×÷→←▲▼◀▶…・"


def characters(rows: range) -> str:
    """Latin, and these rows of JIS X 0208: 1-8 are signs and kana, 16-47 common kanji, 48-84 rare ones."""
    jis = (bytes([0xA0 + row, 0xA0 + cell]).decode("euc_jp", "ignore") for row in rows for cell in range(1, 95))
    return "".join([*map(chr, range(0x20, 0x180)), *jis, EXTRA, "發槓搶撈摸嵌榮筒"])


def cut(source: Path, name: str, text: str) -> None:
    font = TTFont(source, fontNumber=0)  # the Japanese face
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    subsetter.populate(text=text)
    subsetter.subset(font)
    font.save(FONTS / name)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    cut(folder / "NotoSansCJK-Regular.ttc", "sans.otf", characters(range(1, 85)))  # players' names need rare kanji
    cut(folder / "NotoSansCJK-Bold.ttc", "sans-bold.otf", characters(range(1, 48)))
