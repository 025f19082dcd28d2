"""The screen on which a stage or a drill is played."""

from random import Random
from typing import NamedTuple, TypeAlias

from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Runner, Timer
from kuleyildiz.core.work import Work
from kuleyildiz.course.exercises.dotting import Dotting
from kuleyildiz.course.exercises.finding import Finding, steps_of
from kuleyildiz.course.exercises.placing import Placing
from kuleyildiz.course.exercises.solving import Solving
from kuleyildiz.course.exercises.towers import Beating, Carrying, Planning
from kuleyildiz.course.mastery import count_drill, count_hint
from kuleyildiz.course.tasks import Beat, Carry, Dot, Find, Place, Plan, Solve, Task
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.marking import MarkingPresenter
from kuleyildiz.presenters.course.series import Ending, Series, series_at
from kuleyildiz.presenters.course.tower import TowerPresenter
from kuleyildiz.presenters.panel import Action, Control, Message
from kuleyildiz.stars.ladder.position import Position

PRAISE_MS = 1300
"""How long a finished task stays, when there is nothing on it to read."""

TaskPresenter: TypeAlias = MarkingPresenter | TowerPresenter


class LessonPanel(NamedTuple):
    """All that a lesson's screen shows beside the board."""

    message: Message
    controls: dict[str, Control]
    points_at_next: bool


def open_lesson(context: Context, random: Random) -> Work["Lesson"]:
    """The stage or the practice that the address names, or a RefusalError."""
    series = series_at(context, random)
    return Lesson(context, series, *(yield from _prepare(context, series)))


def _prepare(context: Context, series: Series) -> Work[tuple[Task, TaskPresenter]]:
    task = yield from series.next_task()
    match task:
        case Place():
            return task, MarkingPresenter(context, Placing(task))
        case Dot():
            return task, MarkingPresenter(context, Dotting(task))
        case Find(start=(board, marks, _)):
            steps = yield from steps_of(Position.of(board, *marks), task.technique)
            return task, MarkingPresenter(context, Finding(task, steps))
        case Solve():
            return task, MarkingPresenter(context, Solving(task))
        case Carry():
            return task, TowerPresenter(context, Carrying(task), as_pile=task.as_pile)
        case Plan():
            return task, TowerPresenter(context, Planning(task))
        case Beat():
            return task, TowerPresenter(context, Beating(task))


class Lesson:
    """One task after another. There is no clock, and nothing can be failed."""

    def __init__(self, context: Context, series: Series, task: Task, now: TaskPresenter) -> None:
        self._context = context
        self.series = series
        self.ending: Ending | None = None
        self._preparing = Runner(context.time)
        self._pause = Timer(context.time)
        self.switched = Signal()
        """Another task is on the screen. `changed` follows."""
        self.changed = Signal()
        self.refused = Signal()
        self.finished = Signal()
        """A task is done."""
        self.chapter_finished = Signal()
        self.actions: dict[str, Action] = {
            "hint": lambda: self.now.tutor.hint(),
            "previous": lambda: self.now.tutor.turn(-1),
            "next": self._go_on,
            "again": context.shell.reopen,
        }
        self._begin((task, now))

    def leave(self) -> None:
        self.now.tutor.stop()
        self._preparing.cancel()
        self._pause.cancel()

    def panel(self) -> LessonPanel:
        words, tutor, line = self._context.words, self.now.tutor, self.now.line()
        if tutor.done and tutor.slide.picture and not tutor.has_next:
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
        else:
            controls["hint"] = Control(words("common.hint"), "hint", not tutor.done)
        waits = can_go_on and not self._pause.pending
        return LessonPanel(Message(line, tutor.tone), controls, waits)

    def _begin(self, prepared: tuple[Task, TaskPresenter]) -> None:
        self.task, self.now = prepared
        self._unaided, self._missed = True, False
        tutor = self.now.tutor
        tutor.start(patient=not self.series.is_led)
        tutor.changed.connect(self.changed.emit)
        tutor.missed.connect(self._count_miss)
        tutor.missed.connect(self.refused.emit)
        tutor.hinted.connect(self._count_hint)
        tutor.finished.connect(self._finish_task)
        self.switched.emit()
        self.changed.emit()

    def _go_on(self) -> None:
        tutor, was_pausing = self.now.tutor, self._pause.pending
        self._pause.cancel()
        if tutor.has_next:
            tutor.turn(1)
        elif self.ending and self.ending.chapter and was_pausing:
            self._celebrate()
        elif self.ending:
            self._context.go(self.ending.onward.address)
        elif tutor.done and not self._preparing.pending:
            self._preparing.run(_prepare(self._context, self.series), self._begin)
            self.changed.emit()

    def _finish_task(self) -> None:
        if self._unaided and (drill := self._drill):
            count_drill(self._context.saves, drill.technique, found=True)
        self.ending = self.series.finish_task()
        self._context.play(sounds.WIN if self.ending else sounds.HINT)
        if self.ending and self.ending.chapter:
            self._pause.set(PRAISE_MS, self._celebrate)
        elif not self.ending and self.now.tutor.slide.picture is None:
            self._pause.set(PRAISE_MS, self._go_on)
        self.finished.emit()

    def _celebrate(self) -> None:
        self._context.play(sounds.WIN)
        self.changed.emit()
        self.chapter_finished.emit()

    @property
    def _drill(self) -> Find | None:
        """A stage's own finds count as drills too."""
        return self.task if isinstance(self.task, Find) and not self.task.guided else None

    def _count_miss(self) -> None:
        if not self._missed and (drill := self._drill):
            count_drill(self._context.saves, drill.technique, found=False)
        self._unaided, self._missed = False, True

    def _count_hint(self) -> None:
        if drill := self._drill:
            count_hint(self._context.saves, drill.technique)
        self._unaided = False
