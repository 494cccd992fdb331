from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from bot.errors import Refusal
from bot.game.comeback import comeback
from bot.game.setup import Position, Setup
from bot.notation.tiles.hand import read_hand
from bot.notation.tiles.mpsz import write_hand
from bot.scoring import seigo
from bot.scoring.case import Case, Who, Win
from bot.scoring.han import Han
from bot.scoring.hands.checks import check_call, check_circumstances, check_tiles
from bot.scoring.hands.evaluate import evaluate
from bot.scoring.payment import pay
from bot.scoring.rules import System
from bot.scoring.yaku import Yaku
from bot.teaching.examples import Example, problem_of
from bot.teaching.learner import Learner, Level
from bot.teaching.problems import Answer, Asks, ClassicProblem, ComebackProblem, PaymentProblem, WinProblem
from bot.teaching.questions import Question, judge, make_question
from bot.teaching.skills import COMMONEST, SKILL_OF, SKILLS, Mistake, Skill, Topic
from bot.teaching.typed import read_answer

EVENING = datetime(2027, 1, 1, 19, tzinfo=UTC)
RIICHI = (Yaku.RIICHI,)


@pytest.fixture(scope="module")
def questions():
    rng = Random(1)
    topics = rng.choices(list(Topic), k=10_000)
    return [make_question(rng, rng.choice(SKILLS[topic]), topic, rng.choice((3, 4, 4))) for topic in topics]


def by_need(problem):
    """What /need says, at a table whose other players are far behind."""
    case, players = problem.case, problem.case.players
    last = 2 * players - 1
    dealer = last % players
    me = dealer if case.who is Who.OYA else 0
    rival = dealer if problem.rival is Who.OYA else 1
    other = next(seat for seat in range(players) if seat not in (me, rival))
    points = [{me: 30_000, rival: 30_000 + problem.gap}.get(seat, 10_000) for seat in range(players)]
    found = comeback(Setup(players), Position(tuple(points), last, case.honba, problem.sticks), me)
    return found.climbs[0].ways[None if case.win is Win.TSUMO else rival if problem.direct else other].win.han


def by_the_calculators(problem):
    match problem.asks:
        case Asks.CONDITION_BASE:
            return Answer(amounts=seigo.condition_bases(problem.case))
        case Asks.HAN_BASE:
            return Answer(amounts=(seigo.han_base(problem.han),))
        case Asks.PAYMENT:
            return Answer(amounts=pay(problem.han, problem.case).amounts)
        case Asks.CLASSIC:
            return Answer(amounts=pay(problem.han, problem.case, system=System.CLASSIC, fu=problem.fu).amounts)
        case Asks.COMEBACK:
            return Answer(by_need(problem))
    found = evaluate(read_hand(write_hand(problem.hand)).hand, problem.circumstances)
    if problem.asks is Asks.FU:
        return Answer(fu=found.classic.fu)
    return Answer(found.han(), amounts=found.payment(problem.case).amounts if problem.asks is Asks.HAND else ())


def test_exactly_one_choice_is_right_and_it_is_the_calculators(questions):
    for question in questions:
        assert len(set(question.choices)) == len(question.choices) >= 4
        assert question.choices.count(by_the_calculators(question.problem)) == 1
        assert question.problem.solve() == by_the_calculators(question.problem)


@pytest.mark.parametrize(("size", "critical"), [(4, 16.27), (6, 20.52)])  # χ² at p = 0.001
def test_the_right_choice_stands_anywhere(questions, size, critical):
    places = Counter(each.choices.index(each.problem.solve()) for each in questions if len(each.choices) == size)
    expected = places.total() / size
    assert sum((places[place] - expected) ** 2 / expected for place in range(size)) < critical


def test_neither_its_size_nor_the_commonest_han_gives_the_answer_away(questions):
    def size(answer):
        return answer.han or Han(), answer.fu or 0, answer.amounts[::-1]

    ranks = Counter(sorted(each.choices, key=size).index(each.problem.solve()) for each in questions)
    assert max(ranks.values()) < 0.42 * len(questions)
    hands = [each for each in questions if each.problem.asks is Asks.HAND]
    commonest = [Counter(choice.han for choice in each.choices).most_common(1)[0][0] for each in hands]
    assert sum(han == each.problem.solve().han for han, each in zip(commonest, hands, strict=True)) < 0.55 * len(hands)


def test_every_wrong_choice_has_a_cause(questions):
    for question in questions[:1500]:
        for choice in question.choices:
            verdict = judge(question, choice)
            assert verdict.is_right == (choice == question.problem.solve()) == (not verdict.causes)


def test_hands_are_possible_wins(questions):
    for problem in (each.problem for each in questions if isinstance(each.problem, WinProblem)):
        check_tiles(problem.hand, problem.circumstances)
        check_circumstances(problem.hand, problem.circumstances)
        for call in problem.hand.calls:
            check_call(call)
        assert problem.evaluation.has_yaku


@pytest.mark.parametrize("players", [3, 4])
def test_hands_have_the_yaku_of_real_wins(data_lines, players):
    real = [win["seigo"]["items"] for win in data_lines("wins.jsonl") if win["players"] == players]
    seen = Counter(name.replace("ikantsu", "iikantsu") for items in real for name in items)
    rng = Random(players)
    dealt = [make_question(rng, Skill.WHOLE_HAND, players=players).problem for _ in range(2500)]
    made = Counter(item.yaku for each in dealt for item in each.evaluation.seigo.tally.items)
    for yaku in Yaku:
        share = seen[yaku] / len(real)
        assert made[yaku] / len(dealt) == pytest.approx(share, abs=min(0.05, 0.012 + share / 2)), yaku


def payment(halves, who, win, players=4, honba=0):
    return PaymentProblem(Asks.PAYMENT, Han(halves=halves), Case(Who(who), Win(win), players, honba))


def hand(tiles, asks=Asks.HAND, **more):
    return problem_of(Example(tiles, RIICHI, **more), asks)


TSUMO_FOR_FIRST = ComebackProblem(Asks.COMEBACK, 6750, Case(Who.KO, Win.TSUMO), Who.OYA, direct=False, sticks=1)


@pytest.mark.parametrize(
    ("problem", "right", "typed", "cause"),
    [
        (payment(4, "oya", "ron", 3), "2000", "3000", Mistake.FOUR_PLAYER_BASE),
        (payment(4, "ko", "tsumo"), "500/1000", "1000 all", Mistake.SWAPPED_DEALER),
        (payment(4, "oya", "tsumo"), "1000 all", "500/1000", Mistake.SWAPPED_DEALER),
        (payment(10, "ko", "ron"), "10000", "8000", Mistake.CAPPED),
        (payment(10, "ko", "ron"), "10000", "16000", Mistake.KEPT_DOUBLING),
        (payment(4, "ko", "ron", honba=1), "2750", "2300", Mistake.HONBA_300),
        (payment(4, "ko", "tsumo", honba=2), "1000/1500", "700/1200", Mistake.HONBA_300),
        (payment(4, "ko", "ron", 3, 1), "2000", "1700", Mistake.HONBA_200),
        (payment(3, "ko", "ron", 3), "1250", "1125", Mistake.UNROUNDED),
        (payment(3, "ko", "tsumo"), "500/750", "375/750", Mistake.UNROUNDED),
        (hand("123m567p99p24789s+3s"), "1.5翻 1500", "1翻 1000", Mistake.NO_CLOSED_RON),
        (hand("123m567p99p34789s+2s"), "2 han 2000", "2.5 han 3000", Mistake.PINFU_AS_ONE),
        (hand("222m777p99p24789s+3s", win=Win.TSUMO), "750/1500", "500/1000", Mistake.NO_TWO_TRIPLETS),
        (hand("444m567p99p22789s+2s"), "1500", "2000", Mistake.RON_TRIPLET_CONCEALED),
        (hand("123567p99p24789s+3s", Asks.SCREEN, kita=1), "2.5", "3", Mistake.KITA_AS_KAN),
        (hand("111m567p99p24789s+3s", Asks.FU, win=Win.TSUMO), "40", "30", Mistake.FU_ROUNDED_DOWN),
        (payment(6, "oya", "ron"), "6000", "2000", Mistake.HAN_BASE_ALONE),
        (hand("111m999p55p34789s+2s", Asks.FU), "50符", "40符", Mistake.FU_ORPHANS_AS_SIMPLES),
        (ClassicProblem(Asks.CLASSIC, Han.of(3), 30, Case(Who.KO, Win.RON)), "3900", "3840", Mistake.NO_HUNDREDS),
        (TSUMO_FOR_FIRST, "3", "3.5", Mistake.NO_STICKS),
    ],
)
def test_a_mistake_worked_by_hand_is_named(problem, right, typed, cause):
    question = Question(Skill.WHOLE_HAND, problem, ())
    assert judge(question, read_answer(right, problem)).is_right
    verdict = judge(question, read_answer(typed, problem))
    assert not verdict.is_right
    assert cause in verdict.causes


def test_two_mistakes_at_once_and_none_that_is_known():
    problem = payment(10, "ko", "ron", honba=1)
    question = Question(Skill.HONBA, problem, ())
    both = judge(question, Answer(amounts=(8300,)))
    assert (set(both.causes), both.together) == ({Mistake.CAPPED, Mistake.HONBA_300}, True)
    assert judge(question, Answer(amounts=(777,))).causes == ()


def sit(mistake, count=400):
    """A learner who taps what one mistake gives. Returns the skills asked, and the verdicts of their wrong answers."""
    rng, learner, asked, wrong = Random(2), Learner(), Counter(), []
    for number in range(count):
        now = EVENING + timedelta(seconds=20 * number)
        question = make_question(rng, learner.next_skill(rng, Topic.MIXED, now))
        given = question.problem.solve(frozenset({mistake}).intersection(question.problem.mistakes))
        assert given in question.choices
        verdict = judge(question, given, learner.habits)
        learner.record(question, verdict, now)
        asked[question.skill] += 1
        wrong += [] if verdict.is_right else [verdict]
    return asked, wrong


@pytest.mark.parametrize("mistake", COMMONEST)
def test_a_learner_with_one_habit_is_told_it_and_drilled_on_it(mistake):
    asked, wrong = sit(mistake)
    assert len(wrong) >= 30
    assert all(mistake in verdict.causes for verdict in wrong)
    assert sum(verdict.causes[0] is mistake for verdict in wrong) >= 0.9 * len(wrong)
    assert asked[SKILL_OF[mistake]] >= 1.5 * sit(None)[0][SKILL_OF[mistake]]


def test_a_skill_is_mastered_only_by_lasting_and_a_miss_brings_it_back():
    learner, question = Learner(), make_question(Random(1), Skill.MULTIPLYING)
    right, now, levels = judge(question, question.problem.solve()), EVENING, []
    for _ in range(3):
        learner.record(question, right, now)
        assert learner.due(now) == []
        levels.append(learner.memories[Skill.MULTIPLYING].level)
        now = learner.memories[Skill.MULTIPLYING].due
        assert learner.due(now) == [Skill.MULTIPLYING]
    assert levels == [Level.PRACTISING, Level.LEARNT, Level.MASTERED]
    learner.record(question, right._replace(is_right=False), now)
    assert learner.due(now + timedelta(minutes=10)) == [Skill.MULTIPLYING]


KO_TSUMO, OYA_TSUMO, RON = payment(4, "ko", "tsumo"), payment(6, "oya", "tsumo"), payment(8, "oya", "ron")


@pytest.mark.parametrize(
    ("problem", "texts"),
    [
        (KO_TSUMO, "500/1000|５００・１０００|500-1000|500 1000|500,1000|500・1,000点|1000/500|500ー1000|500、1000"),
        (KO_TSUMO, "500 / 1k|ツモ 500の1000|500, 1,000|０.５ｋ／１ｋ"),
        (OYA_TSUMO, "2000オール|2k all|2,000点オール|2000 ALL|2000∀|２０００おーる|2千オール|2000|2000ずつ"),
        (RON, "12000|12,000|１２，０００点|12k|1万2000|1万2千|1.2万|満貫 12000|mangan 12,000 points"),
        (hand("123m567p99p24789s+3s"), "1.5翻 1500点|1.5 han: 1,500|1.5 1500|1500|１．５翻１５００|1翻半 1500|1,500"),
        (hand("123m567p99p24789s+3s", Asks.YAKU), "1.5|１．５翻|1,5|1.5 han"),
        (hand("119m19p19s123456z+7z"), "役満 32000|32000|yakuman: 32,000|役満 Yakuman: 32,000"),
        (hand("111555666777z2z+2z"), "トリプル役満 96000|triple yakuman 96k"),
    ],
)
def test_answers_as_people_type_them(problem, texts):
    question = Question(Skill.WHOLE_HAND, problem, ())
    assert [text for text in texts.split("|") if not judge(question, read_answer(text, problem)).is_right] == []


@pytest.mark.parametrize(
    ("problem", "text", "key"),
    [
        (RON, "lots", "answer_unreadable"),
        (RON, " ", "answer_unreadable"),
        (RON, "満貫", "answer_unreadable"),
        (RON, "9" * 61, "answer_unreadable"),
        (RON, "9" * 38, "answer_unreadable"),
        (RON, "4000 all", "answer_needs_one"),
        (KO_TSUMO, "2000", "answer_needs_two"),
        (KO_TSUMO, "500/500/1000", "answer_unreadable"),
        (hand("123m567p99p24789s+3s"), "1.5", "answer_unreadable"),
        (replace(hand("123m567p99p24789s+3s"), asks=Asks.FU), "forty", "answer_needs_fu"),
    ],
)
def test_what_is_no_answer_is_refused(problem, text, key):
    with pytest.raises(Refusal) as refused:
        read_answer(text, problem)
    assert refused.value.key == key
