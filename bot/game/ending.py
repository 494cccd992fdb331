"""When the rules call a game over."""

from enum import StrEnum

from bot.game.settlement import places
from bot.game.setup import Position, Setup


class Ending(StrEnum):
    BUST = "bust"  # 飛び
    LAST_HAND = "last_hand"  # the deal passed, in オーラス or later
    DEALER_LEADS = "dealer_leads"  # あがり止め, 聴牌止め
    EXTRA_WIND_OVER = "extra_wind_over"
    EARLY = "early"  # the table stopped while the rules would have gone on
    TOTALS = "totals"  # only the final points are known


def is_bust(setup: Setup, position: Position) -> bool:
    return setup.rules.bust_ends_game and min(position.points) < 0


def ending_after(setup: Setup, played: int, after: Position, abortive: bool = False) -> Ending | None:
    """Why the game is over after a hand of round `played`, if it is. A replayed hand counts as abortive."""
    if is_bust(setup, after):
        return Ending.BUST
    if played < setup.last_round:
        return None
    extra_wind, target = setup.rules.extra_wind, setup.stakes.target
    final_round = setup.last_round + setup.players * extra_wind
    if after.round > final_round:
        return Ending.EXTRA_WIND_OVER if extra_wind else Ending.LAST_HAND
    if after.round > played:
        return Ending.LAST_HAND if max(after.points) >= target else None
    leads = places(after.points, setup.rules)[after.dealer] == 1 and after.points[after.dealer] >= target
    return Ending.DEALER_LEADS if leads and not abortive else None
