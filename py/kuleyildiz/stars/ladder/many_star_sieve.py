"""Rungs 1 to 4 of the ladder for two or more stars, in bulk. Use it through `Sieve`."""

from collections.abc import Sequence
from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import CellSet, Grid, cells_of
from kuleyildiz.stars.ladder.bands import balances, bands, exact_shares, needs_of
from kuleyildiz.stars.ladder.room import Filling, filling_of, fit, spoilers

_BANDS_A_PAUSE = 20
_LARGEST_QUICK_SIZE = 14
"""Up to this size the cheapest sweep runs to its end without a pause. Chains are tried side by
side, a pause at a time, so the many that it alone refutes are found before any dearer sweep."""


class Candidates(NamedTuple):
    """What is known of a solution. After a contradiction no cell is possible."""

    possible: CellSet
    """The cells that hold a star or may hold one."""
    stars: CellSet = 0
    """Those that are known to. With one star a unit `possible` says it all, and this is empty."""


class ManyStarSieve:
    """Each sweep takes the stars and the free cells, and returns them with what it has found.

    A sweep that meets a contradiction returns no cells at all.
    """

    def __init__(self, grid: Grid, regions: Sequence[CellSet], per_unit: int) -> None:
        self._grid = grid
        self._regions = regions
        self._per_unit = per_unit
        self._lines = bands(grid, 1)

    def narrow(self, known: Candidates, top_rung: int, changed: CellSet) -> Work[Candidates]:
        stars, free = known.stars, known.possible ^ known.stars
        units, pairs = [*self._regions, *self._lines], bands(self._grid, 2)
        per_unit = self._per_unit
        # A dearer sweep runs only when the cheaper ones are stuck, so each has its own backlog.
        unfilled = unsqueezed = changed
        while changed and (stars or free):
            before = free
            stars, free = self._fit(units, per_unit, stars, free, changed)
            is_stuck = free and free == before
            if is_stuck or self._grid.size > _LARGEST_QUICK_SIZE:
                yield
            if is_stuck:
                filling = filling_of(
                    self._grid,
                    (unit & free for unit in units if (unit & stars).bit_count() == per_unit - 1),
                )
                free = self._fill(units, per_unit, stars, free, filling, unfilled)
                unfilled = 0
                if free == before and top_rung >= 2:
                    stars, free = self._count(stars, free)
                if free == before and top_rung >= 3:
                    yield
                    stars, free = self._fit(pairs, 2 * per_unit, stars, free, unsqueezed)
                    if free == before:
                        free = self._fill(pairs, 2 * per_unit, stars, free, filling, unsqueezed)
                    unsqueezed = 0
                if free == before and top_rung >= 4:
                    stars, free = yield from self._share(stars, free, filling)
            changed = before ^ free
            unfilled |= changed
            unsqueezed |= changed
        return Candidates(stars | free, stars)

    def _fit(
        self, areas: Sequence[CellSet], total: int, stars: CellSet, free: CellSet, changed: CellSet
    ) -> tuple[CellSet, CellSet]:
        """Fit, on each area that has a changed cell. Each holds `total` stars."""
        grid = self._grid
        for area in areas:
            if area & changed:
                placed, dots = fit(grid, area & free, total - (area & stars).bit_count())
                if dots == grid.everything:
                    return 0, 0
                stars |= placed
                free &= ~(placed | dots)
        return stars, free

    def _fill(
        self,
        areas: Sequence[CellSet],
        total: int,
        stars: CellSet,
        free: CellSet,
        filling: Filling,
        changed: CellSet,
    ) -> CellSet:
        """The rest of Fit: the cells whose star would leave an area no room by filling a unit."""
        grid, (reach, suspects) = self._grid, filling
        for star in cells_of(changed & stars):  # A new star widens the reach in its units.
            changed |= grid.attacks[star] | next(r for r in self._regions if r >> star & 1)
        for area in areas:
            if area & changed and (cells := area & free) & suspects:
                need = total - (area & stars).bit_count()
                free ^= spoilers(grid, cells, need, suspects & free, reach)
        return free

    def _count(self, stars: CellSet, free: CellSet) -> tuple[CellSet, CellSet]:
        needs = needs_of(self._regions, self._per_unit, stars, free)
        for balance in balances(self._grid, needs, self._per_unit, stars, free):
            if balance.is_broken:
                return 0, 0
            free &= ~balance.surplus
        return stars, free

    def _share(
        self, stars: CellSet, free: CellSet, filling: Filling
    ) -> Work[tuple[CellSet, CellSet]]:
        """Shares, up to the first band where they help: the lower rungs are far cheaper."""
        grid, before = self._grid, free
        needs = needs_of(self._regions, self._per_unit, stars, free)
        for width in range(1, grid.size - 1):
            for number, band in enumerate(bands(grid, width)):
                if number % _BANDS_A_PAUSE == 0:
                    yield
                wanted = width * self._per_unit - (band & stars).bit_count()
                if not (shares := exact_shares(grid, needs, band, wanted)):
                    continue
                if sum(share for _, _, share in shares.parts) != wanted:
                    return 0, 0
                for cells, need, share in shares.parts:
                    for part, count in ((cells & band, share), (cells & ~band, need - share)):
                        placed, dots = fit(grid, part, count)
                        if dots == grid.everything or placed & ~free:
                            return 0, 0
                        if count and part & filling.cells:
                            dots |= spoilers(grid, part, count, filling.cells & free, filling.reach)
                        stars |= placed
                        free &= ~(placed | dots)
                if free != before:
                    return stars, free
        return stars, free
