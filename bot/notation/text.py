"""One spelling for text that people type in many, and one value for what they say twice."""

import unicodedata
from typing import TypeVar

import jaconv

from bot.errors import Refusal
from bot.phrases import Phrase

T = TypeVar("T")

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff\u00ad"))


def visible(text: str) -> str:
    """Drop the invisible characters that copying and phone keyboards leave behind."""
    return text.translate(_INVISIBLE)


def fold(text: str) -> str:
    """Fold width, case and kana, so that `ﾘｰﾁ`, `りーち` and `リーチ` are one word."""
    if text.isascii():
        return text.lower()
    return str(jaconv.hira2kata(unicodedata.normalize("NFKC", visible(text)).lower()))


def agreed(name: str, option: T | None, said: T | None) -> T | None:
    """A value that an option and the text can both give. `name` is its `setting.<name>` in the catalogues."""
    if option is not None and said is not None and option != said:
        raise Refusal("said_both_ways", setting=Phrase(f"setting.{name}"))
    return said if option is None else option
