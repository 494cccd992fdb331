"""A range of dates, as people type its ends."""

import re
from datetime import date

from bot.errors import Refusal
from bot.game.season import Days
from bot.notation.text import fold

# The year comes first, so that no day is ever taken for a month.
_DATE = re.compile(
    r"(20[0-9]{2})(?:[-/.年 ]+([0-9]{1,2})(?:[-/.月 ]+([0-9]{1,2}))?)?[年月日]?|(20[0-9]{2})([0-9]{2})([0-9]{2})"
)


def read_days(first: str | None, last: str | None) -> Days:
    """Both ends are included. A month or a year stands for all of it."""
    days = Days(None if first is None else _days_in(first).first, None if last is None else _days_in(last).last)
    if days.first and days.last and days.first > days.last:
        raise Refusal("dates_reversed", first=first, last=last)
    return days


def _days_in(text: str) -> Days:
    found = _DATE.fullmatch(re.sub("[−‐ー]", "-", fold(text[:40]).strip()))
    try:
        match [int(part) for part in found.groups() if part] if found else []:
            case [year, month, day]:
                return Days(*[date(year, month, day).toordinal()] * 2)
            case [year, month]:
                return Days.month(year, month)
            case [year]:
                return Days.year(year)
    except ValueError:
        raise Refusal("date_impossible", text=text) from None
    raise Refusal("date_unreadable", text=text)
