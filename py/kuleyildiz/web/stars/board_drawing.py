"""The board that is played or painted: cells in HTML, under layers of SVG.

A cell changes by its attributes alone, so a tap redraws little. For a board that never changes,
see `still_board`.
"""

from collections.abc import Callable, Sequence

from kuleyildiz.stars.board import LETTERS, Board, Cell, union
from kuleyildiz.stars.colours import region_colours, region_shades
from kuleyildiz.stars.figures import figure_colours
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.stars.paths import borders, grid_lines, outline
from kuleyildiz.web.ui.icons import icon


def coloured_board(board: Board, marks: Marks, *, label: str = "") -> Markup:
    """With an empty layer `.drawing`, for hints."""
    colours = region_colours(board)
    shades = {n: f' data-shade="{shade.value}"' for n, shade in region_shades(board).items()}

    def attributes(cell: Cell) -> str:
        region = board.region_of[cell]
        return (
            f' data-region="{LETTERS[region]}" data-colour="{colours[region]}"'
            f'{shades.get(region, "")} data-mark="{marks.at(cell).value}"'
        )

    hints = layer(board.size, "drawing.signs")
    figure = figure_outline(board)
    layers = figure and layer(board.size, "lines", figure), hints
    return cell_grid(board.size, board.region_of, attributes, layers, label=label)


def figure_outline(board: Board) -> Markup | None:
    """A heavier border around a figure, which makes one shape of its regions."""
    if not (figure := figure_colours(board)):
        return None
    cells = union(board.regions[region] for region in figure)
    return tag("path.figure-outline", d=outline(board.size, cells))


def cell_grid(
    size: int,
    region_of: Sequence[object],
    attributes: Callable[[Cell], str],
    layers: Content,
    *,
    label: str,
) -> Markup:
    """Only a grid with a label takes the focus and carries the public `data-cell`.

    `attributes` gives a cell's as `markup.write_attributes` would.
    """
    star, live = icon("star"), bool(label)

    def cell(index: Cell) -> Markup:
        # Not `tag`, which is too slow for every cell while the player waits for a new board.
        row, column = divmod(index, size)
        names = f' role="gridcell" tabindex="-1" data-cell="{row},{column}"' if live else ""
        return Markup(f'<div class="cell"{names}{attributes(index)}>{star}</div>')

    rows = (
        tag("div.row", map(cell, range(start, start + size)), role="row" if live else None)
        for start in range(0, size * size, size)
    )
    return tag(
        "div.stars-board",
        tag("div.cells", rows, role="grid" if live else None, aria_label=label or None),
        layer(size, "lines", lines(size, region_of)),
        layers,
        aria_hidden=None if live else "true",
        data_fine=size > 12,
    )


def layer(size: int, style: str, content: Content = None) -> Markup:
    """An SVG that lies over the whole board, one unit to a cell."""
    return tag(f"svg.layer.{style}", content, viewBox=f"0 0 {size} {size}", aria_hidden="true")


def line_numbers(size: int) -> Markup:
    """Of the columns and the rows. They show inside an element that has `data-numbers`."""
    numbers = [tag("span", number) for number in range(1, size + 1)]
    return join(
        tag(f"div.numbers.{side}", numbers, aria_hidden="true") for side in ("across", "down")
    )


def lines(size: int, region_of: Sequence[object]) -> Content:
    """Thin ones between all cells, and thick ones between regions."""
    return tag("path.thin", d=grid_lines(size)), tag("path.thick", d=borders(size, region_of))
