"""Draw the README's pictures from the bot's real replies: `python -m tools.draw_readme`."""

import asyncio
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from bot.console.local import local_bot
from bot.console.member import Member
from bot.presenters.pictures.canvas import font
from bot.services.hub import Services

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
QUESTIONS = (
    "/seigo han:2.5 who:ko win:ron players:3",
    "/hand tiles:234m406p2388s+4s ankan7777z win:ron seat:south",
)
WIDTH, MARGIN = 760, 24
GROUND, CARD, BUTTON, INK, FAINT = "#313338", "#232428", "#4e5058", "#f2f3f5", "#b5bac1"


def lines_of(embed):
    """Each line with its size, and the space above it. `**` marks bold."""
    yield f"**{embed['title']}**", 36, 8
    yield from ((line, 20, 4) for line in embed["description"].replace("`", "").splitlines())
    for field in embed["fields"]:
        yield f"**{field['name']}**", 22, 16
        yield from ((line, 22, 0) for line in field["value"].splitlines())


def draw_card(image, message, top):
    """Returns where the card ends."""
    draw, y = ImageDraw.Draw(image), top + 8
    for line, size, space in lines_of(message.embed):
        x, y = 2 * MARGIN, y + space
        for place, part in enumerate(line.split("**")):
            draw.text((x, y), part, INK, font(size, bold=place % 2 == 1))
            x += font(size, bold=place % 2 == 1).getlength(part)
        y += size * 3 // 2
    for data in message.files.values():
        picture = Image.open(BytesIO(data)).convert("RGBA")
        image.paste(picture, (2 * MARGIN, y + 12))
        y += picture.height + 12
    return y + 20


def draw_reply(question, message):
    image, text = Image.new("RGBA", (WIDTH, 1400), GROUND), Image.new("RGBA", (WIDTH, 1400))
    draw, top = ImageDraw.Draw(image), 64
    draw.text((MARGIN, 20), question, FAINT, font(21))
    y = draw_card(text, message, top)
    draw.rounded_rectangle((MARGIN, top, WIDTH - MARGIN, y), 8, f"#{message.embed['color']:06x}")
    draw.rounded_rectangle((MARGIN + 6, top, WIDTH - MARGIN, y), 8, CARD)
    image.alpha_composite(text)
    for row in message.rows:
        x, y = MARGIN, y + 10
        for control in row:
            width = font(20).getlength(control.label) + 32
            draw.rounded_rectangle((x, y, x + width, y + 44), 8, BUTTON)
            draw.text((x + width / 2, y + 22), control.label, INK, font(20), "mm")
            x += width + 10
        y += 44
    return image.crop((0, 0, WIDTH, y + MARGIN))


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with local_bot(Services(f"sqlite:///{folder}/bot.db")) as discord:
            for name, locale in (("en", "en-US"), ("ja", "ja")):
                member = Member(discord).but(locale=locale)
                replies = [draw_reply(question, await member.ask(question)) for question in QUESTIONS]
                sheet = Image.new("RGB", (WIDTH * len(replies), max(each.height for each in replies)), GROUND)
                for place, reply in enumerate(replies):
                    sheet.paste(reply, (place * WIDTH, 0))
                sheet.save(FOLDER / f"replies-{name}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
