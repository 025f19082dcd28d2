"""Rungs 1 to 4 in bulk and without reasons, for grading, searching and generating.

With one star a unit the whole state is one set, the cells that may still hold a star. A certain
star stays in it as the last cell of its units, and a contradiction empties it. No deduction ever
spoils another, so the order in which they are made does not change where they end.
"""

from collections.abc import Iterable
from itertools import combinations, permutations

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Cell, CellSet, Grid, cells_of
from kuleyildiz.stars.ladder.groups import confined_groups, confined_pairs
from kuleyildiz.stars.ladder.many_star_sieve import Candidates, ManyStarSieve
from kuleyildiz.stars.ladder.matching import UnitsOfKind

LAST_CELLS = 0
"""A top rung that allows only half of the first, with one star a unit: a unit's last free cell."""


class Sieve:
    """A board in the form that is quickest to reason about. Its regions can be redrawn."""

    def __init__(self, grid: Grid, region_of: Iterable[int], stars_per_unit: int = 1) -> None:
        self.grid = grid
        self.stars_per_unit = stars_per_unit
        self.region_of = list(region_of)
        self.regions = [0] * grid.size
        for cell, region in enumerate(self.region_of):
            self.regions[region] |= 1 << cell
        cells = range(grid.size**2)
        rows = [row.cells for row in grid.rows]
        columns = [column.cells for column in grid.columns]
        self._lines = rows + columns
        self.partitions = (
            UnitsOfKind(self.regions, self.region_of),
            UnitsOfKind(rows, [cell // grid.size for cell in cells]),
            UnitsOfKind(columns, [cell % grid.size for cell in cells]),
        )
        self._many = ManyStarSieve(grid, self.regions, stars_per_unit)

    @property
    def units(self) -> list[CellSet]:
        return self.regions + self._lines

    def hand_over(self, cells: CellSet, giver: int, taker: int) -> None:
        self.regions[giver] ^= cells
        self.regions[taker] ^= cells
        for cell in cells_of(cells):
            self.region_of[cell] = taker

    def sift(self, free: CellSet, top_rung: int, changed: CellSet = -1) -> Work[CellSet]:
        """The cells of `free` that may still hold a star after rungs 1 to `top_rung`.

        A caller that has only taken cells from a sifted set saves time by naming them as `changed`.
        With several stars a unit only `narrow` can do that, as it also knows the stars found.
        """
        if self.stars_per_unit == 1:
            return (yield from self._sift_one_star(free, top_rung, changed))
        return (yield from self._many.narrow(Candidates(free), top_rung, -1)).possible

    def narrow(self, known: Candidates, top_rung: int, changed: CellSet = -1) -> Work[Candidates]:
        """As `sift`, for a caller that goes on from where it was."""
        if self.stars_per_unit == 1:
            return Candidates((yield from self._sift_one_star(known.possible, top_rung, changed)))
        return (yield from self._many.narrow(known, top_rung, changed))

    def suppose(self, known: Candidates, cell: Cell, top_rung: int) -> Work[Candidates]:
        """What follows from one more star, where the same rungs have narrowed `known` already."""
        star = 1 << cell
        if self.stars_per_unit == 1:
            taken = (self.grid.attacks[cell] | self.regions[self.region_of[cell]]) ^ star
            after = Candidates(known.possible & ~taken)
        else:
            taken = self.grid.neighbours[cell]
            after = Candidates(known.possible & ~taken, known.stars | star)
        return self.narrow(after, top_rung, known.possible & taken | star)

    def exclude(self, known: Candidates, cell: Cell, top_rung: int) -> Work[Candidates]:
        """What follows from one more dot, where the same rungs have narrowed `known` already."""
        return self.narrow(Candidates(known.possible ^ 1 << cell, known.stars), top_rung, 1 << cell)

    def _sift_one_star(self, free: CellSet, top_rung: int, changed: CellSet) -> Work[CellSet]:
        sweep = (self._sweep_last_cells, self._sweep_rung_1, self._sweep_rung_2)[min(top_rung, 2)]
        while changed and free:
            before = free
            free = sweep(free, changed)
            yield
            if free == before and top_rung > 2 and free.bit_count() > self.grid.size:
                free = self._sweep_groups(free, top_rung)
            changed = before ^ free
        return free

    def _sweep_rung_2(self, free: CellSet, changed: CellSet) -> CellSet:
        """One pass of rung 2, which includes rung 1, over the units that have a changed cell."""
        attacks, regions, region_of = self.grid.attacks, self.regions, self.region_of
        for unit in self.units:
            if unit & changed:
                cells = unit & free
                if not cells:
                    return 0
                # Few cells attack both ends of a unit, so the loop below seldom runs twice.
                cell = (cells & -cells).bit_length() - 1
                doomed = (free ^ cells) & (attacks[cell] | regions[region_of[cell]])
                while cells and doomed:
                    cell = cells.bit_length() - 1
                    doomed &= attacks[cell] | regions[region_of[cell]]
                    cells ^= 1 << cell
                free ^= doomed
        return free

    def _sweep_rung_1(self, free: CellSet, changed: CellSet) -> CellSet:
        for unit in self.units:
            if unit & changed:
                cells = unit & free
                if not cells:
                    return 0
                cell = cells.bit_length() - 1
                if cells == 1 << cell:
                    free &= ~self.grid.attacks[cell]
                for parts, number_of in self.partitions:
                    cover = parts[number_of[cell]]
                    if cells & cover == cells:
                        free = free & ~cover | cells
        return free

    def _sweep_last_cells(self, free: CellSet, changed: CellSet) -> CellSet:
        for unit in self.units:
            if unit & changed:
                cells = unit & free
                if not cells:
                    return 0
                cell = cells.bit_length() - 1
                if cells == 1 << cell:
                    region = self.regions[self.region_of[cell]]
                    free = free & ~(self.grid.attacks[cell] | region) | cells
        return free

    def _sweep_groups(self, free: CellSet, top_rung: int) -> CellSet:
        # With no limit on its size, a group rules out the same cells from either side.
        pairings = permutations if top_rung == 3 else combinations
        find = confined_pairs if top_rung == 3 else confined_groups
        for units, covers in pairings(self.partitions, 2):
            if groups := find(units, covers, free):
                for _, inside, covered in groups:
                    free &= inside | ~covered
                break
        return free
