"""Finding a cell that a technique decides."""

from collections.abc import Iterable

from kuleyildiz.core.work import Work, at_once
from kuleyildiz.course.exercises.exercise import Guide, Outcome, Slide, Verdict
from kuleyildiz.course.exercises.marking import (
    StarsGuide,
    StarsVerdict,
    captioned,
    edit_of,
    first_cell,
)
from kuleyildiz.course.exercises.short_answers import short_answer
from kuleyildiz.course.tasks import Find
from kuleyildiz.stars.board import Cell, CellSet, cells_of
from kuleyildiz.stars.ladder.deductions.chain import refutation
from kuleyildiz.stars.ladder.explanation import hint_pictures, reason_pictures
from kuleyildiz.stars.ladder.picture import Picture, Say, Shadow
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import all_steps, easiest_step, steps_up_to
from kuleyildiz.stars.ladder.steps import Step, first
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Edit, Mark


def steps_of(position: Position, technique: Technique) -> Work[list[Step]]:
    """Chains are many and slow to follow, so of those only the shortest is given."""
    if technique is Technique.CHAIN:
        return list(filter(None, [(yield from easiest_step(position))]))
    return (yield from all_steps(position, technique))


class Finding:
    """Any step of the technique is an answer. What another technique shows is kept as well.

    A cell is judged with the player's marks on the board, as the player sees it. What could be
    found before those marks stays an answer after them.
    """

    def __init__(self, task: Find, steps: list[Step]) -> None:
        self._task = task
        self._steps = steps
        """Those of the technique, at the task's start."""
        self.board, self.marks, _ = task.start
        self._position = steps[0].position
        self.pen, cells = edit_of(steps[0])
        self.automatic_dots = self.board.ruled_out(self.marks.stars)
        self._to_find = cells.bit_count() if task.guided else task.cells

    @property
    def done(self) -> bool:
        return self._to_find <= 0

    def prompt(self) -> Work[StarsGuide]:
        task = self._task
        if not task.guided:
            return Guide([Slide(task.line)])
        slides, answer = yield from self.hint()
        closing = self._closing(slides[-1].picture)
        opening = Slide(task.line, slides[0].picture)
        return Guide([closing] if self._has_begun else [opening, *slides[1:], closing], answer)

    def hint(self) -> Work[StarsGuide]:
        step = self._step_to_show()
        pictures, cells = hint_pictures(step), edit_of(step).cells
        shown = pictures[-1].trial
        cell = shown if shown is not None and cells >> shown & 1 else first_cell(cells)
        return at_once(Guide(captioned(pictures), Edit(self.pen, 1 << cell)))

    def play(self, move: Edit) -> Work[StarsVerdict]:
        """A drag is judged cell by cell, up to the first that is wrong."""
        verdict: StarsVerdict = Verdict(Outcome.ASIDE, [Slide("course.say.already_out")])
        cells = move.cells & self._position.free if self.pen is Mark.DOT else move.cells
        for cell in cells_of(cells):
            verdict = yield from self._mark(cell)
            if self.done or verdict.outcome is Outcome.WRONG:
                break
        return verdict

    @property
    def _has_begun(self) -> bool:
        return self.marks != self._task.start.marks

    def _closing(self, conclusion: Picture | None) -> Slide[Picture]:
        """The tried star goes, or the cells that it takes would look like ones to dot."""
        assert conclusion
        if self.pen is Mark.STAR:
            return Slide("course.say.put_star", conclusion)
        rings = conclusion.rings & ~conclusion.crosses
        plain = conclusion._replace(trial=None, shadow=None, blocks=(), rings=rings)
        return Slide("course.say.put_dots", plain)

    def _new_cells(self, step: Step) -> CellSet:
        mark, cells = edit_of(step)
        return cells & self._position.free if mark is self.pen else 0

    def _as_of_now(self, step: Step) -> Step:
        """A step from the task's start still holds, but its pictures must show the new marks."""
        free = self._position.free
        return step._replace(
            position=self._position, place=step.place & free, eliminate=step.eliminate & free
        )

    def _step_to_show(self) -> Step:
        return self._as_of_now(next(step for step in self._steps if self._new_cells(step)))

    def _mark(self, cell: Cell) -> Work[StarsVerdict]:
        step = yield from self._step_for(cell)
        if step is None:
            return Verdict(Outcome.WRONG, (yield from self._why_not(cell)))
        self.marks = self.marks.after(Edit(self.pen, 1 << cell))
        self._position = Position.of(self.board, *self.marks)
        if step.technique is not self._task.technique and self.pen is Mark.DOT:
            return Verdict(Outcome.ASIDE, [Slide("course.say.other_way")])
        self._to_find -= 1
        if self._task.guided:
            return Verdict(Outcome.RIGHT)
        if self.done:
            return Verdict(Outcome.RIGHT, captioned(reason_pictures(step, cell)))
        return Verdict(Outcome.RIGHT, [Slide("course.say.one_more")])

    def _step_for(self, cell: Cell) -> Work[Step | None]:
        """One that gives the cell the pen's mark: of the task's technique, if there is one."""

        def deciding(steps: Iterable[Step | None]) -> Work[Step | None]:
            return first(s if s and self._new_cells(s) >> cell & 1 else None for s in steps)

        technique, now = self._task.technique, self._position
        step = yield from deciding(self._steps)
        if not step and technique is Technique.CHAIN:
            step = yield from refutation(now, cell)
        elif not step and self._has_begun:
            step = yield from deciding((yield from all_steps(now, technique)))
        for position in (now, self._steps[0].position)[: 1 + self._has_begun]:
            step = step or (yield from deciding(steps_up_to(position, Technique.SHARES.rung)))
        return self._as_of_now(step) if step else None

    def _why_not(self, cell: Cell) -> Work[list[Slide[Picture]]]:
        position, technique = self._position, self._task.technique
        slides = yield from short_answer(
            position, self.marks, technique, cell, lambda: at_once(self._step_to_show())
        )
        if technique is not Technique.NO_ROOM or slides[0].line is None:
            return slides
        # The task asks what a star would do, so the answer shows that first.
        shadow = Shadow(cell, True, tuple(self.board.units_of(cell)), 0)
        left = position.after(1 << cell).free
        picture = Picture(Say.TAKES, cell=cell, trial=cell, shadow=shadow, rings=left)
        return [Slide("course.say.still_room", picture), *slides]
