"""What the player has written on the board."""

from enum import Enum
from typing import NamedTuple

from kuleyildiz.stars.board import Cell, CellSet


class Mark(Enum):
    """What a cell shows."""

    EMPTY = "empty"
    STAR = "star"
    DOT = "dot"


class Edit(NamedTuple):
    """These cells get this mark."""

    mark: Mark
    cells: CellSet


class Marks(NamedTuple):
    """The stars and the dots on a board."""

    stars: CellSet = 0
    dots: CellSet = 0

    def at(self, cell: Cell) -> Mark:
        if self.stars >> cell & 1:
            return Mark.STAR
        return Mark.DOT if self.dots >> cell & 1 else Mark.EMPTY

    def differences(self, other: "Marks") -> CellSet:
        return (self.stars ^ other.stars) | (self.dots ^ other.dots)

    def after(self, edit: Edit) -> "Marks":
        stars, dots = self.stars & ~edit.cells, self.dots & ~edit.cells
        return Marks(
            stars | edit.cells if edit.mark is Mark.STAR else stars,
            dots | edit.cells if edit.mark is Mark.DOT else dots,
        )


def next_mark(mark: Mark, *, dot_first: bool) -> Mark:
    order = (Mark.EMPTY, Mark.DOT, Mark.STAR) if dot_first else (Mark.EMPTY, Mark.STAR, Mark.DOT)
    return order[(order.index(mark) + 1) % len(order)]
