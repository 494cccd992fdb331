"""A problem as it is put, and its answers in words. Nothing here knows which answer is right."""

from bot.presenters import payments
from bot.presenters.catalogue import Text
from bot.presenters.pictures.hand import hand_picture, table_asides
from bot.presenters.reply import Card, Colour, Field, File
from bot.scoring.case import Win
from bot.scoring.hands.hand import EXTRAS
from bot.scoring.hands.readings import Reading
from bot.scoring.rules import System
from bot.scoring.tally import Item
from bot.scoring.yaku import TABLE, Kind
from bot.teaching.problems import Answer, Asks, ClassicProblem, ComebackProblem, PaymentProblem, Problem, WinProblem
from bot.teaching.slips import has_ron_triplet


def answer_text(t: Text, problem: Problem, answer: Answer) -> str:
    """`2.5翻`, `40符`, `500・1,000点` or `2.5翻 3,000点`."""
    parts = [t.han(answer.han)] if answer.han else []
    if answer.fu:
        parts.append(t("unit.fu", fu=answer.fu))
    if problem.asks in (Asks.CONDITION_BASE, Asks.HAN_BASE):  # a base is a bare number, not points
        parts.append(t("quiz.between_bases").join(f"{each:,}" for each in answer.amounts))
    elif amounts := answer.amounts:
        shape = "split" if len(amounts) > 1 else "all" if problem.case.win is Win.TSUMO else "ron"
        parts.append(t(f"amounts.{shape}", first=amounts[0], last=amounts[-1]))
    return t("quiz.between_parts").join(parts)


def problem_card(t: Text, problem: Problem, footer: str) -> Card:
    fields, picture = [], None
    if isinstance(problem, WinProblem):
        fields = _win_fields(t, problem)
        picture = None if problem.asks is Asks.YAKU else picture_of(t, problem)
    return Card(t(f"quiz.asks.{problem.asks}"), situation(t, problem), fields, footer, picture, Colour.QUESTION)


def picture_of(t: Text, problem: WinProblem, reading: Reading | None = None) -> File:
    around = problem.circumstances
    asides = [] if problem.asks in (Asks.FU, Asks.YAKU) else table_asides(t, around.indicators, around.ura, around.kita)
    return hand_picture(t, problem.hand, reading, around.win, asides)


def situation(t: Text, problem: Problem) -> str:
    """All that is given, other than tiles and lists of yaku."""
    match problem:
        case PaymentProblem(Asks.HAN_BASE):
            return f"**{t.han(problem.han)}**"
        case PaymentProblem():
            return f"**{_case_line(t, problem, t.han(problem.han) if problem.asks is Asks.PAYMENT else '')}**"
        case ClassicProblem():
            value = payments.classic_value(t, problem.han, problem.fu)
            return f"**{_case_line(t, problem, value)}**\n{t('quiz.no_kiriage')}"
        case ComebackProblem():
            return _comeback(t, problem)
        case WinProblem():
            return "\n".join([f"**{_case_line(t, problem)}**", *_around(t, problem)])


def _case_line(t: Text, problem: Problem, value: str = "") -> str:
    case = problem.case
    honba = t("unit.honba", honba=case.honba) if case.honba else ""
    parts = (value, t(f"players.{case.players}"), payments.case_name(t, case.who, case.win), honba)
    return t("unit.dot").join(filter(None, parts))


def _comeback(t: Text, problem: ComebackProblem) -> str:
    case = problem.case
    way = "tsumo" if case.win is Win.TSUMO else "direct" if problem.direct else "ron"
    return t(
        "quiz.comeback.situation",
        players=t(f"players.{case.players}"),
        who=payments.case_name(t, case.who, None),
        rival=payments.case_name(t, problem.rival, None),
        gap=problem.gap,
        honba=case.honba,
        sticks=problem.sticks,
        way=t(f"quiz.comeback.{way}"),
    )


def _around(t: Text, problem: WinProblem) -> list[str]:
    if problem.asks in (Asks.YAKU, Asks.SCREEN):
        return []
    around = problem.circumstances
    parts = [t(f"hand.round.{around.round}"), t(f"hand.seat.{around.seat}")]
    parts += [t.yaku(yaku) for yaku in EXTRAS if yaku in around.extras]
    return [t("unit.dot").join(parts)]


def _win_fields(t: Text, problem: WinProblem) -> list[Field]:
    score = problem.evaluation.seigo
    items = [item for item in score.tally.items if TABLE[item.yaku].kind is not Kind.FU_HAN]
    if problem.asks is Asks.SCREEN:
        paid = payments.title(t, problem.evaluation.payment(problem.case, system=System.CLASSIC))
        lines = [f"{t.yaku(item.yaku)} {t.han(item.classic)}" for item in items]
        total = t("quiz.screen_total", value=payments.classic_value(t, score.tally.classic, score.fu), paid=paid)
        return [Field(t("quiz.screen"), "\n".join([*lines, total]))]
    if problem.asks is Asks.YAKU:
        names = t("unit.comma").join([_counted(t, item) for item in items])
        return [Field(t("quiz.yaku"), names), Field(t("quiz.shape"), _shape(t, problem))]
    return []


def _counted(t: Text, item: Item) -> str:
    is_dora = TABLE[item.yaku].kind is Kind.DORA
    return t("quiz.dora", name=t.yaku(item.yaku), count=item.times) if is_dora else t.yaku(item.yaku)


def _shape(t: Text, problem: WinProblem) -> str:
    """The three facts, as a player would see them rather than ready counted."""
    score = problem.evaluation.seigo
    by_ron = has_ron_triplet(score, problem.case.win)
    held = score.facts.triplets + by_ron
    lines = [t("quiz.closed" if score.facts.closed else "quiz.open")]
    lines.append(t("quiz.ron_triplet" if by_ron else "quiz.triplets", count=held) if held else t("quiz.no_triplets"))
    if score.facts.kans:
        lines.append(t("quiz.kans", count=score.facts.kans))
    return "\n".join(lines)
