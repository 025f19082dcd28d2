"""What kind of puzzle a board is, and the reasoning that solves it."""

from enum import Enum

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, CellSet, cells_of
from kuleyildiz.stars.ladder.deductions import next_step
from kuleyildiz.stars.ladder.search import Search, WorkLimitError
from kuleyildiz.stars.ladder.sieve import Sieve
from kuleyildiz.stars.ladder.steps import Step
from kuleyildiz.stars.parameters import TOP_RUNG, Level
from kuleyildiz.stars.puzzle import Puzzle


class Unplayable(Enum):
    NO_SOLUTION = "boards.no_solution"
    TOO_HARD = "boards.too_hard"


def analyse(board: Board) -> Work[Puzzle]:
    """Solve and grade any board, or refuse it as `Unplayable`."""
    try:
        solutions = yield from Search(board).solutions(board.grid.everything, most=2)
    except WorkLimitError:
        raise RefusalError(Unplayable.TOO_HARD) from None
    if not solutions:
        raise RefusalError(Unplayable.NO_SOLUTION)
    level = (yield from _grade(board, solutions[0])) if len(solutions) == 1 else None
    return Puzzle(board, solutions[0], level)


def walkthrough(puzzle: Puzzle) -> Work[list[Step]]:
    """Every step from the empty board to the puzzle's solution."""
    steps = []
    stars = dots = 0
    while stars != puzzle.solution:
        step = yield from next_step(puzzle.board, puzzle.solution, stars, dots)
        steps.append(step)
        stars |= step.place
        dots |= step.eliminate
        yield
    return steps


def _grade(board: Board, solution: CellSet) -> Work[Level]:
    sieve = Sieve(board.grid, board.region_of)
    free = board.grid.everything
    for level, rung in TOP_RUNG.items():
        free = yield from sieve.sift(free, rung)
        if free == solution:
            return level
    while free != solution:
        before = free
        for cell in cells_of(free ^ solution):
            star, attacked = 1 << cell, board.attacks[cell] & free
            if free & star and not (yield from sieve.sift(free ^ attacked, 2, attacked)):
                free = yield from sieve.sift(free ^ star, 4, star)
        if free == before:
            return Level.BEYOND
    return Level.CHAIN
