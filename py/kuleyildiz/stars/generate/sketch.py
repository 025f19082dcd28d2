"""The first rough drawing of a board: its stars, and a region grown around each."""

from typing import NamedTuple

from kuleyildiz.stars.board import CellSet, Grid, cells_of
from kuleyildiz.stars.generate.stable_random import StableRandom


class Sketch(NamedTuple):
    stars: CellSet
    region_of: list[int]
    band: CellSet
    """Neighbouring rows or columns, or nothing. A region whose star lies in the band never leaves
    it, while the others intrude: that plants a deduction of rung 3 or 4."""


def sketch(grid: Grid, band_width: int, random: StableRandom) -> Sketch:
    stars = _scatter_stars(grid, random)
    band = _choose_band(grid, band_width, random)
    return Sketch(stars, _grow_regions(grid, stars, band, random), band)


def _scatter_stars(grid: Grid, random: StableRandom) -> CellSet:
    pending = [(0, grid.everything)]
    while True:
        stars, free = pending.pop()
        if stars.bit_count() == grid.size:
            return stars
        if options := grid.rows[stars.bit_count()].cells & free:
            cell = random.cell(options)
            star = 1 << cell
            pending += [(stars, free ^ star), (stars | star, free & ~grid.attacks[cell])]


def _choose_band(grid: Grid, width: int, random: StableRandom) -> CellSet:
    lines = random.choice((grid.rows, grid.columns))
    spare = grid.size - width
    # A wide band in the middle leaves strips so thin that lower rungs nearly always solve them.
    first = random.choice(range(spare + 1) if spare > 2 * width else (0, spare))
    return sum(line.cells for line in lines[first : first + width])


def _grow_regions(grid: Grid, stars: CellSet, band: CellSet, random: StableRandom) -> list[int]:
    regions = [1 << star for star in cells_of(stars)]
    region_of = [0] * grid.size**2
    for number, star in enumerate(cells_of(stars)):
        region_of[star] = number
    unclaimed = grid.everything ^ stars
    turns = [n for n, star in enumerate(regions) for _ in range(_pace(star, band, random))]
    while unclaimed:
        number = random.choice(turns)
        region = regions[number]
        room = grid.beside(region) & unclaimed
        # A region of the band has to stay in it, and the others rush in while there is room.
        if region & stars & band or room & band:
            room &= band
        if not room:
            turns.remove(number)
            continue
        cell = random.cell(room)
        regions[number] |= 1 << cell
        region_of[cell] = number
        unclaimed ^= 1 << cell
    return region_of


def _pace(star: CellSet, band: CellSet, random: StableRandom) -> int:
    """How fast a region grows: intruders must reach the band, and other boards want variety."""
    if band:
        return 1 if star & band else 2
    return random.choice((1, 2, 3))
