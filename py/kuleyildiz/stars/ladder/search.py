"""Exact search: guess a star, sift, and go back on a contradiction."""

from math import ceil

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, Cell, CellSet, cells_of
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.sieve import Sieve

WORK_LIMIT = 10_000
"""Positions that one `Search` may look at, over all the questions it is asked."""

_FIRST_PATIENCE = 40


class WorkLimitError(Exception):
    """The search gave up, so nothing is known."""


class Search:
    """A depth-first search of one board, with restarts and the dom/wdeg heuristic."""

    def __init__(self, board: Board, work_share: float = 1) -> None:
        self._board = board
        self._sieve = Sieve(board.grid, board.region_of, board.stars_per_unit)
        # Shares cost more than the guesses that they save.
        self._top_rung = 4 if board.stars_per_unit == 1 else 3
        self._work_left = ceil(WORK_LIMIT * work_share)
        self._failures = [1] * len(board.units)

    def solutions(self, known: Candidates, most: int) -> Work[list[CellSet]]:
        """Up to `most` solutions that agree with what is known."""
        sieve, top_rung = self._sieve, self._top_rung
        found: list[CellSet] = []
        patience = _FIRST_PATIENCE
        # One bad early guess can hide a hopeless maze. So the search keeps starting again, each
        # time for longer, and guesses first in the units where it has failed most.
        while True:
            pending = [(sieve.narrow(known, 4), 0)]
            for _ in range(patience):
                self._spend()
                narrowing, guessed_unit = pending.pop()
                position = yield from narrowing
                if not pending:
                    known = position  # No guess is open, so this much holds for the next start.
                if not position.possible:
                    self._failures[guessed_unit] += 1
                elif position.possible.bit_count() > self._board.star_total:
                    unit, cell = self._guess(position)
                    pending.append((sieve.exclude(position, cell, top_rung), unit))
                    pending.append((sieve.suppose(position, cell, top_rung), unit))
                elif position.possible not in found:
                    found.append(position.possible)
                if not pending or len(found) == most:
                    return found
            patience += patience // 2

    def _spend(self) -> None:
        if not self._work_left:
            raise WorkLimitError
        self._work_left -= 1

    def _guess(self, known: Candidates) -> tuple[int, Cell]:
        """The number of the unit with the fewest cells for each star, and its loneliest cell."""
        units, (possible, stars) = self._sieve.units, known
        per_unit, free = self._board.stars_per_unit, possible & ~stars

        def looseness(number: int) -> float:
            need = per_unit - (units[number] & stars).bit_count()
            return (units[number] & free).bit_count() / need / self._failures[number]

        doubtful = (n for n, unit in enumerate(units) if (unit & possible).bit_count() > per_unit)
        number = min(doubtful, key=looseness)
        neighbours = self._board.grid.neighbours
        cells = cells_of(units[number] & free)
        return number, min(cells, key=lambda cell: (neighbours[cell] & free).bit_count())
