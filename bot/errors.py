"""A user's mistake, and the language-free phrases that describe it."""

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


class Refusal(Exception):
    """Input that cannot be answered. Its message is `refusal.<key>` in the catalogues.

    `example` is a corrected command to copy; without one, the reply shows the command's usual example.
    """

    def __init__(self, key: str, /, *, example: str | None = None, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.example = example
        self.values = values

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"refusal.{self.key}", self.values)
