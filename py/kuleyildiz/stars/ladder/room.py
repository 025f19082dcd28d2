"""How many stars some cells have room for, given only that stars never touch.

This is the largest independent set of a king's graph. The answers do not depend on the regions,
and the same few shapes come up again and again, so they are remembered.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from kuleyildiz.stars.board import CellSet, Grid, cells_of

_REMEMBERED = 1 << 12

Reach: TypeAlias = Sequence[CellSet]
"""For each free cell, the cells that its star would take: itself, its neighbours, and those of its
units that lack only this one star."""


class Fit(NamedTuple):
    """What all the ways of putting some stars on some cells have in common."""

    stars: CellSet
    """The cells that every way uses."""
    dots: CellSet
    """The cells, among them or around them, whose star would leave no way."""


class Filling(NamedTuple):
    """What a star would take on each free cell, and the cells where it would fill a unit."""

    reach: Reach
    cells: CellSet


def filling_of(grid: Grid, nearly_full: Iterable[CellSet]) -> Filling:
    """`nearly_full` has the free cells of each unit that lacks one star."""
    reach, filling = list(grid.surroundings), 0
    for unit in nearly_full:
        filling |= unit
        cells = unit
        while cells:
            cell = cells.bit_length() - 1
            reach[cell] |= unit
            cells ^= 1 << cell
    return Filling(reach, filling)


@lru_cache(_REMEMBERED)
def fit(grid: Grid, cells: CellSet, count: int) -> Fit:
    """What follows if `cells` hold exactly `count` stars. If they cannot, every cell gets a dot."""
    if not count:
        return Fit(0, cells)
    roomy = arrange(grid, cells, count + 1)
    way = roomy or arrange(grid, cells, count)
    if not way:
        return Fit(0, grid.everything)
    neighbours = grid.neighbours
    once = twice = 0
    for star in cells_of(way):
        twice |= once & neighbours[star]
        once |= neighbours[star]
    # A star that displaces only one other does no harm if it can stand in for it, or one is spare.
    suspects = twice if roomy else twice | once & ~cells
    stars = dots = 0
    while suspects:
        cell = suspects.bit_length() - 1
        suspects ^= 1 << cell
        rest, others = cells & ~(neighbours[cell] | 1 << cell), count - (cells >> cell & 1)
        if other_way := arrange(grid, rest, others):
            if others == count:
                suspects &= grid.around(other_way)
        elif others:
            dots |= 1 << cell
    if not roomy:
        for star in cells_of(way):
            if not arrange(grid, cells ^ 1 << star, count):
                stars |= 1 << star
    return Fit(stars, dots)


def spoilers(grid: Grid, cells: CellSet, count: int, suspects: CellSet, reach: Reach) -> CellSet:
    """The suspects whose star would leave `cells` no room for their `count` stars.

    Unlike `fit`, this knows that a star takes more than its neighbours when it fills a unit.
    """
    if count == 1:
        suspects &= ~cells
        while cells and suspects:
            cell = cells.bit_length() - 1
            suspects &= reach[cell]
            cells ^= 1 << cell
        return suspects
    found = 0
    way = arrange(grid, cells, count)
    while True:
        if way:  # Only a star that spoils this way can spoil them all.
            threatening = 0
            while way:
                star = way.bit_length() - 1
                threatening |= reach[star]
                way ^= 1 << star
            suspects &= threatening
        if not suspects:
            return found
        cell = suspects.bit_length() - 1
        suspect = 1 << cell
        suspects ^= suspect
        if way := arrange(grid, cells & ~reach[cell], count - 1 if cells & suspect else count):
            way |= cells & suspect
        else:
            found |= suspect


@lru_cache(_REMEMBERED)
def room(grid: Grid, cells: CellSet, most: int) -> int:
    """How many stars fit on `cells`, counting no further than `most`."""
    while most and not arrange(grid, cells, most):
        most -= 1
    return most


def arrange(grid: Grid, cells: CellSet, count: int) -> CellSet:
    """One way to put `count` stars on `cells`, or no cells if there is none."""
    if count <= 1:
        return cells & -cells if count == 1 else 0
    size, neighbours, columns = grid.size, grid.neighbours, grid.columns
    while cells.bit_count() >= count:
        cell = cells.bit_length() - 1
        near = cells & neighbours[cell]
        column = cell % size
        # The last cell is as good a place as any neighbour, unless it has some on each side.
        has_rivals = near & columns[column - 1].cells and near & columns[column + 1 - size].cells
        if has_rivals and (cells & -cells).bit_length() > (upper := cell - column - size):
            return _arrange_in_two_rows(size, cells >> upper, count) << upper
        cells ^= 1 << cell
        if others := arrange(grid, cells ^ near, count - 1):
            return others | 1 << cell
        if not has_rivals:
            break
    return 0


def _arrange_in_two_rows(size: int, cells: CellSet, count: int) -> CellSet:
    """In the top two rows it is always best to take the first column that has a cell."""
    columns = (cells | cells >> size) & (1 << size) - 1
    stars = 0
    for _ in range(count):
        if not columns:
            return 0
        first = columns & -columns
        stars |= cells & first or first << size
        columns &= ~(first * 3)
    return stars
