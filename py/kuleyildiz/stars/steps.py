"""The ladder's levels, and its deductions as values that a view can draw and explain."""

from enum import Enum
from typing import NamedTuple

from kuleyildiz.stars.board import Board, Cell, CellSet, Unit


class Level(Enum):
    """The highest rung that a board needs."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    CHAIN = "chain"
    BEYOND = "beyond"


TOP_RUNG = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 3, Level.EXPERT: 4}

OFFERED_SIZES = {
    Level.EASY: range(5, 13),
    Level.MEDIUM: range(5, 13),
    Level.HARD: range(6, 13),
    Level.EXPERT: range(8, 13),
}


class Reason(Enum):
    LAST_CELL = "last_cell"
    """Rung 1: the unit has one free cell."""
    CONFINED = "confined"
    """Rungs 1, 3 and 4: the free cells of the units lie within as many covers."""
    WOULD_EMPTY = "would_empty"
    """Rung 2: a star on an eliminated cell would rule out every free cell of the unit."""
    CHAIN = "chain"
    """Rung 5: a star on the eliminated cell leads, along the trail, to an empty unit."""
    REVEALED = "revealed"
    """No rung helps, so a star of the solution is given without a reason."""


class Step(NamedTuple):
    reason: Reason
    rung: int
    """1 to 5, or 6 for a revealed star."""
    units: tuple[Unit, ...]
    """Where to look."""
    causes: CellSet
    """The free cells of those units."""
    place: CellSet = 0
    eliminate: CellSet = 0
    """Free cells that get a dot. What a placed star plainly rules out is never listed."""
    covers: tuple[Unit, ...] = ()
    trail: tuple[Cell, ...] = ()
    """The stars that a chain forces, in order."""


class Mistake(NamedTuple):
    """A star that is in no solution, or a dot on a cell that needs a star."""

    cell: Cell
    is_star: bool


class Puzzle(NamedTuple):
    board: Board
    solution: CellSet
    level: Level | None
    """None when the board has other solutions too."""
