"""The screen on which a stage or a drill is played."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from kuleyildiz.core.address import Address
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Runner, Timer
from kuleyildiz.core.work import Work
from kuleyildiz.course.exercises.asking import Asking
from kuleyildiz.course.exercises.box_aims import aim_of
from kuleyildiz.course.exercises.boxing import Boxing
from kuleyildiz.course.exercises.dotting import Dotting
from kuleyildiz.course.exercises.exercise import Outcome
from kuleyildiz.course.exercises.finding import Finding, steps_of
from kuleyildiz.course.exercises.placing import Placing
from kuleyildiz.course.exercises.seeking import Seeking
from kuleyildiz.course.exercises.solving import Solving
from kuleyildiz.course.exercises.towers import Beating, Carrying, Planning
from kuleyildiz.course.mastery import count_drill, count_hint
from kuleyildiz.course.notebook import Notebook
from kuleyildiz.course.replay import (
    replay_boxes,
    replay_carries,
    replay_marks,
    write_boxes,
    write_carry,
    write_marks,
)
from kuleyildiz.course.tasks import (
    Ask,
    Beat,
    Carry,
    Dot,
    Enbox,
    Find,
    Place,
    Plan,
    RuleOut,
    Seek,
    Settle,
    Solve,
    Task,
)
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.boxing import BoxingPresenter
from kuleyildiz.presenters.course.discovery import AskingPresenter, SeekingPresenter
from kuleyildiz.presenters.course.marking import MarkingPresenter
from kuleyildiz.presenters.course.series import Ending, Series, Stage, series_at
from kuleyildiz.presenters.course.tower import TowerPresenter
from kuleyildiz.presenters.panel import Action, Control, Message
from kuleyildiz.stars.ladder.position import Position

PRAISE_MS = 1300
"""How long a finished task stays, when there is nothing on it to read."""

TaskPresenter: TypeAlias = MarkingPresenter | BoxingPresenter | TowerPresenter | AskingPresenter


class LessonPanel(NamedTuple):
    """All that a lesson's screen shows beside the board."""

    message: Message
    controls: dict[str, Control]
    points_at_next: bool
    points_at_tool: bool


def open_lesson(context: Context, series: Series | None = None) -> Work["Lesson"]:
    """This series, or else the one that the address names. Raises RefusalError."""
    series = series or series_at(context)
    return Lesson(context, series, *(yield from _prepare(context, series)))


def _prepare(context: Context, series: Series) -> Work[tuple[Task, TaskPresenter]]:
    """The task in hand, with the moves that were made in it."""
    task = yield from series.next_task()
    presenter = yield from _presenter_of(context, task, series.notebook)
    if isinstance(presenter, MarkingPresenter):
        yield from replay_marks(presenter.exercise, series.bookmark.now.moves)
    elif isinstance(presenter, BoxingPresenter):
        yield from replay_boxes(presenter.exercise, series.bookmark.now.moves)
        yield from replay_marks(presenter.exercise, series.bookmark.now.moves)
    elif isinstance(presenter, TowerPresenter):
        yield from replay_carries(presenter.exercise, series.bookmark.now.moves)
    return task, presenter


def _presenter_of(context: Context, task: Task, notebook: Notebook) -> Work[TaskPresenter]:
    match task:
        case Place():
            return MarkingPresenter(context, Placing(task))
        case Dot():
            return MarkingPresenter(context, Dotting(task))
        case Find(start=(board, marks, _)):
            steps = yield from steps_of(Position.of(board, *marks), task.technique)
            return MarkingPresenter(context, Finding(task, steps))
        case Solve():
            return MarkingPresenter(context, Solving(task))
        case Enbox() | Settle() | RuleOut():
            return BoxingPresenter(context, Boxing(task, aim_of(task)))
        case Carry():
            return TowerPresenter(context, Carrying(task), as_pile=task.as_pile)
        case Plan():
            return TowerPresenter(context, Planning(task))
        case Beat():
            return TowerPresenter(context, Beating(task))
        case Seek():
            return SeekingPresenter(context, Seeking(task, notebook))
        case Ask():
            return AskingPresenter(context, Asking(task, notebook))


class Lesson:
    """One task after another. There is no clock, and nothing can be failed."""

    def __init__(self, context: Context, series: Series, task: Task, now: TaskPresenter) -> None:
        self._context = context
        self.series = series
        self.ending: Ending | None = None
        self._owes_celebration = False
        self._preparing = Runner(context.time)
        self._pause, self._catching_up = context.line_timer(), Timer(context.time)
        self.switched = Signal()
        """Another task is on the screen. `changed` follows."""
        self.changed = Signal()
        self.refused = Signal()
        self.finished = Signal()
        """A task is done."""
        self.chapter_finished = Signal()
        self.hinted = Signal()
        self.offers_hints = True
        self.go_onward: Callable[[Address], object] = context.go
        """After the last task."""
        self.actions: dict[str, Action] = {
            "hint": self._hint,
            "previous": lambda: self.now.tutor.turn(-1),
            "next": self._go_on,
            "again": self._begin_again,
            "drills": self._go_to_drills,
        }
        self._begin((task, now))

    def leave(self) -> None:
        self.now.tutor.stop()
        for pending in (self._preparing, self._pause, self._catching_up):
            pending.cancel()

    def refresh(self) -> None:
        """Follow what another tab, a backup or a reset has made of the task in hand."""
        search = self._search
        is_outdated = self.series.bookmark.is_outdated or (search and search.is_outdated)
        if is_outdated and not self.now.tutor.done:
            self._open_task()

    def panel(self) -> LessonPanel:
        words, tutor, line = self._context.words, self.now.tutor, self.now.line()
        ends_on_reason = tutor.done and tutor.slide.picture and not tutor.has_next
        if ends_on_reason and isinstance(self.now, MarkingPresenter):
            line = f"{words('course.right')} {line}"
        can_go_on = tutor.has_next or (tutor.done and not self._preparing.pending)
        is_over = self.ending and not tutor.has_next
        onward = self.ending.onward.label if self.ending and is_over else words("common.next")
        controls = {
            "previous": Control(words("common.previous"), "left", tutor.has_previous),
            "next": Control(onward, "one_way" if is_over else "right", can_go_on),
        }
        if self.ending:
            controls["again"] = Control(words("course.again"), "new")
            if self.ending.drills:
                controls["drills"] = Control(words("course.practice"), "pencil")
            if self.ending.drills and not (tutor.has_previous or tutor.has_next):
                del controls["previous"]
        elif self.offers_hints:
            controls["hint"] = Control(words("common.hint"), "hint", not tutor.done)
        if (search := self._search) and not tutor.done:
            if search.took_long_way:
                controls["next"], can_go_on = Control(words("discovery.try_again"), "new"), True
            elif not (tutor.has_previous or tutor.has_next):
                del controls["previous"]
                controls["again"] = Control(words("course.again"), "new", bool(search.moves))
        can_answer = isinstance(self.now, AskingPresenter) and not tutor.done
        if isinstance(self.now, BoxingPresenter) and not self.ending:
            controls["box"] = Control(words("notes.box"), "box", not tutor.done)
        waits = can_go_on and not (self._pause.pending or tutor.is_question_next or can_answer)
        at_tool = isinstance(self.now, BoxingPresenter) and self.now.points_at_tool
        return LessonPanel(Message(line, tutor.tone), controls, waits, at_tool)

    @property
    def can_restart(self) -> bool:
        """Drills have no beginning, and a set keeps all that its pupil has done."""
        now = self.series.bookmark.now
        return isinstance(self.series, Stage) and not self.ending and bool(now.task or now.moves)

    def restart(self) -> None:
        """Back to the first task, for good: the moves so far are dropped."""
        if self.can_restart and isinstance(self.series, Stage):
            self._pause.cancel()
            self.series.bookmark.begin_again()
            self._open_task()

    @property
    def _search(self) -> Seeking | None:
        return self.now.exercise if isinstance(self.now, SeekingPresenter) else None

    def _hint(self) -> None:
        if self.offers_hints:
            self.now.tutor.hint()

    def _begin_again(self) -> None:
        """The finished stage, or a tower whose shortest way is still sought."""
        if self.ending:
            self._context.shell.reopen()
        elif (search := self._search) and not search.done:
            search.begin_again()
            self._open_task()

    def _open_task(self) -> None:
        self.now.tutor.close()
        self._preparing.run(_prepare(self._context, self.series), self._begin)

    def _begin(self, prepared: tuple[Task, TaskPresenter]) -> None:
        self.task, self.now = prepared
        tutor = self.now.tutor
        self.switched.emit()
        tutor.changed.connect(self._note_pointing)
        tutor.changed.connect(self.changed.emit)
        tutor.judged.connect(self._keep_move)
        tutor.missed.connect(self._count_miss)
        tutor.missed.connect(self.refused.emit)
        tutor.hinted.connect(self._count_hint)
        tutor.hinted.connect(self.hinted.emit)
        tutor.finished.connect(self._finish_task)
        tutor.start(patient=not self.series.is_led)
        self.changed.emit()

    def _keep_move(self) -> None:
        now, bookmark = self.now, self.series.bookmark
        moves = bookmark.now.moves
        if isinstance(now, MarkingPresenter):
            marks = write_marks(now.start, now.exercise.marks)
            moves += tuple(mark for mark in marks if mark not in moves)
        elif isinstance(now, BoxingPresenter):
            before, after = now.start, now.exercise.position
            made = write_boxes(before.notes, after.notes) + write_marks(before.marks, after.marks)
            moves += tuple(move for move in made if move not in moves)
        elif isinstance(now, SeekingPresenter | AskingPresenter):
            pass  # Their work is in the notebook.
        elif now.tutor.move and now.tutor.outcome in (Outcome.RIGHT, Outcome.ASIDE):
            moves += (write_carry(now.tutor.move),)
        bookmark.change(bookmark.now._replace(moves=moves))
        # Saving may have merged in another tab's moves. They show once this one is answered.
        self._catching_up.set(0, self.refresh)

    def _go_to_drills(self) -> None:
        if self.ending and self.ending.drills:
            self._context.go(self.ending.drills)

    def _go_on(self) -> None:
        tutor = self.now.tutor
        self._pause.cancel()
        if tutor.has_next:
            tutor.turn(1)
        elif self._search and self._search.took_long_way:
            self._begin_again()
        elif self._owes_celebration:
            self._celebrate()
        elif self.ending:
            self.go_onward(self.ending.onward.address)
        elif tutor.done and not self._preparing.pending:
            self._open_task()
            self.changed.emit()

    def _finish_task(self) -> None:
        bookmark = self.series.bookmark.now
        if (drill := self._drill) and not (bookmark.helped or bookmark.missed):
            count_drill(self._context.saves, drill.technique, found=True)
        self.ending = self.series.finish_task()
        self._context.play(sounds.WIN if self.ending else sounds.HINT)
        if self.ending and self.ending.chapter:
            self._owes_celebration = True
            # What Keşfet has just revealed is not covered before it has been read.
            if not isinstance(self.task, Ask):
                self._pause.set(PRAISE_MS, self._celebrate)
        elif not self.ending and self.now.tutor.slide.picture is None:
            self._pause.set(PRAISE_MS, self._go_on)
        self.finished.emit()

    def _celebrate(self) -> None:
        self._owes_celebration = False
        self._context.play(sounds.WIN)
        self.changed.emit()
        self.chapter_finished.emit()

    @property
    def _drill(self) -> Find | None:
        """A stage's own finds count as drills too."""
        return self.task if isinstance(self.task, Find) and not self.task.guided else None

    def _count_miss(self) -> None:
        bookmark = self.series.bookmark
        if (drill := self._drill) and not bookmark.now.missed:
            count_drill(self._context.saves, drill.technique, found=False)
            bookmark.change(bookmark.now._replace(missed=True))

    def _count_hint(self) -> None:
        if drill := self._drill:
            count_hint(self._context.saves, drill.technique)
            self._note_help()

    def _note_pointing(self) -> None:
        if self._drill and self.now.tutor.answer:
            self._note_help()

    def _note_help(self) -> None:
        bookmark = self.series.bookmark
        bookmark.change(bookmark.now._replace(helped=True))
