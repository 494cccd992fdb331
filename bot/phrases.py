"""Things to say, before the reader's language is known."""

from dataclasses import dataclass, field
from enum import StrEnum


class Language(StrEnum):
    JA = "ja"
    EN = "en"


@dataclass(frozen=True, slots=True)
class Phrase:
    """A catalogue message to be put into words later, once the reader's language is known.

    A value may be a number, a `Han`, a `Yaku`, another phrase, or a list of these. A plain string is taken
    as a user's own text, and is shortened and escaped.
    """

    key: str
    values: dict[str, object] = field(default_factory=dict)
