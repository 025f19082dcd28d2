"""What kind of puzzle a board is: its solution, whether it has others, and its level."""

from contextlib import suppress
from enum import Enum

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, CellSet, cells_of
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.search import Search, WorkLimitError
from kuleyildiz.stars.ladder.sieve import Sieve
from kuleyildiz.stars.parameters import TOP_RUNG, Level
from kuleyildiz.stars.puzzle import Puzzle

_QUICK_COST = 3
"""A player can wait for the whole work limit only if a position costs no more than this."""

_GUESSING_SHARE = 0.25
"""The part of the work for each number of stars that is tried on the off chance.

A board that was made for that number needs far less.
"""


class Unplayable(Enum):
    """Why a board that was read cannot be played."""

    NO_SOLUTION = "boards.no_solution"
    TOO_HARD = "boards.too_hard"


def analyse(board: Board, work_share: float = 1, *, patient: bool = False) -> Work[Puzzle]:
    """Solve and grade any board, or refuse it as `Unplayable`.

    Only a `patient` search, which no player waits for, takes the whole work limit on any board.
    """
    if not patient:
        cost = board.size * board.stars_per_unit**1.5  # Of one position, roughly, as measured.
        work_share *= _QUICK_COST / cost
    sieve = Sieve(board.grid, board.region_of, board.stars_per_unit)
    known = Candidates(board.grid.everything)
    for level, rung in TOP_RUNG.items():
        known = yield from sieve.narrow(known, rung)
        if known.possible.bit_count() == board.star_total:
            return Puzzle(board, known.possible, level)
    try:
        solutions = yield from Search(board, work_share).solutions(known, most=2)
    except WorkLimitError:
        raise RefusalError(Unplayable.TOO_HARD) from None
    if not solutions:
        raise RefusalError(Unplayable.NO_SOLUTION)
    if len(solutions) > 1:
        return Puzzle(board, solutions[0], None)
    return Puzzle(board, solutions[0], (yield from _grade_by_trial(sieve, known, solutions[0])))


def analyse_unstated(board: Board, *, patient: bool = False) -> Work[Puzzle]:
    """Analyse a board with the least number of stars that gives it one solution, or else with 1."""
    one_star: Puzzle | RefusalError
    try:
        one_star = yield from analyse(board.with_stars(1), patient=patient)
        if one_star.level:
            return one_star
    except RefusalError as refusal:
        one_star = refusal
    # Two neighbouring rows have room for one star in every second column.
    for stars_per_unit in range(2, (board.size + 1) // 4 + 1):
        with suppress(RefusalError):
            guess = board.with_stars(stars_per_unit)
            puzzle = yield from analyse(guess, _GUESSING_SHARE, patient=patient)
            if puzzle.level:
                return puzzle
    if isinstance(one_star, RefusalError):
        raise one_star
    return one_star


def _grade_by_trial(sieve: Sieve, known: Candidates, solution: CellSet) -> Work[Level]:
    while known.possible != solution:
        before = known
        for cell in cells_of(known.possible ^ solution):
            if (
                known.possible >> cell & 1
                and not (yield from sieve.suppose(known, cell, 2)).possible
            ):
                known = yield from sieve.exclude(known, cell, 4)
        if known == before:
            return Level.BEYOND
    return Level.CHAIN
