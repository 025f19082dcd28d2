"""Where a lesson's tasks come from: one stage, or endless drills."""

from random import Random
from typing import NamedTuple, Protocol

from kuleyildiz.core.address import Address, one_of
from kuleyildiz.core.work import Work, at_once
from kuleyildiz.course import mastery, outline
from kuleyildiz.course.bookmarks import Bookmark, KeptBookmark
from kuleyildiz.course.drills import make_drill
from kuleyildiz.course.notebook import Notebook
from kuleyildiz.course.progress import finish_stage, finished_stages
from kuleyildiz.course.stages import STAGES
from kuleyildiz.course.stages.discovery import still_to_find
from kuleyildiz.course.tasks import Find, Solve, Task
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Link
from kuleyildiz.presenters.trail import game_left
from kuleyildiz.sky.preview import keep_preview
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.text.explain import technique_name

LED_STAGES = 6
"""In so many stages of each game the hand comes unasked, so that they need no reading."""


class Ending(NamedTuple):
    """What follows the last task."""

    onward: Link
    chapter: outline.Chapter | None
    """The chapter that this has just completed."""
    drills: Address | None
    """Of the technique that the stage is about."""


class BookmarkKeeper(Protocol):
    """Where a series keeps its bookmark."""

    now: Bookmark

    @property
    def is_outdated(self) -> bool: ...

    def change(self, bookmark: Bookmark) -> None: ...


class Series(Protocol):
    """Some tasks, one after another."""

    title: str
    track: outline.Track
    is_led: bool
    way_out: Link
    notebook: Notebook

    @property
    def bookmark(self) -> BookmarkKeeper: ...

    @property
    def subtitle(self) -> str: ...

    @property
    def progress(self) -> tuple[int, int]:
        """So many of so many."""

    @property
    def lesson(self) -> Link | None:
        """The stage that teaches what a drill asks."""

    def next_task(self) -> Work[Task]:
        """The one at the stored bookmark, which becomes `bookmark`."""

    def finish_task(self) -> Ending | None: ...


def series_at(context: Context) -> Series:
    """The one that the address names, or a RefusalError."""
    address = context.address
    if stage := address.value("stage", one_of(STAGES), like=STAGES):
        return Stage(context, stage)
    return Practice(context, address.value("practice", _technique))


def _technique(name: str) -> Technique | None:
    if name in (mastery.WEAKEST, ""):
        return None
    if Technique(name) not in mastery.TECHNIQUES:
        raise ValueError(name)
    return Technique(name)


def _way_to_game(context: Context, track: outline.Track) -> Link:
    """The bare address returns to the game that the player came from, if there is one."""
    label = "common.to_game" if game_left(context.trail, track.value) else "course.to_game"
    return Link(context.words(label), Address(track.value, {}))


class Stage:
    """The tasks of one stage."""

    bookmark: KeptBookmark

    def __init__(self, context: Context, name: str) -> None:
        self._context = context
        self._name = name
        self._chapter = chapter = outline.CHAPTER_OF[name]
        self.track = chapter.track
        self.title = context.words(f"course.stage.{name}")
        self.is_led = name in outline.stages_of(self.track)[:LED_STAGES]
        place = f"{chapter.stages.index(name) + 1} / {len(chapter.stages)}"
        self._place = f"{context.words(f'course.chapter.{chapter.name}')} · {place}"
        self.way_out = _way_to_game(context, self.track)
        self.lesson: Link | None = None
        self.notebook = Notebook(context.saves)
        self._first: Task | None = None
        """A step of an earlier stage, which has to come before the bookmark's task."""

    @property
    def subtitle(self) -> str:
        return self._context.words("discovery.first_this") if self._first else self._place

    @property
    def progress(self) -> tuple[int, int]:
        return self.bookmark.now.task, len(STAGES[self._name])

    def next_task(self) -> Work[Task]:
        tasks = STAGES[self._name]
        self.bookmark = KeptBookmark(self._context.saves, self._name, len(tasks))
        task = tasks[self.bookmark.now.task]
        self._first = still_to_find(task, self.notebook)
        return at_once(self._first or task)

    def finish_task(self) -> Ending | None:
        if self._first:
            return None
        self.bookmark.finish_task()
        if self.bookmark.now.task < len(STAGES[self._name]):
            return None
        saves, words = self._context.saves, self._context.words
        was_last = set(self._chapter.stages) - finished_stages(saves) == {self._name}
        finish_stage(saves, self._name)
        if was_last:
            keep_preview(saves)  # The chapter may finish a course, which shows in the sky.
        onward = self.way_out
        if stage := outline.stage_after(self._name):
            label = words("common.next_up", challenge=words(f"course.stage.{stage}"))
            onward = Link(label, outline.stage_address(stage))
        return Ending(onward, self._chapter if was_last else None, self._drills())

    def _drills(self) -> Address | None:
        """A board that asks only for stars is about the rules, which have no drills."""
        match STAGES[self._name][-1]:
            case Find(technique=technique) | Solve(technique=technique, stars_only=False):
                return mastery.practice_address(technique)
        return None


class Practice:
    """Drills of one technique, or of whichever is the weakest. They never end."""

    track = outline.Track.STARS
    is_led = False
    bookmark: KeptBookmark

    def __init__(self, context: Context, chosen: Technique | None) -> None:
        self._context = context
        self._chosen = chosen
        self.notebook = Notebook(context.saves)
        self._technique = chosen or mastery.TECHNIQUES[0]
        self.title = context.words("course.practice")
        self.way_out = _way_to_game(context, self.track)

    @property
    def subtitle(self) -> str:
        words = self._context.words
        name = technique_name(words, self._technique)
        return f"{name} · {words('course.skill.mastered')}" if self._skill.is_mastered else name

    @property
    def progress(self) -> tuple[int, int]:
        return min(self._skill.run, mastery.MASTERING_RUN), mastery.MASTERING_RUN

    @property
    def lesson(self) -> Link:
        address = outline.stage_address(mastery.lesson_of(self._technique))
        return Link(self._context.words("course.to_lesson"), address)

    def next_task(self) -> Work[Task]:
        saves = self._context.saves
        technique = self._chosen or mastery.weakest(mastery.load_skills(saves))
        bookmark = KeptBookmark(saves, f"drill-{technique.value}", tasks=1)
        # A drill follows from its number, so it is the same after a reload without being stored.
        drill = yield from make_drill(technique, Random(f"{technique.value} {bookmark.now.round}"))
        self._technique, self.bookmark = technique, bookmark
        return drill

    def finish_task(self) -> None:
        self.bookmark.finish_task()

    @property
    def _skill(self) -> mastery.Skill:
        return mastery.load_skill(self._context.saves, self._technique)
