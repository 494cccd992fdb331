"""Playing through the scoreboard."""

import re

START = "/game start east:@Aki south:@Ben west:Chie north:Dai"
START_THREE = "/game start east:@Aki south:@Ben west:Chie"


def points(message):
    """Each field's value begins with its player's points."""
    return [int(re.match(r"-?[\d,]+", value)[0].replace(",", "")) for value in message.fields.values()]


async def tap(member, message, *labels):
    for label in labels:
        message = await member.press(message, label)
    return message


async def play(member, *lines):
    for line in lines:
        message = await member.ask(line)
        assert not message.refused, message.text
    return message
