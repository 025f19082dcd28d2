"""The answer to a wrong mark: a few pictures, of a technique that has been taught."""

from collections.abc import Callable

from kuleyildiz.core.work import Work
from kuleyildiz.course.exercises.exercise import Slide
from kuleyildiz.course.exercises.marking import captioned
from kuleyildiz.stars.board import Cell
from kuleyildiz.stars.ladder.chain_pictures import chain_summary
from kuleyildiz.stars.ladder.deductions.chain import refutation
from kuleyildiz.stars.ladder.explanation import hint_pictures, reason_pictures
from kuleyildiz.stars.ladder.hints import why_no_star
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import steps_up_to
from kuleyildiz.stars.ladder.steps import SHORT_CHAIN, Chain, Step, first
from kuleyildiz.stars.ladder.techniques import Technique, ladder
from kuleyildiz.stars.play.marks import Mark, Marks

MOST_PICTURES = 3


def short_answer(
    position: Position,
    marks: Marks,
    newest: Technique,
    cell: Cell,
    next_step: Callable[[], Work[Step]],
) -> Work[list[Slide[Picture]]]:
    """What is known of a cell that got the wrong mark. If nothing is, where to look instead.

    `newest` is the last technique that has been taught.
    """
    if marks.at(cell) is Mark.DOT:
        return [Slide("course.say.dotted", Picture(Say.SO_NO_STAR, cell=cell, crosses=1 << cell))]
    if not position.free >> cell & 1 and (clash := (yield from why_no_star(position, cell))):
        return captioned(reason_pictures(clash))
    line = "course.say.not_yet"
    if step := (yield from _taught_step(position, newest, cell)):
        pictures = reason_pictures(step._replace(eliminate=step.eliminate & 1 << cell), cell)
        if isinstance(chain := step.evidence, Chain) and len(chain.links) <= SHORT_CHAIN:
            pictures = [chain_summary(step, chain)._replace(ruled_out=pictures[0].ruled_out)]
        if len(pictures) <= MOST_PICTURES:
            return captioned(pictures)
        line = "course.say.long_reason"
    return [Slide(line, hint_pictures((yield from next_step()))[0])]


def _taught_step(position: Position, newest: Technique, cell: Cell) -> Work[Step | None]:
    """The easiest one that decides the cell."""
    techniques = ladder(position.board.stars_per_unit)
    taught = techniques[: techniques.index(newest) + 1]

    def decides(step: Step | None) -> Step | None:
        if step and step.technique in taught and (step.place | step.eliminate) >> cell & 1:
            return step._replace(place=step.place & 1 << cell)
        return None

    steps = steps_up_to(position, min(newest.rung, Technique.SHARES.rung))
    step = yield from first(map(decides, steps))
    if step is None and newest is Technique.CHAIN:
        return (yield from refutation(position, cell))
    return step
