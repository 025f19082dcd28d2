"""Dotting the cells that one star rules out, with the game's own taps and drags."""

from kuleyildiz.core.work import Work, at_once
from kuleyildiz.course.exercises.exercise import Guide, Outcome, Slide, Verdict
from kuleyildiz.course.exercises.marking import StarsGuide, StarsVerdict, first_cell
from kuleyildiz.course.exercises.placing import barred_by, unit_of
from kuleyildiz.course.tasks import Dot, Rule
from kuleyildiz.stars.board import Cell, CellSet
from kuleyildiz.stars.ladder.picture import Picture, Say, Shadow
from kuleyildiz.stars.play.marks import Edit, Mark


class Dotting:
    """A dot is right on any cell that the star rules out, by whichever rule."""

    pen = None
    automatic_dots = 0

    def __init__(self, task: Dot) -> None:
        self._task = task
        self.board, self.marks, _ = task.start
        self._star = first_cell(self.marks.stars)
        self._ruled_out = self.board.ruled_out(self.marks.stars)
        self._wanted = 0
        for rule in task.rules:
            self._wanted |= barred_by(self.board, self._star, rule)

    @property
    def done(self) -> bool:
        return not self._left

    def prompt(self) -> Work[StarsGuide]:
        return self.hint() if self._task.guided else at_once(Guide([Slide(self._task.line)]))

    def hint(self) -> Work[StarsGuide]:
        cells = self._longest_run() if self._task.slides else self._left & -self._left
        return at_once(Guide([Slide(self._task.line, self._picture())], Edit(Mark.DOT, cells)))

    def play(self, move: Edit) -> Work[StarsVerdict]:
        right, wrong = move.cells & self._ruled_out, move.cells & ~self._ruled_out
        if move.mark is Mark.DOT:
            self.marks = self.marks.after(Edit(Mark.DOT, right))
        if wrong and not self.done:
            return at_once(Verdict(Outcome.WRONG, [self._still_free(first_cell(wrong))]))
        if move.mark is Mark.STAR:
            return at_once(Verdict(Outcome.HALF_DONE, [Slide("course.say.tap_again")]))
        return at_once(Verdict(Outcome.RIGHT if right & self._wanted else Outcome.ASIDE))

    @property
    def _left(self) -> CellSet:
        return self._wanted & ~self.marks.dots

    def _picture(self) -> Picture:
        rules = self._task.rules
        units = filter(None, (unit_of(self.board, self._star, rule) for rule in rules))
        shadow = Shadow(self._star, Rule.TOUCH in rules, tuple(units), 0)
        return Picture(Say.TAKES, shadow=shadow, crosses=self._left)

    def _still_free(self, cell: Cell) -> Slide[Picture]:
        """Every cell that can still take a star has a ring, and the tapped one is red."""
        free = self.board.grid.everything & ~(self._ruled_out | self.marks.stars)
        picture = Picture(Say.TAKES, cell=cell, rings=free, circled=1 << cell)
        return Slide("course.say.still_free", picture)

    def _longest_run(self) -> CellSet:
        """The most cells that one straight drag would dot."""
        grid = self.board.grid
        lines = (line.cells & self._left for line in grid.rows + grid.columns)
        return max((grid.piece(cells & -cells, cells) for cells in lines), key=int.bit_count)
