"""The ladder's deductions as values that a view can draw and explain."""

from enum import Enum
from typing import NamedTuple

from kuleyildiz.stars.board import Cell, CellSet, Unit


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
