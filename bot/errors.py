"""The mistakes that are told, not logged: a member's, and those of whoever runs the bot."""

from bot.phrases import Phrase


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


class SetupError(Exception):
    """Something that whoever runs the bot must put right. Its text is one line."""
