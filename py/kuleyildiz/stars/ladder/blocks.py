"""Shows how little room some cells have: a 2×2 block holds one star at most."""

from typing import NamedTuple

from kuleyildiz.stars.board import CellSet, Grid
from kuleyildiz.stars.ladder.room import arrange, room


class Block(NamedTuple):
    """Cells that touch, and the most stars that they hold."""

    cells: CellSet
    holds: int = 1
    """More only for an odd loop of cells, which 2×2 blocks would give too much room."""


def blocks_of(grid: Grid, cells: CellSet) -> tuple[Block, ...]:
    """Blocks that cover the cells, and together hold no more stars than really fit."""
    blocks: list[Block] = []
    while cells:
        clump = cells & -cells
        while more := grid.around(clump) & cells:
            clump |= more
        cells ^= clump
        holds = room(grid, clump, clump.bit_count())
        squares = _cover(grid, clump, holds)
        blocks += map(Block, reversed(squares)) if squares else [Block(clump, holds)]
    return tuple(blocks)


def _cover(grid: Grid, cells: CellSet, count: int) -> list[CellSet]:
    """The cells in `count` 2×2 blocks, or no blocks if that cannot be done."""
    if arrange(grid, cells, count + 1):
        return []
    if count == 1:
        return [cells]
    last = cells.bit_length() - 1
    near, column = cells & grid.surroundings[last], last % grid.size
    # The last cell's block lies to its upper left or to its upper right.
    for side in (column + 1 - grid.size, column - 1):
        block = near & ~grid.columns[side].cells
        if others := _cover(grid, cells ^ block, count - 1):
            return [block, *others]
    return []
