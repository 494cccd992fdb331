"""A presenter's reply as Discord's JSON, inside Discord's limits.

discord.py's own embeds and views cost more to build than the rest of a reply, and a live view stays in memory.
These subclasses hand it finished JSON instead, and count as stopped, so that it stores nothing.
"""

import logging
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord

from bot.presenters.actions import pack
from bot.presenters.reply import Button, Card, Form, MemberMenu, Menu, Option, Reply, Row

log = logging.getLogger(__name__)

Json = dict[str, Any]

MENU_OF_ACTIONS = "menu"


class Embed(discord.Embed):
    def __init__(self, card: Card) -> None:
        self.card = card

    def to_dict(self) -> Any:
        title, description, fields, footer, picture, colour = self.card
        embed: Json = {"title": _fit(title, 256), "color": int(colour)}
        if description:
            embed["description"] = _fit(description, 4096)
        if fields:
            embed["fields"] = [
                {"name": _fit(name, 256), "value": _fit(value, 1024), "inline": inline}
                for name, value, inline in fields
            ]
        if footer:
            embed["footer"] = {"text": _fit(footer, 2048)}
        if picture:
            embed["image"] = {"url": f"attachment://{picture.name}"}
        return embed


class View(discord.ui.View):
    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows

    def is_finished(self) -> bool:
        return True

    def is_dispatchable(self) -> bool:
        return False

    def has_components_v2(self) -> bool:
        return False

    def to_components(self) -> list[Json]:
        taken: set[str] = set()
        return [{"type": 1, "components": _row(row, taken)} for row in self.rows if row]


class Modal(discord.ui.Modal):
    def __init__(self, form: Form) -> None:
        self.form = form

    def is_finished(self) -> bool:
        return True

    def to_dict(self) -> Json:
        boxes = [
            {
                "type": 4,
                "custom_id": str(number),
                "style": 1,
                "label": _fit(box.label, 45),
                "max_length": box.most,
            }
            | ({"placeholder": _fit(box.placeholder, 100)} if box.placeholder else {})
            | ({"value": box.value} if box.value else {})
            for number, box in enumerate(self.form.boxes)
        ]
        rows = [{"type": 1, "components": [box]} for box in boxes]
        return {"title": _fit(self.form.title, 45), "custom_id": pack(self.form.action), "components": rows}


def embeds(reply: Reply) -> list[discord.Embed]:
    return [Embed(card) for card in (reply.card, *reply.more_cards)]


def files(reply: Reply) -> list[discord.File]:
    pictures = [card.picture for card in (reply.card, *reply.more_cards) if card.picture]
    return [
        discord.File(BytesIO(file.data), file.name, description=_fit(file.alt, 1024) or None)
        for file in (*pictures, *reply.files)
    ]


def _row(row: Row, taken: set[str]) -> list[Json]:
    if isinstance(row, MemberMenu):
        return [{"type": 5, "custom_id": _unique(pack(row.action), taken), "placeholder": _fit(row.placeholder, 150)}]
    return [_menu(row, taken)] if isinstance(row, Menu) else [_button(button, taken) for button in row]


def _button(button: Button, taken: set[str]) -> Json:
    label, action, style, disabled = button
    json = {"type": 2, "style": style, "label": _fit(label, 80), "custom_id": _unique(pack(action), taken)}
    if disabled:
        json["disabled"] = True
    return json


def _menu(menu: Menu, taken: set[str]) -> Json:
    values: set[str] = set()
    return {
        "type": 3,
        "custom_id": _unique(MENU_OF_ACTIONS, taken),
        "placeholder": _fit(menu.placeholder, 150),
        "options": [_option(option, values) for option in menu.options],
    }


def _option(option: Option, taken: set[str]) -> Json:
    value = _unique(pack(option.action), taken)
    json = {"label": _fit(option.label, 100), "value": value, "default": option.selected}
    if option.description:
        json["description"] = _fit(option.description, 100)
    return json


def _unique(custom_id: str, taken: set[str]) -> str:
    if custom_id in taken:
        custom_id += f"#{len(taken)}"
    taken.add(custom_id)
    return custom_id


def _fit(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    log.warning("A text of %d characters was cut to Discord's limit of %d", len(text), most)
    return text[: most - 1] + "…"
