"""A board that never changes, as one SVG: on paper, in tiles and thumbnails, and in the help.

A set shows 36 boards three times over, which cells in HTML would make slow. An SVG also prints
without "background graphics".
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from kuleyildiz.stars.board import Board, CellSet
from kuleyildiz.stars.colours import Shade, region_colours, region_shades
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.stars import signs
from kuleyildiz.web.stars.board_drawing import figure_outline, lines
from kuleyildiz.web.stars.paths import squares

R = TypeVar("R")

NO_MARKS = Marks()


def still_board(board: Board, marks: Marks = NO_MARKS, over: Content = None) -> Markup:
    """`over` is a hint's drawing or any other signs, one unit to a cell."""
    size = board.size
    return tag(
        "svg.board-drawing",
        _empty_board(board),
        tag("g.signs", signs.stars(size, marks.stars), signs.dots(size, marks.dots), over),
        viewBox=f"0 0 {size} {size}",
        aria_hidden="true",
    )


@lru_cache(maxsize=128)
def _empty_board(board: Board) -> Markup:
    size = board.size
    # An element for each letter would make a set of large boards take seconds to lay out.
    columns = " ".join(f"{column}.1" for column in range(size))
    letters = (
        tag("text.letter", row, x=columns, y=f"{number}.34")
        for number, row in enumerate(board.letter_rows())
    )
    colours = dict(enumerate(region_colours(board)))
    regions = still_regions(size, board.region_of, colours, region_shades(board))
    figure = figure_outline(board)
    return join(
        regions, figure and tag("g.lines", figure), letters if board.has_split_regions else None
    )


def still_regions(
    size: int,
    region_of: Sequence[R],
    colours: Mapping[R, str | None],
    shades: Mapping[R, Shade] = {},
) -> Markup:
    """The cells of a region that is not among the colours stay blank."""
    cells: defaultdict[R, CellSet] = defaultdict(int)
    for cell, region in enumerate(region_of):
        cells[region] |= 1 << cell
    areas = (
        tag(
            "path.region",
            d=squares(size, cells[region]),
            data_colour=colour,
            data_shade=shades[region].value if shades else None,
        )
        for region, colour in colours.items()
    )
    rim = tag("path.thick", d=f"M0 0h{size}v{size}H0z")
    return join(areas, tag("g.lines", lines(size, region_of), rim))
