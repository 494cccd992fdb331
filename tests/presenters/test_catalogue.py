import re
from pathlib import Path
from string import Formatter

import pytest

import bot
from bot.phrases import Language
from bot.presenters.catalogue import catalogue, plain

ENGLISH, JAPANESE = catalogue(Language.EN).messages, catalogue(Language.JA).messages


def placeholders(messages):
    return {key: {name for _, name, _, _ in Formatter().parse(text) if name} for key, text in messages.items()}


def test_both_languages_have_the_same_keys_and_placeholders():
    assert placeholders(ENGLISH) == placeholders(JAPANESE)


@pytest.mark.parametrize(("call", "prefix"), [("Refusal", "refusal."), ("t", ""), ("Phrase", "")])
def test_every_key_written_in_the_source_has_a_message(call, prefix):
    source = "".join(file.read_text("utf-8") for file in Path(bot.__file__).parent.rglob("*.py"))
    keys = {prefix + key for key in re.findall(rf'\b{call}\(\s*"([\w.-]+)"', source)}
    assert keys
    assert keys - set(ENGLISH) == set()


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**x**", r"\*\*x\*\*"),
        ("<@1>", "\\<@\u200b1\\>"),
        ("[a](https://b)", r"\[a\](https\://b)"),
        ("# a\nb", r"\# a b"),
        ("x" * 100, "x" * 59 + "…"),
    ],
)
def test_a_users_text_stays_text(text, shown):
    assert plain(text) == shown
