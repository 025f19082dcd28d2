"""Finds a place for each number of a hint's picture, where it covers no other and hides least."""

from collections.abc import Iterator
from typing import NamedTuple

from kuleyildiz.stars.board import Board, CellSet, cells_of, union
from kuleyildiz.stars.ladder.bands import lines_of
from kuleyildiz.stars.ladder.picture import Picture

LABEL_WIDTH, LABEL_HEIGHT = 32, 19
"""In the units of a label's own drawing."""


class Label(NamedTuple):
    """A number of stars, and where its middle is, in cells from the top left corner."""

    stars: int
    is_cover: bool
    x: float
    y: float


def label_scale(board: Board) -> float:
    """Labels keep their size on the screen as boards get finer, until they would outgrow a cell."""
    return min(board.size * 0.0027, 0.98 / LABEL_WIDTH)


def labels(board: Board, picture: Picture, in_use: CellSet, boxes: CellSet) -> list[Label]:
    """`in_use` has the cells with something drawn in them, and `boxes` those under a block."""
    width, height = LABEL_WIDTH * label_scale(board), LABEL_HEIGHT * label_scale(board)
    # A label hides the dot of its cell, so it goes inside only to be told from its neighbours'.
    inside = ~boxes if len(picture.tallies) > 1 else 0
    placed: list[Label] = []
    for cells, stars, is_cover in picture.tallies:
        x, y = next(
            (x, y)
            for x, y in _places(board, cells, cells & inside, in_use, picture.ruled_out)
            if all(abs(x - other.x) >= width or abs(y - other.y) >= height for other in placed)
        )
        placed.append(Label(stars, is_cover, x, y))
    return placed


def _places(
    board: Board, cells: CellSet, inside: CellSet, in_use: CellSet, ruled_out: CellSet
) -> Iterator[tuple[float, float]]:
    """From the best place for the label of these cells to the worst."""
    size = board.size
    if union(lines_of(board.grid, cells)) == cells:
        # Inside a band, its label could be taken for that of a region.
        top, left = divmod(next(cells_of(cells)), size)
        bottom, right = divmod(cells.bit_length() - 1, size)
        if bottom - top == size - 1:
            yield from (((left + right + 1) / 2, y) for y in (0, size))
        else:
            yield from ((x, y) for y in (top, bottom + 1) for x in (size / 2, 1, size - 1))
    spare = inside & ~in_use
    # A cell that is ruled out stays spare from one picture to the next.
    for cell in (*cells_of(spare & ruled_out), *cells_of(spare & ~ruled_out)):
        yield cell % size + 0.5, cell // size + 0.5
    for cell in cells_of(inside & inside >> size):
        if cell % size < size - 1 and inside >> cell + 1 & inside >> cell + size + 1 & 1:
            yield cell % size + 1, cell // size + 1
    for crowded in (in_use, 0):
        for cell in cells_of(cells & ~((cells | crowded) << size)):
            yield cell % size + 0.5, cell // size - 0.06
        for cell in cells_of(cells & ~((cells | crowded) >> size)):
            yield cell % size + 0.5, cell // size + 1.06
    for cell in (*cells_of(board.grid.around(cells)), *range(size * size)):
        yield cell % size + 0.5, cell // size + 0.5
