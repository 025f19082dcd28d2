"""The player's boxes, one unit to a cell.

They are a hint's sign, but see-through, since many stay on the board and may overlap. Those that
overlap run in different lanes, each further inside its cells and in an ink of its own.
"""

from functools import lru_cache
from itertools import product
from math import dist
from typing import NamedTuple

from kuleyildiz.stars.board import Board, Cell, CellSet, cells_of, grid
from kuleyildiz.stars.play.box_status import BoxState, box_statuses
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.notes import Notes, StarBox
from kuleyildiz.web.markup import Attribute, Markup, tag
from kuleyildiz.web.stars.paths import rounded_outline

LANE_INSETS = (0.12, 0.22, 0.32)
TICK = '<path d="M-4.5 0l3 3.5l6 -7"/>'


class DrawnBox(NamedTuple):
    """All that decides how one box looks."""

    cells: CellSet
    """Those that dots have left it."""
    stars: int
    state: BoxState
    lane: int
    number_cell: Cell
    is_tried: bool


def drawn_boxes(
    board: Board, marks: Marks, notes: Notes, before_trial: Notes | None
) -> dict[CellSet, DrawnBox]:
    """By the cells that each box was made over."""
    numbered, drawn = notes.number_cells(marks.dots), {}
    statuses = box_statuses(board, marks, notes.boxes)
    for (box, cells, state), lane in zip(statuses, _lanes(notes.boxes), strict=True):
        is_tried = before_trial is not None and box not in before_trial.boxes
        drawn[box.cells] = DrawnBox(cells, box.stars, state, lane, numbered[box], is_tried)
    return drawn


@lru_cache(maxsize=2)
def _lanes(boxes: tuple[StarBox, ...]) -> list[int]:
    """The outermost of the lanes that the older boxes use least over a box's cells."""
    used, lanes = [0] * len(LANE_INSETS), []
    for box in boxes:
        shared = [(cells & box.cells).bit_count() for cells in used]
        lanes.append(shared.index(min(shared)))
        used[lanes[-1]] |= box.cells
    return lanes


def box_markup(size: int, box: DrawnBox) -> Markup:
    cells, ties, edge = box_shape(size, box)
    paths = tag("path.tie", d=ties), tag("path.edge", d=edge)
    return tag("g", paths, data_box=cells, data_stars=box.stars, **box_looks(box))


def box_looks(box: DrawnBox) -> dict[str, Attribute]:
    """The attributes that a box and its number share."""
    return {"data-state": box.state.value, "data-lane": box.lane, "data-trial": box.is_tried}


def box_shape(size: int, box: DrawnBox) -> tuple[str, str, str]:
    """Its list of cells, the path that ties its pieces together, and the path around them."""
    inset = LANE_INSETS[box.lane]
    cells = " ".join([f"{cell // size},{cell % size}" for cell in cells_of(box.cells)])
    return cells, _ties(size, box.cells, inset), rounded_outline(size, box.cells, inset)


def number_transform(size: int, box: DrawnBox) -> str:
    row, column = divmod(box.number_cell, size)
    return f"translate({column}.27 {row}.27) scale(0.021)"


def number_markup(size: int, box: DrawnBox) -> Markup:
    """Apart from its box, so that it can lie over the edges of all the others."""
    transform = number_transform(size, box)
    return tag("g.box-number", number_face(box), transform=transform, **box_looks(box))


def number_face(box: DrawnBox) -> Markup:
    # Not `tag`, which is too slow for a tap that changes many boxes. All that goes in is our own.
    number = f'<text font-size="17">{box.stars}{"!" * (box.state is BoxState.BROKEN)}</text>'
    width = 28 if box.state is BoxState.BROKEN else 20
    return Markup(
        f'<rect x="{-width // 2}" y="-10" width="{width}" height="20" rx="10"/>'
        f"{TICK if box.state is BoxState.SETTLED else number}"
    )


def _ties(size: int, cells: CellSet, inset: float) -> str:
    """Dots can cut a box in pieces. A line joins each to the nearest cell of those before it."""
    joined, path = grid(size).piece(cells & -cells, cells), ""
    while rest := cells & ~joined:
        pairs = product(cells_of(joined), cells_of(rest))
        ends = min(pairs, key=lambda pair: dist(divmod(pair[0], size), divmod(pair[1], size)))
        (y, x), (to_y, to_x) = (divmod(cell, size) for cell in ends)
        # From edge to edge. A rounded corner lies a little nearer than a square one.
        part = (0.5 - inset) / max(abs(to_x - x), abs(to_y - y))
        dx, dy = (to_x - x) * part, (to_y - y) * part
        if dx and dy:
            dx, dy = dx * 0.8, dy * 0.8
        path += f"M{x + 0.5 + dx:.2f} {y + 0.5 + dy:.2f}"
        path += f"L{to_x + 0.5 - dx:.2f} {to_y + 0.5 - dy:.2f}"
        joined |= grid(size).piece(1 << ends[1], rest)
    return path
