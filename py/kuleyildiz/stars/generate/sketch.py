"""The first rough drawing of a board's regions, grown around its stars."""

from collections.abc import Sequence

from kuleyildiz.stars.board import CellSet, Grid, cells_of
from kuleyildiz.stars.generate.shapes import SizeLimits
from kuleyildiz.stars.generate.stable_random import StableRandom

_PACES = (1, 2, 4)
"""Regions grow at different speeds, since a board of equal regions gives a solver no start."""


def sketch_regions(
    grid: Grid, stars: CellSet, fixed: Sequence[CellSet], limits: SizeLimits, random: StableRandom
) -> list[int] | None:
    """The region of each cell, or nothing if the regions have got in each other's way.

    The `fixed` regions are taken as they are, and are numbered last.
    """
    room = grid.everything ^ sum(fixed)
    if stars.bit_count() == grid.size:
        regions = [1 << star for star in cells_of(stars & room)]
    else:
        regions = _join_pairs(grid, stars, random)
    if len(regions) + len(fixed) < grid.size:
        return None
    _grow(grid, regions, room, limits, random)
    if sum(regions) != room or not limits.allow([*map(int.bit_count, regions)]):
        return None
    region_of = [0] * grid.size**2
    for number, region in enumerate([*regions, *fixed]):
        for cell in cells_of(region):
            region_of[cell] = number
    return region_of


def _join_pairs(grid: Grid, stars: CellSet, random: StableRandom) -> list[CellSet]:
    """Paths that join the stars in twos, until one star is walled in."""
    paths = []
    unclaimed = grid.everything
    two_steps = {star: grid.around(grid.surroundings[star]) for star in cells_of(stars)}
    while single := stars & unclaimed:
        loneliest = min(
            cells_of(single),
            key=lambda star: (two_steps[star] & single).bit_count() + random.fraction(),
        )
        path = _path_to_nearest(grid, 1 << loneliest, stars, unclaimed, random)
        if not path:
            break
        paths.append(path)
        unclaimed ^= path
    return paths


def _path_to_nearest(
    grid: Grid, start: CellSet, goals: CellSet, within: CellSet, random: StableRandom
) -> CellSet:
    """A shortest path by breadth-first search, or no cells if no goal can be reached."""
    rings, seen = [start], start
    while not (ring := grid.beside(seen) & within) & goals:
        if not ring:
            return 0
        rings.append(ring)
        seen |= ring
    path = tip = 1 << random.cell(ring & goals)
    for ring in reversed(rings):
        tip = 1 << random.cell(grid.beside(tip) & ring)
        path |= tip
    return path


def _grow(
    grid: Grid, regions: list[CellSet], within: CellSet, limits: SizeLimits, random: StableRandom
) -> None:
    """Let the regions take turns at claiming a cell, until none can."""
    unclaimed = within ^ sum(regions)
    # Before the race, each region gets enough cells to have one to spare.
    head_start = [
        number
        for size in range(limits.smallest + 1, 0, -1)
        for number, region in enumerate(regions)
        if region.bit_count() < size
    ]
    turns = [number for number in range(len(regions)) for _ in range(random.choice(_PACES))]
    while unclaimed and turns:
        number = head_start.pop() if head_start else random.choice(turns)
        room = grid.beside(regions[number]) & unclaimed
        if room and regions[number].bit_count() < limits.largest:
            cell = 1 << random.cell(room)
            regions[number] |= cell
            unclaimed ^= cell
        else:
            turns = [turn for turn in turns if turn != number]
