"""A club's settings as the flat list of options that `/club` shows and takes."""

from dataclasses import replace
from typing import Any

from bot.errors import Refusal
from bot.game.club import Club
from bot.phrases import Language
from bot.scoring.rules import Stakes, Variant

AUTO = "auto"

SECTIONS = {
    "general": ("language", "players", "display", "time_zone", "preset"),
    "four": ("start", "return", "target", "uma"),
    "three": ("start3", "return3", "target3", "uma3"),
    "game": ("ties", "bust", "extra_wind", "play_on", "multiple_ron"),
    "hands": ("open_tanyao", "double_yakuman", "pao", "green_needs_hatsu"),
    "classic": ("kiriage", "double_wind_fu", "sanma"),
}

_OF_CLUB = ("players", "time_zone", "preset")
_OF_STAKES = {"start": "start", "return": "returned", "target": "target", "uma": "uma"}
_TABLES = {"": "four", "3": "three"}
_OF_RULES = {
    "bust": "bust_ends_game",
    **{
        name: name
        for name in (
            *("display", "extra_wind", "multiple_ron", "open_tanyao"),
            *("double_yakuman", "green_needs_hatsu", "double_wind_fu"),
        )
    },
}
# Options whose choices stand for a rule's values.
_CHOICES: dict[str, tuple[str, dict[object, object]]] = {
    "ties": ("ties_share_uma", {"seat": False, "shared": True}),
    "play_on": ("follow_platform", {"follow": True, "cut": False}),
    "pao": ("pao_covers_all", {"all": True, "own": False}),
    "sanma": ("split_absent_share", {"loss": False, "split": True}),
    "kiriage": ("variant", {False: Variant.STANDARD, True: Variant.KIRIAGE}),
}


def as_options(club: Club) -> dict[str, object]:
    options: dict[str, object] = {"language": club.language or AUTO}
    options |= {name: getattr(club, name) for name in _OF_CLUB}
    options |= {name: getattr(club.rules, rule) for name, rule in _OF_RULES.items()}
    for suffix, table in _TABLES.items():
        options |= {name + suffix: getattr(getattr(club.rules, table), part) for name, part in _OF_STAKES.items()}
    for name, (rule, values) in _CHOICES.items():
        options[name] = next(choice for choice, value in values.items() if value == getattr(club.rules, rule))
    return options


def with_options(club: Club, given: dict[str, Any]) -> Club:
    """A preset resets the house rules first, and the other options then go on top of it."""
    options: dict[str, Any] = as_options(replace(club, rules=club.rules_of(given.get("preset")))) | given
    rules = {rule: options[name] for name, rule in _OF_RULES.items()}
    rules |= {rule: values[options[name]] for name, (rule, values) in _CHOICES.items()}
    for suffix, table in _TABLES.items():
        rules[table] = _checked(Stakes(**{part: options[name + suffix] for name, part in _OF_STAKES.items()}), suffix)
    language = None if options["language"] == AUTO else Language(options["language"])
    return Club(language, rules=replace(club.rules, **rules), **{name: options[name] for name in _OF_CLUB})


def _checked(stakes: Stakes, suffix: str) -> Stakes:
    for points in (stakes.start, stakes.returned, stakes.target):
        if points % 100:
            raise Refusal("points_unit", points=points, unit=100)
    if stakes.returned < stakes.start:
        example = f"/club start{suffix}:{stakes.start} return{suffix}:{stakes.start}"
        raise Refusal("return_below_start", start=stakes.start, returned=stakes.returned, example=example)
    return stakes
