"""The steps that are met on the way from random right marks to a solution, on both ladders."""

from functools import cache
from random import Random

from engine.stars_boards import (
    FOUR_SOLUTIONS,
    GRADED,
    THREE_STARS,
    TWO_STAR_GRADED,
    TWO_STAR_SEVERAL,
)
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import cell_set
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import next_step
from kuleyildiz.stars.parameters import TOP_RUNG, Parameters


@cache
def all_steps_met():
    random = Random(2)
    boards = (*GRADED.values(), FOUR_SOLUTIONS, *TWO_STAR_GRADED.values(), TWO_STAR_SEVERAL)
    puzzles = [finish(analyse(board)) for board in (*boards, THREE_STARS)]
    puzzles += [
        finish(generate(Parameters(8, level), seed)) for level in TOP_RUNG for seed in (1, 2)
    ]
    met = []
    for board, solution, _ in puzzles:
        for share in (0, 0.02, 0.05, 0.1, 0.2, 0.5):
            marks = cell_set(cell for cell in range(board.size**2) if random.random() < share)
            position = Position.of(board, marks & solution, marks & ~solution)
            while position.stars != solution:
                met.append(finish(next_step(position, solution)))
                position = met[-1].result
    return met


def steps_met(*techniques, stars_per_unit=None):
    """Those of some techniques, each of which must have been met."""
    chosen = [
        step
        for step in all_steps_met()
        if step.technique in techniques
        and stars_per_unit in (None, step.position.board.stars_per_unit)
    ]
    assert {step.technique for step in chosen} == set(techniques)
    return chosen
