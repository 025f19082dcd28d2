"""How the player's boxes stand with the marks. Only the rules are asked, never the solution."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from kuleyildiz.stars.board import Board, CellSet
from kuleyildiz.stars.ladder.room import room
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.notes import StarBox


class BoxState(Enum):
    """Whether a box has its stars, and whether it still can."""

    OPEN = "open"
    SETTLED = "settled"
    BROKEN = "broken"
    """It has too many stars, or no room for those that it lacks."""


class BoxStatus(NamedTuple):
    """What the board shows of one box."""

    box: StarBox
    cells: CellSet
    """Those that it is drawn over."""
    state: BoxState


@lru_cache(maxsize=4)  # The board, the message and the screen reader each ask after every change.
def box_statuses(board: Board, marks: Marks, boxes: tuple[StarBox, ...]) -> tuple[BoxStatus, ...]:
    taken = marks.dots | marks.stars | board.ruled_out(marks.stars)

    def state_of(box: StarBox) -> BoxState:
        lacking = box.stars - (box.cells & marks.stars).bit_count()
        if not lacking:
            return BoxState.SETTLED
        can_hold = lacking > 0 and _has_room(board, marks.stars, box.cells & ~taken, lacking)
        return BoxState.OPEN if can_hold else BoxState.BROKEN

    return tuple(BoxStatus(box, box.shrunk(marks.dots), state_of(box)) for box in boxes)


def _has_room(board: Board, stars: CellSet, free: CellSet, count: int) -> bool:
    """Stars must not touch, and a unit that has all the free cells must lack that many."""
    if not free or count == 1:
        return bool(free)
    return room(board.grid, free, count) == count and all(
        (unit.cells & stars).bit_count() + count <= board.stars_per_unit
        for unit in board.units_of(free.bit_length() - 1)
        if not free & ~unit.cells
    )
