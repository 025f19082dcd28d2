"""A small picture of each stage, made from its own first task."""

from functools import cache

from kuleyildiz.course.stages import STAGES
from kuleyildiz.course.tasks import Ask, Beat, BoxTask, Carry, Enbox, Plan, Seek, Solve
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.notes import Notes
from kuleyildiz.web.hanoi.still_tower import still_tower
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.stars.box_drawing import box_markup, drawn_boxes
from kuleyildiz.web.stars.still_board import still_board

DISCOVERY_SIGNS = {
    "fewest-moves": "1…",
    "next-row": "?",
    "three-parts": "+",
    "each-disk": "×",
    "own-rule": "n",
    "legend": "64",
}
"""Keşfet's stages begin with no position of their own."""


@cache
def thumbnail(stage: str) -> Markup:
    task = STAGES[stage][0]
    if isinstance(task, Carry | Plan | Beat):
        return tag("span.thumbnail", still_tower(Variant.CLASSIC, task.start, tiny=True))
    if isinstance(task, Seek | Ask):
        return tag("span.thumbnail", tag("b.discovery-sign", DISCOVERY_SIGNS[stage]))
    if isinstance(task, BoxTask):
        board, marks, _ = task.start
        notes = Notes(task.wanted if isinstance(task, Enbox) else task.boxes)
        boxes = (box_markup(board.size, b) for b in drawn_boxes(board, marks, notes, None).values())
        return tag("span.thumbnail", still_board(board, marks, tag("g.player-boxes", boxes)))
    # A whole board gives none of its stars away.
    stars = 0 if isinstance(task, Solve) else task.start.marks.stars
    return tag("span.thumbnail", still_board(task.start.board, Marks(stars)))
