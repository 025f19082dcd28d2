"""Placing stars under the rules that have been taught so far."""

from kuleyildiz.core.work import Work, at_once
from kuleyildiz.course.exercises.exercise import Guide, Outcome, Slide, Verdict
from kuleyildiz.course.exercises.marking import StarsGuide, StarsVerdict, captioned, first_cell
from kuleyildiz.course.tasks import Place, Rule
from kuleyildiz.stars.board import Board, Cell, CellSet, Unit, cells_of
from kuleyildiz.stars.ladder.explanation import reason_pictures
from kuleyildiz.stars.ladder.picture import Picture, Say, Shadow
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.steps import Clash
from kuleyildiz.stars.play.marks import Edit, Mark


def unit_of(board: Board, cell: Cell, rule: Rule) -> Unit | None:
    """The unit in which this rule allows one star. The rule on touching has none."""
    return next((unit for unit in board.units_of(cell) if unit.kind.value == rule.value), None)


def barred_by(board: Board, star: Cell, rule: Rule) -> CellSet:
    unit = unit_of(board, star, rule)
    return unit.cells ^ 1 << star if unit else board.grid.neighbours[star]


class BoardWithRules(Board):
    """A board on which only some of the rules hold, so that no star is red for an untaught one."""

    def __init__(self, board: Board, rules: list[Rule]) -> None:
        super().__init__(board.region_of)
        self._rules = rules

    def ruled_out(self, stars: CellSet) -> CellSet:
        cells = 0
        for star in cells_of(stars):
            for rule in self._rules:
                cells |= barred_by(self, star, rule)
        return cells


class Placing:
    """Any star that breaks no rule is right. These boards are chosen to have no dead ends."""

    pen = Mark.STAR
    automatic_dots = 0

    def __init__(self, task: Place) -> None:
        self._task = task
        self._rules = list(Rule)[: list(Rule).index(task.rule) + 1]
        self.board: Board = BoardWithRules(task.start.board, self._rules)
        self.marks = task.start.marks

    @property
    def done(self) -> bool:
        return self.board.is_solved_by(self.marks.stars)

    def prompt(self) -> Work[StarsGuide]:
        return self.hint() if self._task.guided else at_once(Guide([Slide(self._task.line)]))

    def hint(self) -> Work[StarsGuide]:
        board, stars, rule = self.board, self.marks.stars, self._task.rule
        free = board.grid.everything & ~(stars | board.ruled_out(stars))
        cell = first_cell(free & self._task.start.solution or free)
        if unit := unit_of(board, cell, rule):
            picture = Picture(Say.NEEDS, outlines=(unit.cells,), rings=unit.cells & free)
        else:
            star = max(cells_of(stars), key=lambda star: board.grid.neighbours[star].bit_count())
            around = board.grid.neighbours[star]
            picture = Picture(Say.TOUCHES, shadow=Shadow(star, True, (), 0), rings=free)
            picture = picture._replace(crosses=around)
        return at_once(Guide([Slide(self._task.line, picture)], Edit(Mark.STAR, 1 << cell)))

    def play(self, move: Edit) -> Work[StarsVerdict]:
        board, stars, cell = self.board, self.marks.stars, first_cell(move.cells)
        broken = [rule for rule in self._rules if barred_by(board, cell, rule) & stars]
        if not broken:
            self.marks = self.marks.after(move)
            return at_once(Verdict(Outcome.RIGHT))
        # Of the broken rules, the newest is explained. Every other cell is passed off as free,
        # or the picture would draw dots, which have not been taught yet.
        undotted = Position(board, stars, board.grid.everything ^ stars)
        clash = Clash(undotted, cell, unit_of(board, cell, broken[-1]))
        return at_once(Verdict(Outcome.WRONG, captioned(reason_pictures(clash))))
