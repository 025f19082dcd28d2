"""What the player has written on the board."""

from enum import Enum
from typing import NamedTuple, TypeAlias

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.board import Board, Cell, CellSet


class Mark(Enum):
    """What a cell shows."""

    EMPTY = "empty"
    STAR = "star"
    DOT = "dot"


class Edit(NamedTuple):
    """These cells get this mark."""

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

    def differences(self, other: "Marks") -> CellSet:
        return (self.stars ^ other.stars) | (self.dots ^ other.dots)

    def after(self, edit: Edit) -> "Marks":
        stars, dots = self.stars & ~edit.cells, self.dots & ~edit.cells
        return Marks(
            stars | edit.cells if edit.mark is Mark.STAR else stars,
            dots | edit.cells if edit.mark is Mark.DOT else dots,
        )


Move: TypeAlias = Edit | Marks
"""One undo step. A whole position is a return to it, as when a trial is dropped."""


def apply_move(board: Board, marks: Marks, move: Move) -> Marks:
    """A star that breaks a rule is allowed: it only turns red."""
    cells = move.cells if isinstance(move, Edit) else move.stars | move.dots
    if cells & ~board.grid.everything:
        raise RefusalError(BadEdit.OFF_BOARD)
    return marks.after(move) if isinstance(move, Edit) else move


def next_mark(mark: Mark, *, dot_first: bool) -> Mark:
    order = (Mark.EMPTY, Mark.DOT, Mark.STAR) if dot_first else (Mark.EMPTY, Mark.STAR, Mark.DOT)
    return order[(order.index(mark) + 1) % len(order)]
