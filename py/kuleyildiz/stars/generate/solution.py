"""The stars of a new board, placed before it has any regions."""

from collections.abc import Sequence

from kuleyildiz.stars.board import CellSet, Grid
from kuleyildiz.stars.generate.stable_random import StableRandom

_GUESSES_PER_STAR = 4
"""One bad early guess can take long to undo, and starting again is cheap."""


def scatter_stars(
    grid: Grid, per_unit: int, regions: Sequence[CellSet], random: StableRandom
) -> CellSet:
    """Stars that fill every row and column, and these regions. None if a short search fails."""
    total = per_unit * grid.size
    lines = [line.cells for line in grid.rows + grid.columns]
    pending = [(0, grid.everything, [*regions, *lines])]
    for _ in range(_GUESSES_PER_STAR * total):
        if not pending:
            break
        stars, free, open_units = pending.pop()
        if not open_units:
            return stars
        if options := min([unit & free for unit in open_units], key=int.bit_count):
            cell = random.cell(options)
            star = 1 << cell
            pending.append((stars, free ^ star, open_units))
            stars, free, open_units = stars | star, free & ~grid.surroundings[cell], open_units[:]
            for unit in [unit for unit in open_units if unit & star]:
                if (unit & stars).bit_count() == per_unit:
                    free &= ~unit
                    open_units.remove(unit)
            pending.append((stars, free, open_units))
    return 0
