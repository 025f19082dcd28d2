"""Finishing a whole board."""

from kuleyildiz.core.work import Work
from kuleyildiz.course.exercises.exercise import Guide, Outcome, Slide, Verdict
from kuleyildiz.course.exercises.marking import (
    StarsGuide,
    StarsVerdict,
    captioned,
    edit_of,
    first_cell,
)
from kuleyildiz.course.exercises.short_answers import short_answer
from kuleyildiz.course.tasks import Solve
from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.ladder.explanation import hint_pictures
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import next_step
from kuleyildiz.stars.ladder.steps import Step
from kuleyildiz.stars.play.marks import Edit, Mark


class Solving:
    """Every mark that agrees with the solution is right, in any order."""

    def __init__(self, task: Solve) -> None:
        self._task = task
        self.board, self.marks, self._solution = task.start
        self.pen = Mark.STAR if task.stars_only else None

    @property
    def done(self) -> bool:
        return self.marks.stars == self._solution

    @property
    def automatic_dots(self) -> CellSet:
        return self.board.ruled_out(self.marks.stars)

    def prompt(self) -> Work[StarsGuide]:
        if not self._task.guided:
            return Guide([Slide(self._task.line)])
        (*_, conclusion), answer = yield from self.hint()
        begun = self.marks != self._task.start.marks
        return Guide([conclusion if begun else conclusion._replace(line=self._task.line)], answer)

    def hint(self) -> Work[StarsGuide]:
        step = yield from self._next_step()
        mark, cells = edit_of(step)
        return Guide(captioned(hint_pictures(step)), Edit(mark, cells & -cells))

    def play(self, move: Edit) -> Work[StarsVerdict]:
        wrong = move.cells & (~self._solution if move.mark is Mark.STAR else self._solution)
        self.marks = self.marks.after(Edit(move.mark, move.cells ^ wrong))
        if not wrong:
            return Verdict(Outcome.RIGHT)
        slides = yield from short_answer(
            self._position(), self.marks, self._task.technique, first_cell(wrong), self._next_step
        )
        return Verdict(Outcome.WRONG, slides)

    def _position(self) -> Position:
        return Position.of(self.board, *self.marks)

    def _next_step(self) -> Work[Step]:
        return next_step(self._position(), self._solution)
