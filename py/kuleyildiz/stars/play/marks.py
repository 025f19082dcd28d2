"""What the player has written on the board."""

from enum import Enum
from typing import NamedTuple

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.board import Board, Cell, CellSet


class Mark(Enum):
    """What a cell shows."""

    EMPTY = "empty"
    STAR = "star"
    DOT = "dot"


class Edit(NamedTuple):
    """One undo step: these cells get this mark."""

    mark: Mark
    cells: CellSet


class BadEdit(Enum):
    """Why an edit is refused."""

    OFF_BOARD = "stars.off_board"


class Marks(NamedTuple):
    """A position of Yıldızlar."""

    stars: CellSet = 0
    dots: CellSet = 0

    def at(self, cell: Cell) -> Mark:
        if self.stars >> cell & 1:
            return Mark.STAR
        return Mark.DOT if self.dots >> cell & 1 else Mark.EMPTY

    def after(self, edit: Edit) -> "Marks":
        stars, dots = self.stars & ~edit.cells, self.dots & ~edit.cells
        return Marks(
            stars | edit.cells if edit.mark is Mark.STAR else stars,
            dots | edit.cells if edit.mark is Mark.DOT else dots,
        )


def apply_edit(board: Board, marks: Marks, edit: Edit) -> Marks:
    """A star that breaks a rule is allowed: it only turns red."""
    if edit.cells & ~board.grid.everything:
        raise RefusalError(BadEdit.OFF_BOARD)
    return marks.after(edit)


def next_mark(mark: Mark, *, dot_first: bool) -> Mark:
    order = (Mark.EMPTY, Mark.DOT, Mark.STAR) if dot_first else (Mark.EMPTY, Mark.STAR, Mark.DOT)
    return order[(order.index(mark) + 1) % len(order)]
