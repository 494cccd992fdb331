"""A club member at the stand-in, who types commands and presses buttons."""

import asyncio
from dataclasses import dataclass, field, replace
from typing import Any

from bot.console import payloads
from bot.console.exchange import Control, Exchange, Message
from bot.console.limits import Json
from bot.console.payloads import Seat
from bot.console.server import StandIn
from bot.console.typing_in import command_data

COMMAND, PRESS, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Member:
    discord: StandIn
    seat: Seat = field(default_factory=Seat)

    def but(self, **changes: Any) -> "Member":
        """Someone like this member, with some of `Seat` changed."""
        return Member(self.discord, replace(self.seat, **changes))

    def command_event(self, line: str, focus: bool = False) -> Json:
        data = command_data(line, self.discord.commands, self.discord.upload, focus)
        return payloads.interaction(self.seat, AUTOCOMPLETE if focus else COMMAND, data)

    def press_event(self, message: Message, control: Control | str) -> Json:
        """A press of a button, or of a menu's option. A string finds a control by its label."""
        found = control if isinstance(control, Control) else _labelled(message, control)
        data = {"custom_id": found.component["custom_id"], "component_type": found.component["type"]}
        if found.option:
            data["values"] = [found.option["value"]]
        return payloads.interaction(self.seat, PRESS, data, message.json)

    def pick_event(self, message: Message, menu: Control | str, name: str) -> Json:
        """A pick of the member called `name` in a menu of members."""
        event, user = self.press_event(message, menu), payloads.user(name)
        resolved = {"users": {user["id"]: user}, "members": {user["id"]: payloads.member()}}
        event["data"] |= {"values": [user["id"]], "resolved": resolved}
        return event

    async def send(self, event: Json) -> Exchange:
        """Deliver an interaction, and wait for its answer."""
        exchange = await self.discord.deliver(event)
        async with asyncio.timeout(PATIENCE_SECONDS):
            await exchange.acknowledged.wait()
            await (self.discord.settled(int(event["id"])) if self.discord.settled else exchange.complete.wait())
        return exchange

    async def ask(self, line: str) -> Message:
        return (await self.send(self.command_event(line))).message

    async def press(self, message: Message, control: Control | str) -> Message:
        return (await self.send(self.press_event(message, control))).message

    async def suggest(self, line: str) -> list[str]:
        """What autocomplete offers for the line's last option."""
        return (await self.send(self.command_event(line, focus=True))).choices

    async def submit(self, opened: Exchange, *texts: str) -> Exchange:
        return await self.send(self.submit_event(opened, *texts))

    def submit_event(self, opened: Exchange, *texts: str) -> Json:
        """The form that `opened` brought up, filled in."""
        assert opened.form
        rows = [
            {"type": 1, "components": [{"type": 4, "custom_id": row["components"][0]["custom_id"], "value": text}]}
            for row, text in zip(opened.form["components"], texts, strict=True)
        ]
        data = {"custom_id": opened.form["custom_id"], "components": rows}
        return payloads.interaction(self.seat, SUBMIT, data, opened.event.get("message"))


def _labelled(message: Message, label: str) -> Control:
    exact = [control for control in message.controls if control.label == label]
    found = exact or [control for control in message.controls if label in control.label]
    if not found:
        raise LookupError(f"{label!r} is not among {message.labels}")
    return found[0]
