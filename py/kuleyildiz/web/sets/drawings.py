"""A set's puzzles and QR codes as still SVG."""

import re

from kuleyildiz.hanoi.rules import RULES, Position, Variant
from kuleyildiz.sets.puzzle_set import Item, Tower
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.stars.still_board import still_board

QUIET_ZONE = 4
"""The white modules that a scanner needs around a code."""
COLUMN = 40
THICKNESS = 8


def item_drawing(item: Item) -> Markup:
    return tower_drawing(*item) if isinstance(item, Tower) else still_board(item)


def tower_drawing(variant: Variant, position: Position) -> Markup:
    """The floor is at y = 0. The rods are numbered under it, and the goal has a flag."""
    rules, count = RULES[variant], len(position)
    width, pole = rules.rods * COLUMN, (max(count, 3) + 1) * THICKNESS
    middles = [COLUMN * rod + COLUMN // 2 for rod in range(rules.rods)]

    def disk(number: int, rod: int) -> Markup:
        girth = 14 + 22 * (number - 1) // max(count - 1, 2)
        top = -THICKNESS * (position[number:].count(rod) + 1)
        x = middles[rod]
        shape = tag("rect", x=x - girth / 2, y=top, width=girth, height=THICKNESS, rx=3.5)
        return tag("g.small-disk", shape, tag("text", number, x=x, y=top + 6.2), data_size=number)

    return tag(
        "svg.tower-drawing",
        tag("path.poles", d="".join(f"M{x} 0v-{pole}" for x in middles)),
        tag("path.flag", d=f"M{middles[rules.goal]} -{pole}v-9l10 3.5-10 3.5"),
        tag("rect.floor", x=1, y=0, width=width - 2, height=2.5, rx=1),
        (tag("text.rod-number", rod + 1, x=x, y=10) for rod, x in enumerate(middles)),
        (disk(number, rod) for number, rod in enumerate(position, 1)),
        viewBox=f"0 -{pole + 10} {width} {pole + 21}",
        aria_hidden="true",
    )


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
