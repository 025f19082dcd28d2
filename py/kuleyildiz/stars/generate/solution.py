"""The stars of a new board, placed before it has any regions."""

from kuleyildiz.stars.board import CellSet, Grid
from kuleyildiz.stars.generate.stable_random import StableRandom

_GUESSES_PER_STAR = 4
"""One bad early guess can take long to undo, and starting again is cheap."""


def scatter_stars(grid: Grid, per_unit: int, random: StableRandom) -> CellSet:
    """Stars that fill every row and column, by a short depth-first search, or none if it fails."""
    total = per_unit * grid.size
    pending = [(0, grid.everything, [line.cells for line in grid.rows + grid.columns])]
    for _ in range(_GUESSES_PER_STAR * total):
        stars, free, open_lines = pending.pop()
        if not open_lines:
            return stars
        if options := min([line & free for line in open_lines], key=int.bit_count):
            cell = random.cell(options)
            star = 1 << cell
            pending.append((stars, free ^ star, open_lines))
            stars, free, open_lines = stars | star, free & ~grid.surroundings[cell], open_lines[:]
            for line in (grid.rows[cell // grid.size].cells, grid.columns[cell % grid.size].cells):
                if (line & stars).bit_count() == per_unit:
                    free &= ~line
                    open_lines.remove(line)
            pending.append((stars, free, open_lines))
    return 0
