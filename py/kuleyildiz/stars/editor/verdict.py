"""Whether a board is a puzzle, and where it fails to be one."""

from typing import NamedTuple

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, CellSet
from kuleyildiz.stars.ladder.analysis import Unplayable, analyse, analyse_unstated
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.search import Search, WorkLimitError
from kuleyildiz.stars.puzzle import Puzzle


class Playable(NamedTuple):
    """A board with a solution. If it has several, here is where two of them differ."""

    puzzle: Puzzle
    only_in_first: CellSet = 0
    only_in_second: CellSet = 0


def judge(board: Board, *, states_stars: bool) -> Work[Playable | Unplayable]:
    try:
        puzzle = yield from (analyse if states_stars else analyse_unstated)(board)
    except RefusalError as refusal:
        return Unplayable(refusal.cause)
    if puzzle.level:
        return Playable(puzzle)
    try:
        first, second = yield from Search(puzzle.board).solutions(
            Candidates(board.grid.everything), 2
        )
    except WorkLimitError:
        return Unplayable.TOO_HARD
    return Playable(puzzle, first & ~second, second & ~first)
