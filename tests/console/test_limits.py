import pytest

from bot.console import limits


def embed(**parts):
    return {"embeds": [{"title": "t", **parts}]}


def buttons(*ids, label="x"):
    row = {"type": 1, "components": [{"type": 2, "custom_id": each, "label": label} for each in ids]}
    return embed() | {"components": [row]}


def fields(count, value="v"):
    return embed(fields=[{"name": "n", "value": value}] * count)


@pytest.mark.parametrize(
    ("at_the_limit", "past_it"),
    [
        ({"content": "x" * 2000}, {"content": "x" * 2001}),
        (embed(), {}),
        (embed(title="x" * 256), embed(title="x" * 257)),
        (embed(description="x" * 4096), embed(description="x" * 4097)),
        (fields(25), fields(26)),
        (fields(1, "x" * 1024), fields(1, "x" * 1025)),
        (fields(1), fields(1, " ")),
        (fields(5, "x" * 1024), fields(6, "x" * 1024)),
        (embed(), embed(image={"url": "attachment://missing.png"})),
        (buttons(*"abcde"), buttons(*"abcdef")),
        (buttons("a", "b"), buttons("a", "a")),
        (buttons("x" * 100), buttons("x" * 101)),
        (buttons("a", label="x" * 80), buttons("a", label="x" * 81)),
    ],
    ids=lambda _: "",
)
def test_messages(at_the_limit, past_it):
    assert not list(limits.message_faults(at_the_limit, {}))
    assert list(limits.message_faults(past_it, {}))


@pytest.mark.parametrize(
    "change",
    [
        {"name": "Seigo"},
        {"description": ""},
        {"description_localizations": {"ja": "x" * 101}},
        {"options": [{"name": "a", "description": "d"}, {"name": "b", "description": "d", "required": True}]},
    ],
)
def test_commands(change):
    command = {"name": "seigo", "description": "d"}
    assert not list(limits.command_faults([command]))
    assert list(limits.command_faults([command | change]))
