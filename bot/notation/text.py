"""One spelling for text that people type in many."""

import unicodedata

import jaconv

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff\u00ad"))


def visible(text: str) -> str:
    """Drop the invisible characters that copying and phone keyboards leave behind."""
    return text.translate(_INVISIBLE)


def fold(text: str) -> str:
    """Fold width, case and kana, so that `ﾘｰﾁ`, `りーち` and `リーチ` are one word."""
    if text.isascii():
        return text.lower()
    return str(jaconv.hira2kata(unicodedata.normalize("NFKC", visible(text)).lower()))
