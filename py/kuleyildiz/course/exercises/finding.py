"""Finding a cell that a technique decides."""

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
from kuleyildiz.course.tasks import Find
from kuleyildiz.stars.board import Cell, CellSet, cells_of
from kuleyildiz.stars.ladder.deductions.chain import refutation
from kuleyildiz.stars.ladder.explanation import hint_pictures, reason_pictures
from kuleyildiz.stars.ladder.hints import why_no_star
from kuleyildiz.stars.ladder.picture import Picture, Say, Shadow
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import all_steps, easiest_step, steps_up_to
from kuleyildiz.stars.ladder.steps import Clash, Step, first
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Edit, Mark


def steps_of(position: Position, technique: Technique) -> Work[list[Step]]:
    """Chains are many and slow to follow, so of those only the shortest is given."""
    if technique is Technique.CHAIN:
        return list(filter(None, [(yield from easiest_step(position))]))
    return (yield from all_steps(position, technique))


class Finding:
    """Any step of the technique is an answer. What another technique shows is kept as well."""

    def __init__(self, task: Find, steps: list[Step]) -> None:
        self._task = task
        self._steps = steps
        self.board, self.marks, _ = task.start
        self._position = steps[0].position
        self.pen, cells = edit_of(steps[0])
        self.automatic_dots = self.board.ruled_out(self.marks.stars)
        self._to_find = cells.bit_count() if task.guided else task.cells

    @property
    def done(self) -> bool:
        return self._to_find <= 0

    def prompt(self) -> Work[StarsGuide]:
        task, begun = self._task, self.marks != self._task.start.marks
        if not task.guided:
            return Guide([Slide("course.say.one_more" if begun else task.line)])
        slides, answer = yield from self.hint()
        line = "course.say.put_star" if self.pen is Mark.STAR else "course.say.dot_crosses"
        closing = Slide(line, slides[-1].picture)
        opening = Slide(task.line, slides[0].picture)
        return Guide([closing] if begun else [opening, *slides[1:], closing], answer)

    def hint(self) -> Work[StarsGuide]:
        step = next(step for step in self._steps if self._new_cells(step))
        cells = self._new_cells(step)
        pictures = hint_pictures(step._replace(eliminate=step.eliminate & cells))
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

    def _new_cells(self, step: Step) -> CellSet:
        mark, cells = edit_of(step)
        return cells & ~(self.marks.stars | self.marks.dots) if mark is self.pen else 0

    def _mark(self, cell: Cell) -> Work[StarsVerdict]:
        step = yield from self._step_for(cell)
        if step is None:
            if self.pen is Mark.STAR:
                return Verdict(Outcome.WRONG, (yield from self._why_no_star(cell)))
            return Verdict(Outcome.WRONG, [self._why_no_dot(cell)])
        self.marks = self.marks.after(Edit(self.pen, 1 << cell))
        pictures = reason_pictures(step, cell)
        if step.technique is not self._task.technique and self.pen is Mark.DOT:
            return Verdict(Outcome.ASIDE, [Slide("course.say.other_way", pictures[-1])])
        self._to_find -= 1
        is_news = self.done and not self._task.guided
        return Verdict(Outcome.RIGHT, captioned(pictures) if is_news else ())

    def _step_for(self, cell: Cell) -> Work[Step | None]:
        def decides(step: Step | None) -> Step | None:
            return step if step and self._new_cells(step) >> cell & 1 else None

        if step := (yield from first(map(decides, self._steps))):
            return step
        if self._task.technique is Technique.CHAIN:
            return (yield from refutation(self._position, cell))
        return (yield from first(map(decides, steps_up_to(self._position, Technique.SHARES.rung))))

    def _why_no_star(self, cell: Cell) -> Work[list[Slide[Picture]]]:
        if self.marks.at(cell) is Mark.DOT:
            return [star_on_a_dot(cell)]
        reason = yield from why_no_star(self._position, cell)
        if isinstance(reason, Clash) or (reason and reason.rung <= self._task.technique.rung):
            return captioned(reason_pictures(reason, cell))
        region = self.board.units_of(cell)[0].cells
        rings = region & self._position.free
        picture = Picture(Say.LOOK_AT_RINGS, outlines=(region,), rings=rings, trial=cell)
        return [Slide("course.say.not_sure", picture)]

    def _why_no_dot(self, cell: Cell) -> Slide[Picture]:
        position = self._position
        filled = tuple(unit for unit in self.board.units_of(cell) if position.need([unit]) == 1)
        shadow, left = Shadow(cell, True, filled, 0), position.after(1 << cell).free
        picture = Picture(Say.TAKES, trial=cell, shadow=shadow, rings=left & ~self.marks.dots)
        return Slide("course.say.still_room", picture)
