"""A board in the making: fixed stars, and the moves that redraw the borders between them."""

from typing import NamedTuple

from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.generate.shapes import SizeLimits
from kuleyildiz.stars.generate.stable_random import StableRandom
from kuleyildiz.stars.ladder.sieve import Sieve

_LONGEST_TUNNEL = 4

_DETOUR_CHANCE = 0.3
"""That a tunnel which has reached a border goes on, perhaps to another neighbour."""


class Move(NamedTuple):
    """Some cells pass from one region to another."""

    cells: CellSet
    giver: int
    taker: int

    def reversed(self) -> "Move":
        return Move(self.cells, self.taker, self.giver)


class Partition:
    """Proposes random moves, or nothing if the one it drew would spoil a region.

    The last `fixed` regions are a figure's, and neither give nor take a cell.
    """

    def __init__(
        self, sieve: Sieve, stars: CellSet, fixed: int, limits: SizeLimits, random: StableRandom
    ) -> None:
        self.sieve = sieve
        self.stars = stars
        self._grid = sieve.grid
        self._movable_count = sieve.grid.size - fixed
        self.fixed_cells = sieve.grid.everything ^ sum(self._movable)
        self._limits = limits
        self._random = random

    @property
    def _movable(self) -> list[CellSet]:
        return self.sieve.regions[: self._movable_count]

    def make(self, move: Move) -> None:
        self.sieve.hand_over(*move)

    def easing_move(self, doubts: CellSet, *, tunnel: bool) -> Move | None:
        """Give away a cell that is in doubt, by preference from a region that is nearly settled."""
        grid, random = self._grid, self._random
        unsettled = [region for region in self._movable if region & doubts]
        if not unsettled:
            return None
        giver = min(random.pair(unsettled), key=lambda region: (region & doubts).bit_count())
        others = grid.everything ^ self.fixed_cells ^ giver
        border = giver & grid.beside(others)
        starts = giver & doubts if tunnel else border & doubts
        if not starts:
            return None
        cells = tip = 1 << random.cell(starts)
        while tunnel and (not tip & border or random.fraction() < _DETOUR_CHANCE):
            onward = grid.beside(tip) & giver & ~(cells | self.stars)
            if not onward or cells.bit_count() == _LONGEST_TUNNEL:
                return None
            tip = 1 << random.cell(onward & border or onward)
            cells |= tip
        return self._move(cells, self.sieve.region_of[random.cell(grid.beside(tip) & others)])

    def growing_move(self, doubts: CellSet) -> Move | None:
        """Let a small region take a cell, which tends to make the board harder.

        If there are doubts, it is a region that has some: it may be too small to give them away.
        """
        regions = self._movable
        takers = [region for region in regions if region & doubts] or regions
        taker = min(self._random.pair(takers), key=int.bit_count)
        room = self._grid.beside(taker) & ~(self.fixed_cells | self.stars)
        return self._move(1 << self._random.cell(room), regions.index(taker)) if room else None

    def _move(self, cells: CellSet, taker: int) -> Move | None:
        """Whatever the cells cut off from their region's stars goes with them."""
        giver = self.sieve.region_of[cells.bit_length() - 1]
        region = self.sieve.regions[giver]
        stars = region & self.stars
        cells = region ^ self._grid.piece(stars & -stars, region ^ cells)
        sizes = [*map(int.bit_count, self._movable)]
        sizes[giver] -= cells.bit_count()
        sizes[taker] += cells.bit_count()
        if cells & stars or not self._limits.allow(sizes):
            return None
        return Move(cells, giver, taker)
