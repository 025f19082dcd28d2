"""A picture of each rule and each technique of Yıldızlar, taken from the stages, for the help."""

from typing import NamedTuple

from kuleyildiz.core.work import finish
from kuleyildiz.course.exercises.placing import unit_of
from kuleyildiz.course.mastery import lesson_of
from kuleyildiz.course.stages import STAGES
from kuleyildiz.course.tasks import Rule, StarsTask, Start
from kuleyildiz.stars.board import Board, cells_of
from kuleyildiz.stars.ladder.explanation import reason_pictures
from kuleyildiz.stars.ladder.picture import Picture, Say, Shadow
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import easiest_step
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Marks


class Example(NamedTuple):
    """A board, its marks, and what is drawn over them."""

    board: Board
    marks: Marks
    picture: Picture


def rule_example(rule: Rule) -> Example:
    board, _, solution = _first_start("touch")
    _, star, *_ = cells_of(solution)
    if unit := unit_of(board, star, rule):
        return Example(board, Marks(solution), Picture(Say.NEEDS, outlines=(unit.cells,)))
    shadow, around = Shadow(star, True, (), 0), board.grid.neighbours[star]
    return Example(board, Marks(solution), Picture(Say.TOUCHES, shadow=shadow, crosses=around))


def two_star_example() -> Example:
    board, _, solution = _first_start("two-stars")
    outlines = board.regions[0].cells, board.grid.rows[-1].cells
    return Example(board, Marks(solution), Picture(Say.NEEDS, outlines=outlines))


def technique_example(technique: Technique) -> Example:
    board, marks, _ = _first_start(lesson_of(technique))
    step = finish(easiest_step(Position.of(board, *marks)))
    assert step
    # A chain's last picture has only its verdict.
    return Example(board, marks, reason_pictures(step)[-2 if technique is Technique.CHAIN else -1])


def _first_start(stage: str) -> Start:
    task = STAGES[stage][0]
    assert isinstance(task, StarsTask)
    return task.start
