"""The courses, their lessons, and what each lesson's question tests."""

from collections.abc import Collection
from enum import StrEnum, auto

from bot.teaching.skills import Skill, Topic


class Course(StrEnum):
    BASICS = auto()  # for someone who has never scored
    SWITCH = auto()  # for someone who knows conventional scoring
    CLASSIC = auto()  # conventional scoring itself

    @property
    def topic(self) -> Topic:
        """What to practise afterwards."""
        return Topic.CLASSIC if self is Course.CLASSIC else Topic.MIXED


class Lesson(StrEnum):
    CONDITION = auto()
    HAN = auto()
    MULTIPLY = auto()
    EXCEPTIONS = auto()
    HONBA = auto()
    COUNTING = auto()
    SCREEN = auto()
    HANDS = auto()
    WHY = auto()
    NEW_HAN = auto()
    NEW_POINTS = auto()
    NEW_TABLE = auto()
    FU = auto()
    TRIPLETS = auto()
    BASIC_POINTS = auto()
    SHORTCUTS = auto()

    @property
    def course(self) -> Course:
        return next(course for course, lessons in COURSES.items() if self in lessons)

    @property
    def tests(self) -> tuple[Skill, ...]:
        return COURSES[self.course][self]

    @property
    def following(self) -> "Lesson | None":
        lessons = list(COURSES[self.course])
        return next(iter(lessons[lessons.index(self) + 1 :]), None)


COURSES: dict[Course, dict[Lesson, tuple[Skill, ...]]] = {
    Course.BASICS: {
        Lesson.CONDITION: (Skill.CONDITION_BASE,),
        Lesson.HAN: (Skill.HAN_BASE,),
        Lesson.MULTIPLY: (Skill.MULTIPLYING,),
        Lesson.EXCEPTIONS: (Skill.ROUNDING, Skill.BIG_HANDS),
        Lesson.HONBA: (Skill.HONBA,),
        Lesson.COUNTING: (Skill.PINFU, Skill.CLOSED_RON, Skill.TRIPLETS, Skill.CHANGED_YAKU),
        Lesson.SCREEN: (Skill.SCREEN,),
        Lesson.HANDS: (Skill.WHOLE_HAND,),
    },
    Course.SWITCH: {
        Lesson.WHY: (Skill.MULTIPLYING,),
        Lesson.NEW_HAN: (Skill.SCREEN,),
        Lesson.NEW_POINTS: (Skill.BIG_HANDS,),
        Lesson.NEW_TABLE: (Skill.HONBA, Skill.THREE_PLAYERS),
    },
    Course.CLASSIC: {
        Lesson.FU: (Skill.FU,),
        Lesson.TRIPLETS: (Skill.TRIPLET_FU,),
        Lesson.BASIC_POINTS: (Skill.CLASSIC_POINTS,),
        Lesson.SHORTCUTS: (Skill.CLASSIC_POINTS,),
    },
}


def next_lesson(course: Course, passed: Collection[Lesson]) -> Lesson | None:
    return next((lesson for lesson in COURSES[course] if lesson not in passed), None)
