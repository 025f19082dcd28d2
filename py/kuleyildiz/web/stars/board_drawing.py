"""Draws a board: coloured cells in HTML, with its lines in SVG on top, one unit to a cell."""

from collections.abc import Sequence

from kuleyildiz.stars.board import LETTERS, Board, Cell, CellSet, cells_of
from kuleyildiz.stars.colours import region_colours
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.ui.icons import icon


def coloured_board(
    board: Board, marks: Marks, drawing: Content = None, *, label: str = ""
) -> Markup:
    """With a label it is the board in play: a grid whose cells carry the public names."""
    size, colours, star = board.size, region_colours(board), icon("star")
    live = bool(label)

    def cell(index: Cell) -> Markup:
        # One f-string: this runs for every cell while the player waits for a new board.
        region, (row, column) = board.region_of[index], divmod(index, size)
        names = f'role="gridcell" tabindex="-1" data-cell="{row},{column}"' if live else ""
        return Markup(
            f'<div class="cell" {names} data-region="{LETTERS[region]}" '
            f'data-colour="{colours[region]}" data-mark="{marks.at(index).value}">{star}</div>'
        )

    rows = (
        tag("div.row", map(cell, range(start, start + size)), role="row" if live else None)
        for start in range(0, size * size, size)
    )
    return tag(
        "div.stars-board",
        tag("div.cells", rows, role="grid" if live else None, aria_label=label or None),
        lines(size, board.region_of),
        tag("svg.drawing", drawing, viewBox=f"0 0 {size} {size}", aria_hidden="true"),
        aria_hidden=None if live else "true",
        data_fine=size > 12,
    )


def lines(size: int, region_of: Sequence[object]) -> Markup:
    """Thin ones between all cells, and thick ones between regions."""
    inner = "".join(f"M{n} 0v{size}M0 {n}h{size}" for n in range(1, size))
    paths = tag("path.thin", d=inner), tag("path.thick", d=borders(size, region_of))
    return tag("svg.lines", paths, viewBox=f"0 0 {size} {size}", aria_hidden="true")


def borders(size: int, region_of: Sequence[object]) -> str:
    """The path between all neighbours that lie in different regions."""
    sides = []
    for cell, region in enumerate(region_of):
        row, column = divmod(cell, size)
        if column and region != region_of[cell - 1]:
            sides.append(f"M{column} {row}v1")
        if row and region != region_of[cell - size]:
            sides.append(f"M{column} {row}h1")
    return "".join(sides)


def outline(size: int, cells: CellSet) -> str:
    """The path around a set of cells."""
    inside = {divmod(cell, size) for cell in cells_of(cells)}
    return "".join(
        side
        for row, column in sorted(inside)
        for neighbour, side in (
            ((row - 1, column), f"M{column} {row}h1"),
            ((row + 1, column), f"M{column} {row + 1}h1"),
            ((row, column - 1), f"M{column} {row}v1"),
            ((row, column + 1), f"M{column + 1} {row}v1"),
        )
        if neighbour not in inside
    )
