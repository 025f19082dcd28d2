"""The signs that are drawn on a board, one unit to a cell. Each has one meaning, everywhere.

Their inks are in signs.css, and docs/drawing.md has the table.
"""

from collections.abc import Iterable

from kuleyildiz.stars.board import Cell, CellSet, cells_of, grid
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.stars.paths import at_centres, centre, outline, squares
from kuleyildiz.web.ui.icons import PATHS

_POINT = "h0"
_RING = "m-.2 0a.2 .2 0 1 0 .4 0a.2 .2 0 1 0 -.4 0"
_CROSS = "m-.17 -.17l.34 .34m0 -.34l-.34 .34"
_SMALL_CROSS = "m-.1 -.1l.2 .2m0 -.2l-.2 .2"
_CORNER_CROSS = "m-.37 -.37l.16 .16m0 -.16l-.16 .16"
_BADGE = "m.29 -.29h0"
_EXCLAMATION = "m.29 -.38v.1m0 .085h0"


def stars(size: int, cells: CellSet, *, wrong: bool = False) -> Content:
    """Pieces on the board."""
    return [_star(size, cell, "star.wrong" if wrong else "star", 0.76) for cell in cells_of(cells)]


def supposed_star(size: int, cell: Cell, style: str, note: int | str | None = None) -> Markup:
    """A star that is not on the board. `style` is `ghost` if it follows for certain."""
    text = tag("text", note, x=12, y=13, font_size=9) if note else None
    return _star(size, cell, f"{style}.supposed", 1 if note else 0.86, text)


def dots(size: int, cells: CellSet, *, faint: bool = False) -> Content:
    """The player's "no star here". Faint ones go without saying, as automatic dots do."""
    return _stamp(size, cells, "ruled-out" if faint else "dot", _POINT)


def rings(size: int, cells: CellSet, *, lost: bool = False) -> Content:
    """A star can still go here. A lost ring is faint, and lies under a cross."""
    return _stamp(size, cells, "ring.struck" if lost else "ring", _RING)


def crosses(size: int, cells: CellSet) -> Content:
    """No star can go here."""
    return _rimmed(size, cells, "cross", _CROSS)


def supposed_crosses(size: int, cells: CellSet) -> Content:
    """No star could go here, if the supposed star were right."""
    return _rimmed(size, cells, "supposed-cross", _SMALL_CROSS)


def corner_crosses(size: int, cells: CellSet) -> Content:
    """For a cell whose ring still counts while a star is supposed elsewhere."""
    return _rimmed(size, cells, "cross.small", _CORNER_CROSS)


def mistakes(size: int, cells: CellSet, starred: CellSet, dotted: CellSet) -> Content:
    """These cells are wrong. Each turns red with the mark that it has, and gets a badge."""
    return (
        tag("path.wrong-cell", d=squares(size, cells)) if cells else None,
        stars(size, cells & starred, wrong=True),
        _rimmed(size, cells & dotted, "wrong-dot", _POINT),
        badges(size, cells),
    )


def wrong_box(size: int, cells: CellSet) -> Content:
    """The box over these cells is wrong. One badge says so, since its marks may all be right."""
    if not cells:
        return None
    path, last = outline(size, cells, 0.05), 1 << cells.bit_length() - 1
    return tag("path.halo", d=path), tag("path.frame.wrong", d=path), badges(size, last)


def badges(size: int, cells: CellSet) -> Content:
    """The "!" that goes with red, for those who cannot see red."""
    return _rimmed(size, cells, "mistake", _BADGE), _stamp(size, cells, "exclamation", _EXCLAMATION)


def frames(size: int, areas: Iterable[CellSet]) -> Content:
    """Look here. A frame runs inside its cells, so that two neighbours each keep their own."""
    path = "".join(outline(size, cells, 0.09) for cells in areas)
    return (tag("path.halo", d=path), tag("path.frame", d=path)) if path else None


def outer_frames(size: int, areas: Iterable[CellSet]) -> Content:
    """Dashed, around the units that the framed ones lie in."""
    path = "".join(outline(size, cells) for cells in areas)
    return (tag("path.cover-halo", d=path), tag("path.cover", d=path)) if path else None


def box(size: int, cells: CellSet) -> Markup:
    """These cells hold so many stars. `box_count` says how many, over whatever is in the box."""
    # A broad round stroke between all the cells that touch makes a rounded shape around them.
    path = "".join(
        f"M{centre(size, one)}L{centre(size, other)}"
        for one in cells_of(cells)
        for other in cells_of(grid(size).surroundings[one] & cells)
        if one <= other
    )
    return tag("g.box", tag("path.edge", d=path), tag("path.fill", d=path))


def box_count(size: int, cells: CellSet, count: int) -> Markup:
    """In the middle of the box, which is between its rings unless it has only one cell."""
    rows, columns = zip(*(divmod(cell, size) for cell in cells_of(cells)), strict=True)
    x, y = ((min(numbers) + max(numbers) + 1) / 2 for numbers in (columns, rows))
    disc, number = tag("circle", r=10), tag("text", count, font_size=16)
    return tag("g.capacity", disc, number, transform=f"translate({x} {y}) scale(0.023)")


def _stamp(size: int, cells: CellSet, style: str, shape: str) -> Content:
    return tag(f"path.{style}", d=at_centres(size, cells, shape)) if cells else None


def _rimmed(size: int, cells: CellSet, style: str, shape: str) -> Content:
    """On a white rim, so that it shows on a region of any colour."""
    if not cells:
        return None
    path = at_centres(size, cells, shape)
    return tag("path.rim", d=path, data_of=style), tag(f"path.{style}", d=path)


def _star(size: int, cell: Cell, style: str, width: float, text: Content = None) -> Markup:
    row, column = divmod(cell, size)
    margin = (1 - width) / 2
    place = f"translate({column + margin:.2f} {row + margin:.2f}) scale({width / 24:.3})"
    return tag(f"g.{style}", tag("path", d=PATHS["star"]), text, transform=place)
