"""The one function that turns a win into payments, in either system."""

from typing import NamedTuple

from bot.scoring import classic, seigo
from bot.scoring.case import Case, Who, Win
from bot.scoring.han import Han, Limit, limit_reached
from bot.scoring.rules import DEFAULT_RULES, HouseRules, System


class Payment(NamedTuple):
    """`amounts` is (discarder,) on a ron, (each 子,) on a 親's tsumo, and (each 子, the 親) on a 子's tsumo."""

    case: Case
    amounts: tuple[int, ...]
    limit: Limit | None
    yakuman: int = 0

    @property
    def total(self) -> int:
        return sum(amount * count for amount, count in zip(self.amounts, self.case.payers, strict=True))

    def paid_by(self, payer: Who) -> int:
        return self.amounts[-1] if payer is Who.OYA and self.case.win is Win.TSUMO else self.amounts[0]


def pay(
    han: Han,
    case: Case,
    rules: HouseRules = DEFAULT_RULES,
    system: System = System.SEIGO,
    fu: int | None = None,
) -> Payment:
    """What a win of `han`, counted in `system`, is paid. Only conventional scoring reads `fu`."""
    if system is System.SEIGO:
        return Payment(case, seigo.amounts(han, case, rules.display), limit_reached(han, seigo.LOWEST_HAN), han.yakuman)
    return Payment(case, classic.amounts(han, fu, case, rules), classic.limit(han, fu, rules.variant), han.yakuman)


def han_named(limit: Limit, system: System = System.SEIGO) -> Han:
    """A name alone means its lowest han."""
    if limit is Limit.YAKUMAN:
        return Han(yakuman=1)
    return Han.of((seigo if system is System.SEIGO else classic).LOWEST_HAN[limit])


def name_fits(limit: Limit, han: Han, system: System) -> bool:
    """Whether a win of `han` can have this name. Enough fu make a conventional 満貫 of fewer han."""
    if system is System.SEIGO:
        return limit_reached(han, seigo.LOWEST_HAN) is limit
    return classic.limit(han, max(classic.ALL_FU)) is limit
