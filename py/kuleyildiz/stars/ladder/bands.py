"""Weighing the stars that neighbouring lines need against those that the regions can give them.

A *band* is a run of neighbouring rows, or of neighbouring columns. What a unit or a band *needs*
is the stars that it still lacks.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from operator import or_
from typing import NamedTuple, TypeAlias

from kuleyildiz.stars.board import CellSet, Grid, Unit
from kuleyildiz.stars.ladder.room import room

Needs: TypeAlias = Sequence[tuple[CellSet, int]]
"""For each region that lacks a star, its free cells and how many stars it lacks."""


class Balance(NamedTuple):
    """Some regions and a band, of which one side takes all the stars of the other, or more."""

    band: CellSet
    regions: CellSet
    """Their free cells."""
    are_inside: bool
    """The regions lie inside the band. Otherwise they are all the regions that reach it."""
    is_broken: bool
    """The inner side needs more stars than the outer side has."""

    @property
    def surplus(self) -> CellSet:
        """The cells of the outer side that are left without a star."""
        return self.band & ~self.regions if self.are_inside else self.regions & ~self.band


def needs_of(regions: Sequence[CellSet], per_unit: int, stars: CellSet, free: CellSet) -> Needs:
    return [
        (region & free, need)
        for region in regions
        if (need := per_unit - (region & stars).bit_count())
    ]


def balances(
    grid: Grid, needs: Needs, per_unit: int, stars: CellSet, free: CellSet
) -> Iterator[Balance]:
    """Every balance that rules out a cell or is broken."""
    # A region gets one bit for each star it needs, so that counting bits adds up the needs.
    regions = [(cells, (1 << need) - 1 << n * per_unit) for n, (cells, need) in enumerate(needs)]
    for direction in (grid.rows, grid.columns):
        lines = []
        reaches = []
        for _, _, line in direction:
            if line & free:
                reach = 0
                for cells, bits in regions:
                    if cells & line:
                        reach |= bits
                reaches.append(reach)
                lines.append((line, per_unit - (line & stars).bit_count(), reach))
        later = [*accumulate(reversed(reaches), or_, initial=0)][-2::-1]
        earlier = 0
        for first, first_reach in enumerate(reaches):
            band = wanted = reaching = 0
            for (line, need, reach), beyond in zip(lines[first:], later[first:], strict=True):
                band |= line
                wanted += need
                reaching |= reach
                inside = reaching & ~(earlier | beyond)
                if (given := inside.bit_count()) >= wanted:
                    if inside != reaching or given > wanted:
                        yield Balance(band, _cells(regions, inside), True, given > wanted)
                elif (given := reaching.bit_count()) <= wanted:
                    yield Balance(band, _cells(regions, reaching), False, given < wanted)
            earlier |= first_reach


def _cells(regions: list[tuple[CellSet, int]], chosen: int) -> CellSet:
    return sum(cells for cells, bits in regions if bits & chosen)


@cache
def bands(grid: Grid, width: int) -> tuple[CellSet, ...]:
    return tuple(
        sum(line.cells for line in lines[first : first + width])
        for lines in (grid.rows, grid.columns)
        for first in range(grid.size - width + 1)
    )


def lines_of(grid: Grid, band: CellSet) -> tuple[Unit, ...]:
    return tuple(line for line in grid.rows + grid.columns if line.cells & band == line.cells)


class Shares(NamedTuple):
    """How many stars each region gives a band."""

    are_most: bool
    """Each gives the most that it can. Otherwise each gives the least that it must."""
    parts: list[tuple[CellSet, int, int]]
    """For each region that reaches the band: its free cells, its need, and its share."""


def exact_shares(grid: Grid, needs: Needs, band: CellSet, wanted: int) -> Shares | None:
    """The regions' shares of a band, if their limits leave no choice."""
    reaching = [region for region in needs if region[0] & band]
    most = [room(grid, cells & band, need) for cells, need in reaching]
    if sum(most) <= wanted:
        return Shares(True, [(*region, n) for region, n in zip(reaching, most, strict=True)])
    least = [need - room(grid, cells & ~band, need) for cells, need in reaching]
    if sum(least) >= wanted:
        return Shares(False, [(*region, n) for region, n in zip(reaching, least, strict=True)])
    return None
