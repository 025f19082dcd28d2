"""The signs that are drawn on a board, one unit to a cell. Each has one meaning, everywhere.

Their inks are in signs.css, and docs/drawing.md has the table.
"""

from collections.abc import Iterable

from kuleyildiz.stars.board import Cell, CellSet, cells_of
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.stars.paths import at_centres, outline
from kuleyildiz.web.ui.icons import PATHS


def stars(size: int, cells: CellSet) -> Content:
    """Pieces on the board."""
    return [_star(size, cell, "star", 0.76) for cell in cells_of(cells)]


def dots(size: int, cells: CellSet) -> Content:
    """The player's "no star here"."""
    return _stamp(size, cells, "dot", "h0")


def frames(size: int, areas: Iterable[CellSet]) -> Content:
    """Look here. A frame runs inside its cells, so that two neighbours each keep their own."""
    path = "".join(outline(size, cells, 0.09) for cells in areas)
    return (tag("path.halo", d=path), tag("path.frame", d=path)) if path else None


def _stamp(size: int, cells: CellSet, style: str, shape: str) -> Content:
    return tag(f"path.{style}", d=at_centres(size, cells, shape)) if cells else None


def _star(size: int, cell: Cell, style: str, width: float, text: Content = None) -> Markup:
    row, column = divmod(cell, size)
    margin = (1 - width) / 2
    place = f"translate({column + margin:.2f} {row + margin:.2f}) scale({width / 24:.3})"
    return tag(f"g.{style}", tag("path", d=PATHS["star"]), text, transform=place)
