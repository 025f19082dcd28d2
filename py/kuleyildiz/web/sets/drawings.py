"""Puzzles and QR codes as small, plain SVG.

A set shows up to 36 puzzles three times over, which the game's own boards would make slow. These
also print without "background graphics".
"""

import re
from functools import lru_cache

from kuleyildiz.hanoi.rules import RULES, Position, Variant
from kuleyildiz.sets.puzzle_set import MOST_ITEMS, Item, Tower
from kuleyildiz.stars.board import LETTERS, Board, CellSet, cells_of
from kuleyildiz.stars.colours import region_colours
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.stars.board_drawing import borders
from kuleyildiz.web.ui.icons import PATHS

QUIET_ZONE = 4
"""The white modules that a scanner needs around a code."""
COLUMN = 40
THICKNESS = 8


def item_drawing(item: Item) -> Markup:
    return tower_drawing(*item) if isinstance(item, Tower) else board_drawing(item)


def board_drawing(board: Board, stars: CellSet = 0, dots: CellSet = 0, lit: CellSet = 0) -> Markup:
    """One unit to a cell. `lit` are the cells to look at."""
    size = board.size

    def star(cell: int) -> Markup:
        row, column = divmod(cell, size)
        place = f"translate({column + 0.14:.2f} {row + 0.14:.2f}) scale(0.03)"
        return tag("path.star", d=PATHS["star"], transform=place)

    centres = "".join(f"M{cell % size}.5 {cell // size}.5h0" for cell in cells_of(dots))
    return tag(
        "svg.board-drawing",
        tag("path.lit", d=_squares(size, lit)) if lit else None,
        _empty_board(board),
        map(star, cells_of(stars)),
        tag("path.dots", d=centres) if dots else None,
        viewBox=f"0 0 {size} {size}",
        aria_hidden="true",
    )


@lru_cache(maxsize=2 * MOST_ITEMS)
def _empty_board(board: Board) -> Markup:
    size, colours = board.size, region_colours(board)
    letters = (
        tag("text", LETTERS[region], x=cell % size + 0.1, y=cell // size + 0.34)
        for cell, region in enumerate(board.region_of)
    )
    return join(
        (
            tag("path.region", d=_squares(size, cells), data_colour=colours[number])
            for _, number, cells in board.regions
        ),
        tag("path.thin", d="".join(f"M{n} 0v{size}M0 {n}h{size}" for n in range(1, size))),
        tag("path.thick", d=f"M0 0h{size}v{size}H0z{borders(size, board.region_of)}"),
        letters if board.has_split_regions else None,
    )


def _squares(size: int, cells: CellSet) -> str:
    return "".join(f"M{cell % size} {cell // size}h1v1h-1z" for cell in cells_of(cells))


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
