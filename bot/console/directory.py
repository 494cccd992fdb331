"""The members and channels that the console has met, so that their mentions can be read and followed."""

import re

from bot.console import payloads
from bot.console.limits import Json


class Directory:
    def __init__(self, threads: list[Json]) -> None:
        self._threads = threads
        self._members: dict[str, str] = {}
        self._channels = {str(payloads.Seat.channel): "general"}

    def meet(self, event: Json) -> None:
        """Remember who sent an interaction, and whom it mentions."""
        sender = event.get("user") or event["member"]["user"]
        for user in [sender, *event["data"].get("resolved", {}).get("users", {}).values()]:
            self._members[user["id"]] = user["username"]

    def channel(self, text: str) -> tuple[int, int | None]:
        """The channel that a name, an id or a mention means, and its parent if it is a thread of this run."""
        name = mention[1] if (mention := re.fullmatch(r"<#([0-9]+)>", text)) else text.removeprefix("#")
        for thread in reversed(self._threads):
            if name in (thread["name"], thread["id"]):
                return int(thread["id"]), int(thread["parent_id"])
        if re.fullmatch(r"[1-8]?[0-9]{17,18}", name):  # an id fits 63 bits
            return int(name), None
        number = payloads.id_of(f"#{name}")
        self._channels[str(number)] = name
        return number, None

    def named(self, mention: str) -> str:
        """A channel comes with the line that enters it. A thread's has its id, which holds in a later run too."""
        number = mention.strip("<@#!>")
        if mention.startswith("<@"):
            return f"@{self._members[number]}" if number in self._members else mention
        if name := self._channels.get(number):
            return f"#{name} (:channel {name})"
        names = [f"#{thread['name']} " for thread in self._threads if thread["id"] == number]
        return f"{''.join(names)}(:channel {number})"
