"""`/help`: every command on one screen, each with an example to copy."""

from collections.abc import Collection

from bot.presenters.catalogue import Text
from bot.presenters.reply import Card, Field, Reply

SECTIONS = {
    "score": ("seigo", "convert", "yaku", "hand", "classic", "table"),
    "game": ("game", "need", "settle", "log"),
    "records": ("history", "ranking", "stats", "export", "link", "unlink"),
    "learn": ("learn", "quiz", "progress", "term"),
    "club": ("club", "forget"),
}


def present_help(t: Text, commands: Collection[str]) -> Reply:
    fields = [
        Field(t(f"help.section.{section}"), "\n".join(lines))
        for section, names in SECTIONS.items()
        if (lines := [_line(t, name) for name in names if name in commands])
    ]
    return Reply(Card(t("help.title"), t("help.intro"), fields, t("help.footer")))


def _line(t: Text, name: str) -> str:
    return f"`{t(f'command.{name}.example')}`\n{t(f'command.{name}.description')}"
