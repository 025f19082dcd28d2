"""A small picture of each stage, made from its own first task."""

from functools import cache

from kuleyildiz.course.stages import STAGES
from kuleyildiz.course.tasks import Beat, Carry, Plan, Solve, Start
from kuleyildiz.hanoi.rules import Position
from kuleyildiz.stars.board import CellSet, cells_of
from kuleyildiz.stars.colours import region_colours
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.stars.board_drawing import outline
from kuleyildiz.web.ui.icons import PATHS


@cache
def thumbnail(stage: str) -> Markup:
    task = STAGES[stage][0]
    if isinstance(task, Carry | Plan | Beat):
        return _tower(task.start)
    # A whole board gives none of its stars away.
    stars = 0 if isinstance(task, Solve) else task.start.marks.stars
    return _board(task.start, stars)


def _board(start: Start, stars: CellSet) -> Markup:
    board, size = start.board, start.board.size
    places = [[divmod(cell, size) for cell in cells_of(region.cells)] for region in board.regions]
    regions = (
        tag("path", d="".join(f"M{x} {y}h1v1h-1z" for y, x in cells), data_colour=colour)
        for cells, colour in zip(places, region_colours(board), strict=True)
    )
    borders = tag("path.borders", d="".join(outline(size, r.cells) for r in board.regions))
    marks = (
        tag("path.star", d=PATHS["star"], transform=f"translate({x} {y}) scale({1 / 24:.4})")
        for y, x in (divmod(cell, size) for cell in cells_of(stars))
    )
    box = f"0 0 {size} {size}"
    return tag("svg.thumbnail", regions, borders, marks, viewBox=box, aria_hidden="true")


def _tower(position: Position) -> Markup:
    wood = tag("path.wood", d="M1 25h28M5.5 25V8M15 25V8M24.5 25V8")
    disks = []
    for disk, rod in enumerate(position):
        width = 9.4 - 5 * (len(position) - 1 - disk) / max(len(position) - 1, 2)
        x, y = 5.5 + 9.5 * rod - width / 2, 20.8 - 3.3 * position[disk + 1 :].count(rod)
        place = {"x": round(x, 1), "y": round(y, 1), "width": round(width, 1)}
        disks.append(tag("rect", height=3.2, rx=1.4, fill=f"var(--disk-{disk + 1})", **place))
    return tag("svg.thumbnail", wood, disks, viewBox="-1 0 32 32", aria_hidden="true")
