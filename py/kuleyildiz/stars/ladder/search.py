"""Exact search: guess a star, sift, and go back on a contradiction."""

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, CellSet
from kuleyildiz.stars.ladder.sieve import Sieve

WORK_LIMIT = 10_000
"""Positions that one `Search` may look at, over all the questions it is asked."""

_FIRST_PATIENCE = 40


class WorkLimitError(Exception):
    """The search gave up, so nothing is known."""


class Search:
    def __init__(self, board: Board) -> None:
        self._sieve = Sieve(board.grid, board.region_of)
        self._work_left = WORK_LIMIT
        self._failures = [1] * len(board.units)

    def solutions(self, free: CellSet, most: int) -> Work[list[CellSet]]:
        """Up to `most` solutions that have all their stars in `free`."""
        found: list[CellSet] = []
        patience = _FIRST_PATIENCE
        # One bad early guess can hide a hopeless maze. So the search keeps starting again, each
        # time for longer, and guesses first in the units where it has failed most.
        while True:
            pending = [(free, self._sieve.grid.everything, 0)]
            for _ in range(patience):
                self._spend()
                position, changed, guessed_unit = pending.pop()
                position = yield from self._sieve.sift(position, 4, changed)
                if not pending:
                    free = position  # No guess is open, so this much holds for the next start.
                if not position:
                    self._failures[guessed_unit] += 1
                elif position.bit_count() > self._sieve.grid.size:
                    pending += self._branches(position)
                elif position not in found:
                    found.append(position)
                if not pending or len(found) == most:
                    return found
            patience += patience // 2

    def _spend(self) -> None:
        if not self._work_left:
            raise WorkLimitError
        self._work_left -= 1

    def _branches(self, free: CellSet) -> list[tuple[CellSet, CellSet, int]]:
        """A dot and then a star on one cell of the tightest unit, each with the cells it takes."""
        units = self._sieve.units
        _, number = min(
            (count / self._failures[number], number)
            for number, unit in enumerate(units)
            if (count := (unit & free).bit_count()) > 1
        )
        cells = units[number] & free
        guess = cells & -cells
        return [(free ^ taken, taken, number) for taken in (guess, cells ^ guess)]
