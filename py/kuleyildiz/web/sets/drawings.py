"""A set's puzzles and QR codes as still SVG."""

import re

from kuleyildiz.sets.puzzle_set import CourseStage, Item, Tower
from kuleyildiz.web.hanoi.still_tower import still_tower
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.stars.still_board import still_board

QUIET_ZONE = 4
"""The white modules that a scanner needs around a code."""


def item_drawing(item: Item) -> Markup:
    if isinstance(item, CourseStage):
        from kuleyildiz.web.course.thumbnails import thumbnail

        return thumbnail(item.name)
    return still_tower(*item) if isinstance(item, Tower) else still_board(item)


def qr_drawing(rows: list[str], label: str) -> Markup:
    runs = (
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer("#+", row)
    )
    corner, side = -QUIET_ZONE, len(rows) + 2 * QUIET_ZONE
    return tag(
        "svg.qr",
        tag("rect", x=corner, y=corner, width=side, height=side, fill="#fff"),
        tag("path", d="".join(runs), fill="#000"),
        viewBox=f"{corner} {corner} {side} {side}",
        role="img",
        aria_label=label,
    )
