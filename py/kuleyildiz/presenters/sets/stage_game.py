"""Opens a set's stage of the course. The player's own path knows nothing of it."""

from kuleyildiz.core.work import Work, at_once
from kuleyildiz.course.bookmarks import Bookmark
from kuleyildiz.course.notebook import Notebook
from kuleyildiz.course.outline import CHAPTER_OF, stages_of
from kuleyildiz.course.stages import STAGES
from kuleyildiz.course.stages.discovery import still_to_find
from kuleyildiz.course.tasks import Task
from kuleyildiz.presenters.course.lesson import Lesson, open_lesson
from kuleyildiz.presenters.course.series import LED_STAGES, Ending
from kuleyildiz.presenters.panel import Link
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.sets.links import pupil_address
from kuleyildiz.sets.progress import SetProgress
from kuleyildiz.sets.puzzle_set import CourseStage
from kuleyildiz.sets.stage_game import END, NEXT_TASK, StageGame, after


def open_stage(pupil: Pupil, number: int, stage: CourseStage) -> Work[Lesson]:
    series = SetStage(pupil, number, stage)
    lesson = yield from open_lesson(pupil.context, series)
    lesson.go_onward = lambda _: pupil.go_on()
    lesson.offers_hints = not pupil.puzzles.contest
    lesson.hinted.connect(lambda: series.bookmark.note_hint())
    return lesson


class GameBookmark:
    """A bookmark that is kept as the set's game. A finished stage is played again unsaved."""

    def __init__(self, progress: SetProgress, number: int, stage: CourseStage) -> None:
        self._saved = progress.saved(number)
        self._game: StageGame = progress.game(number) or progress.begin(number, StageGame(stage))
        self.now = Bookmark() if self._game.won else self._game.position

    @property
    def is_outdated(self) -> bool:
        """Another tab has played on, or has handed the set to the next pupil."""
        stored = self._saved.summary(self._game.name)
        return stored is None or stored.moves != len(self._game.history.moves)

    def change(self, bookmark: Bookmark) -> None:
        for move in bookmark.moves[len(self.now.moves) :]:
            self.play(move)
        self.now = bookmark

    def play(self, move: str) -> None:
        self.now = after(self.now, move)
        if self._takes_changes:
            self._game.history.play(move)
            self._save()

    def note_hint(self) -> None:
        if self._takes_changes and not self._game.hinted:
            self._game.hinted = True
            self._save()

    @property
    def _takes_changes(self) -> bool:
        return not (self._game.won or self.is_outdated)

    def _save(self) -> None:
        self._game.lineage.advance()
        self._saved.save_as_played(self._game)


class SetStage:
    """The `Series` of one stage in a set."""

    lesson = None

    def __init__(self, pupil: Pupil, number: int, stage: CourseStage) -> None:
        self._pupil, self._number, self._stage = pupil, number, stage
        self._tasks = STAGES[stage.name]
        self._first: Task | None = None
        context = pupil.context
        self.title = context.words(f"course.stage.{stage.name}")
        self.track = CHAPTER_OF[stage.name].track
        self.is_led = not pupil.puzzles.contest and stage.name in stages_of(self.track)[:LED_STAGES]
        self.way_out = Link(context.words("sets.next"), pupil_address(pupil.puzzles))
        self.notebook = Notebook(context.saves, pupil.progress.name)
        self.bookmark = GameBookmark(pupil.progress, number, stage)

    @property
    def subtitle(self) -> str:
        return self._pupil.context.words("discovery.first_this") if self._first else self.title

    @property
    def progress(self) -> tuple[int, int]:
        return self.bookmark.now.task, len(self._tasks)

    def next_task(self) -> Work[Task]:
        if self.bookmark.is_outdated:
            self.bookmark = GameBookmark(self._pupil.progress, self._number, self._stage)
        task = self._tasks[min(self.bookmark.now.task, len(self._tasks) - 1)]
        self._first = still_to_find(task, self.notebook)
        return at_once(self._first or task)

    def finish_task(self) -> Ending | None:
        if self._first:
            return None
        is_last = self.bookmark.now.task + 1 >= len(self._tasks)
        self.bookmark.play(END if is_last else NEXT_TASK)
        return Ending(self.way_out, None, None) if is_last else None
