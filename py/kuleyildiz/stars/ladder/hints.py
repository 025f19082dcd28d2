"""İpucu: a mistake in the player's own marks, or else the easiest step from them."""

from contextlib import suppress

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import CellSet, cells_of
from kuleyildiz.stars.ladder.deductions import next_step
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.search import Search, WorkLimitError
from kuleyildiz.stars.ladder.steps import Mistake, Step
from kuleyildiz.stars.puzzle import Puzzle


def next_hint(puzzle: Puzzle, stars: CellSet, dots: CellSet) -> Work[Step | Mistake]:
    """The hint for a position that is not yet solved."""
    solution = puzzle.solution
    if puzzle.level is None and (stars & ~solution or dots & solution):
        solution = yield from _nearest_solution(puzzle, stars, dots)
    for cell in cells_of(stars & ~solution):
        return Mistake(cell, is_star=True)
    for cell in cells_of(dots & solution):
        return Mistake(cell, is_star=False)
    return (yield from next_step(puzzle.board, solution, stars, dots))


def _nearest_solution(puzzle: Puzzle, stars: CellSet, dots: CellSet) -> Work[CellSet]:
    """Of several solutions, one that keeps all the marks, or so many that no other can be added.

    Stars are kept before dots. At the work limit, the nearest solution so far has to do.
    """
    board, solution = puzzle.board, puzzle.solution
    search = Search(board)
    free = board.grid.everything
    # Each mark is a demand that some cells stay empty. Most players are right, so try all at once.
    demands = [board.ruled_out(stars) | dots]
    demands += [board.attacks[star] for star in cells_of(stars)]
    demands += [1 << dot for dot in cells_of(dots)]
    with suppress(WorkLimitError):
        for empty in demands:
            if solution & empty:
                others = yield from search.solutions(Candidates(free & ~empty), most=1)
                if not others:
                    continue
                solution = others[0]
            free &= ~empty
    return solution
