"""The buttons that change a calculator's case in place."""

from collections.abc import Callable

from bot.presenters import payments
from bot.presenters.actions import Action
from bot.presenters.catalogue import Text
from bot.presenters.reply import Button, Style
from bot.scoring.case import MAX_HONBA, OpenCase, Who, Win, open_cases, other_player_count

# Makes the calculator's own action for another case.
InCase = Callable[[OpenCase], Action]


def case_buttons(t: Text, in_case: InCase, at: OpenCase) -> list[Button]:
    """Pick one of the open cases, or flip each half of a settled one; then the other player count."""
    who, win, players, honba = at
    if who and win:
        other_who = Who.OYA if who is Who.KO else Who.KO
        other_win = Win.TSUMO if win is Win.RON else Win.RON
        buttons = [
            Button(t(f"button.to_{other_who}"), in_case(OpenCase(other_who, win, players, honba))),
            Button(t(f"button.to_{other_win}"), in_case(OpenCase(who, other_win, players, honba))),
        ]
    else:
        buttons = [
            Button(payments.short_case(t, case), in_case(OpenCase(case.who, case.win, players, honba)), Style.PRIMARY)
            for case in open_cases(who, win, players)
        ]
    other_players = other_player_count(players)
    return [*buttons, Button(t(f"button.to_{other_players}"), in_case(OpenCase(who, win, other_players, honba)))]


def honba_buttons(t: Text, in_case: InCase, at: OpenCase) -> list[Button]:
    who, win, players, honba = at
    buttons = [Button(t("button.fewer_honba"), in_case(OpenCase(who, win, players, honba - 1)))] if honba else []
    if honba < MAX_HONBA:
        buttons.append(Button(t("button.more_honba"), in_case(OpenCase(who, win, players, honba + 1))))
    return buttons
