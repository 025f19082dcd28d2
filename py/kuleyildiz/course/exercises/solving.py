"""Finishing a whole board."""

from kuleyildiz.core.work import Work, at_once
from kuleyildiz.course.exercises.exercise import Guide, Outcome, Slide, Verdict
from kuleyildiz.course.exercises.marking import (
    StarsGuide,
    StarsVerdict,
    captioned,
    edit_of,
    first_cell,
    star_on_a_dot,
)
from kuleyildiz.course.tasks import Solve
from kuleyildiz.stars.board import Cell, CellSet
from kuleyildiz.stars.ladder.explanation import hint_pictures, reason_pictures
from kuleyildiz.stars.ladder.hints import next_hint, why_no_star
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import next_step
from kuleyildiz.stars.play.marks import Edit, Mark
from kuleyildiz.stars.puzzle import Puzzle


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
        step = yield from next_step(self._position(), self._solution)
        mark, cells = edit_of(step)
        return Guide(captioned(hint_pictures(step)), Edit(mark, cells & -cells))

    def play(self, move: Edit) -> Work[StarsVerdict]:
        wrong = move.cells & (~self._solution if move.mark is Mark.STAR else self._solution)
        self.marks = self.marks.after(Edit(move.mark, move.cells ^ wrong))
        if not wrong:
            return at_once(Verdict(Outcome.RIGHT))
        explain = self._why_no_star if move.mark is Mark.STAR else self._why_no_dot
        return explain(first_cell(wrong))

    def _position(self) -> Position:
        return Position.of(self.board, *self.marks)

    def _why_no_star(self, cell: Cell) -> Work[StarsVerdict]:
        if self.marks.at(cell) is Mark.DOT:
            return Verdict(Outcome.WRONG, [star_on_a_dot(cell)])
        if reason := (yield from why_no_star(self._position(), cell)):
            return Verdict(Outcome.WRONG, captioned(reason_pictures(reason, cell)))
        picture = Picture(Say.WRONG_STAR, cell=cell, trial=cell)
        return Verdict(Outcome.WRONG, captioned([picture]))

    def _why_no_dot(self, cell: Cell) -> Work[StarsVerdict]:
        puzzle = Puzzle(self.board, self._solution, self._task.technique.level)
        mistake = yield from next_hint(puzzle, self.marks.stars, self.marks.dots | 1 << cell)
        _, *reasons = hint_pictures(mistake)
        if reasons[0].say is Say.WRONG_DOT:
            return Verdict(Outcome.WRONG, [Slide("course.say.keep_free", reasons[0])])
        return Verdict(Outcome.WRONG, captioned(reasons))
