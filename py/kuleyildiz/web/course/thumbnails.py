"""A small picture of each stage, made from its own first task."""

from functools import cache

from kuleyildiz.course.stages import STAGES
from kuleyildiz.course.tasks import Beat, Carry, Plan, Solve
from kuleyildiz.hanoi.rules import Position
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.stars.still_board import still_board


@cache
def thumbnail(stage: str) -> Markup:
    task = STAGES[stage][0]
    if isinstance(task, Carry | Plan | Beat):
        return _tower(task.start)
    # A whole board gives none of its stars away.
    stars = 0 if isinstance(task, Solve) else task.start.marks.stars
    return tag("span.thumbnail", still_board(task.start.board, Marks(stars)))


def _tower(position: Position) -> Markup:
    wood = tag("path.wood", d="M1 25h28M5.5 25V8M15 25V8M24.5 25V8")
    disks = []
    for disk, rod in enumerate(position):
        width = 9.4 - 5 * (len(position) - 1 - disk) / max(len(position) - 1, 2)
        x, y = 5.5 + 9.5 * rod - width / 2, 20.8 - 3.3 * position[disk + 1 :].count(rod)
        place = {"x": round(x, 1), "y": round(y, 1), "width": round(width, 1)}
        disks.append(tag("rect", height=3.2, rx=1.4, fill=f"var(--disk-{disk + 1})", **place))
    return tag("svg.thumbnail", wood, disks, viewBox="-1 0 32 32", aria_hidden="true")
