"""`/hand`: the reply to each sort of answer."""

from bot.notation.text import fold
from bot.presenters.catalogue import Text
from bot.presenters.hand.parts import choices, on_the_table, said_back, unmarked
from bot.presenters.hand.waits import present_no_win, present_not_ready, present_ready
from bot.presenters.hand.win import present_fu, present_win
from bot.presenters.payments import case_line
from bot.presenters.pictures.hand import hand_picture
from bot.presenters.reply import Card, Colour, Reply, in_rows
from bot.presenters.tile_names import tile_names
from bot.scoring.hands.answer import Ask, Complete, Focus, NotReady, NoWin, Ready, answer
from bot.scoring.hands.question import HandQuestion, Unsaid
from bot.scoring.rules import HouseRules
from bot.scoring.tiles import KIND


def present_hand(t: Text, question: HandQuestion, rules: HouseRules, focus: Focus = Focus.SEIGO) -> Reply:
    """The reply to a `checked` question."""
    match found := answer(question, rules, focus):
        case Ask():
            return _present_ask(t, found, focus)
        case Complete():
            return present_fu(t, found, rules) if focus is Focus.FU else present_win(t, found, rules)
        case Ready():
            return present_ready(t, found, rules, focus)
        case NotReady():
            return present_not_ready(t, found)
        case NoWin():
            return present_no_win(t, found)


def _present_ask(t: Text, ask: Ask, focus: Focus) -> Reply:
    question, unsaid = ask
    key = f"hand.ask.{unsaid.name.lower()}"
    hand = unmarked(question.hand) if question.is_sorted else question.hand
    lines = [case_line(t, "", question.at), t(f"{key}.why")]
    if unsaid is Unsaid.KAN:
        kan = hand.calls[min(question.plain_kans)]
        title = t(f"{key}.title", tile=tile_names(t, [KIND[kan.tiles[0]]]))
        picture = None  # it would have to show the kan as one or the other
    else:
        title = t(f"{key}.title")
        lines += said_back(t, question, hand)
        picture = hand_picture(t, hand, None, question.win, on_the_table(t, question))
    card = Card(title, "\n".join(lines), picture=picture, colour=Colour.QUESTION)
    return Reply(card, in_rows(choices(t, question, unsaid, focus)))


def extras_hints(t: Text, typed: str) -> list[str]:
    """What was typed, with its last word finished or one more word added."""
    words = typed.split()
    started = words.pop() if words and not typed[-1].isspace() else ""
    known = [word for word in t("hand.extras_words").split() if word not in words]
    if started in known:
        return [typed, *[" ".join([*words, started, word]) for word in known if word != started]]
    return [" ".join([*words, word]) for word in known if fold(word).startswith(fold(started))]
