"""A ready lesson in the teacher's language: its plan, and its sets with their titles."""

from typing import NamedTuple

from kuleyildiz.core.address import CAUGHT_AT_END, Address, one_of
from kuleyildiz.presenters.context import Context
from kuleyildiz.sets.lessons import LESSONS, LEVELS, MINUTES
from kuleyildiz.sets.links import wall_address
from kuleyildiz.sets.puzzle_set import PuzzleSet, clean_title
from kuleyildiz.text.catalog import Words

MOST_CLASS_CHARACTERS = 16
"""So that a sheet's title still has room for the lesson and the level."""


class Sheet(NamedTuple):
    """The work of one level."""

    level: str
    about: str
    puzzles: PuzzleSet


class Phase(NamedTuple):
    """A part of the lesson. Each question comes with the answer to expect."""

    name: str
    heading: str
    steps: list[str]
    questions: list[tuple[str, str]]


class LessonPlan(NamedTuple):
    """All that the teacher needs on one page."""

    name: str
    title: str
    audience: str
    goal: str
    needs: str
    phases: list[Phase]
    warm_up: PuzzleSet
    wall: Address
    sheets: list[Sheet]
    class_name: str
    """It begins the sheets' titles, which makes them sets of their own, with their own tables."""

    @property
    def collects_results(self) -> bool:
        return any(sheet.puzzles.results for sheet in self.sheets)


def plan_at(context: Context) -> LessonPlan | None:
    """None for the list of all. Raises RefusalError."""
    if (name := context.address.value("lesson", one_of(LESSONS), like=LESSONS)) is None:
        return None
    return plan_of(context.words, name, context.address.query.get("group", ""))


def plan_of(words: Words, name: str, class_name: str = "") -> LessonPlan:
    lesson, number = LESSONS[name], list(LESSONS).index(name) + 1
    # As it will come back from the address, or a reload would make other sets.
    class_name = clean_title(class_name)[:MOST_CLASS_CHARACTERS]
    class_name = clean_title(class_name).rstrip(f"{CAUGHT_AT_END} ")

    def text(part: str) -> str:
        return words(f"lessons.{name}.{part}")

    title, (youngest, oldest) = text("title"), lesson.ages
    phases = [
        _phase(phase, words(f"lessons.phase.{phase}", minutes=minutes), text(phase))
        for phase, minutes in MINUTES.items()
    ]
    sheets = [
        Sheet(
            level,
            about,
            puzzles._replace(title=" · ".join(filter(None, (class_name, title, level)))),
        )
        for level, about, puzzles in zip(
            LEVELS, text("sheets").splitlines(), lesson.sheets, strict=True
        )
    ]
    warm_up = lesson.warm_up._replace(title=title)
    return LessonPlan(
        name,
        words("lessons.numbered", number=number, title=title),
        words("lessons.audience", youngest=youngest, oldest=oldest, minutes=sum(MINUTES.values())),
        text("goal"),
        text("needs"),
        phases,
        warm_up,
        wall_address(warm_up, duel=lesson.is_duel),
        sheets,
        class_name,
    )


def _phase(name: str, heading: str, text: str) -> Phase:
    """A line with ` >> ` in it is a question and its answer. Any other is a step."""
    lines = [line.partition(" >> ") for line in text.splitlines()]
    steps = [line for line, _, answer in lines if not answer]
    return Phase(name, heading, steps, [(asked, answer) for asked, _, answer in lines if answer])
