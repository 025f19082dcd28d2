"""The ways in which a border can move without cutting a region into more pieces."""

from collections.abc import Iterator
from typing import NamedTuple

from kuleyildiz.stars.board import CellSet, Grid, cell_set, cells_of, grid
from kuleyildiz.stars.editor.draft import Draft


class Move(NamedTuple):
    """These cells go to this region."""

    cells: CellSet
    letter: str


def moves_into(draft: Draft, letter: str, reach: int) -> Iterator[Move]:
    """Paths from a region into a neighbour that can spare them, by breadth-first search."""
    cells, seen = grid(draft.size), draft.region(letter)
    paths = {cell: 1 << cell for cell in cells_of(cells.beside(seen))}
    donors = {name: draft.region(name) for name in {draft.cells[cell] for cell in paths}}
    before = {name: pieces(cells, region) for name, region in donors.items()}
    for _ in range(reach):
        seen |= cell_set(paths)
        longer = {}
        for cell, path in paths.items():
            donor = draft.cells[cell]
            if 0 < pieces(cells, donors[donor] & ~path) <= before[donor]:
                yield Move(path, letter)
            for further in cells_of(cells.beside(1 << cell) & donors[donor] & ~seen):
                longer[further] = path | 1 << further
        paths = longer


def pieces(cells: Grid, region: CellSet) -> int:
    count = 0
    while region:
        region ^= cells.piece(region & -region, region)
        count += 1
    return count
