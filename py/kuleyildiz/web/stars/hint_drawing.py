"""Draws a hint over the board, in shapes, letters and numbers rather than colours."""

from kuleyildiz.stars.board import LETTERS, Board, Cell, CellSet, Kind, Unit, cells_of
from kuleyildiz.stars.ladder.steps import Mistake, Step
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.web.stars.figure import outline
from kuleyildiz.web.ui.icons import PATHS
from kuleyildiz.web.ui.markup import Markup, join, tag

SQUARE = "m-.5 -.5h1v1h-1z"
RING = "m-.2 0a.2 .2 0 1 0 .4 0a.2 .2 0 1 0 -.4 0"
WIDE_RING = "m-.44 0a.44 .44 0 1 0 .88 0a.44 .44 0 1 0 -.88 0"
CROSS = "m-.17 -.17l.34 .34m0 -.34l-.34 .34"
BADGE_SHARE = 0.031
"""Half a badge as a part of the board's side, so that it is as legible at every size."""


def hint_drawing(board: Board, marks: Marks, hint: Step | Mistake, *, explained: bool) -> Markup:
    if isinstance(hint, Mistake):
        cell = 1 << hint.cell
        return join(_veil(board, cell), _stamp(board, "mistake", WIDE_RING, cell))
    named = hint.units + hint.covers if explained else hint.units
    lit = _union(named)
    reasons = None
    if explained:
        lit |= hint.eliminate | hint.place | sum(1 << cell for cell in hint.trail)
        reasons = (
            _stamp(board, "cause", RING, hint.causes & ~hint.place & ~hint.eliminate),
            _stamp(board, "cross", CROSS, hint.eliminate),
            (_ghost(board, cell, None) for cell in cells_of(hint.place)),
            (_ghost(board, cell, order) for order, cell in enumerate(hint.trail, 1)),
        )
    frame = outline(board.size, _union(hint.units))
    # The reasoning takes for granted what a star rules out, so those cells must look taken.
    taken = board.ruled_out(marks.stars) & ~marks.dots
    return join(
        _stamp(board, "taken", "h0", taken),
        _veil(board, lit | marks.stars) if lit else None,
        tag("path.halo", d=frame),
        tag("path.frame", d=frame),
        reasons,
        (_badge(board, unit, hint.causes | hint.eliminate) for unit in named),
    )


def _union(units: tuple[Unit, ...]) -> CellSet:
    cells = 0
    for unit in units:
        cells |= unit.cells
    return cells


def _stamp(board: Board, style: str, shape: str, cells: CellSet) -> Markup:
    places = (divmod(cell, board.size) for cell in cells_of(cells))
    return tag(f"path.{style}", d="".join(f"M{column}.5 {row}.5{shape}" for row, column in places))


def _veil(board: Board, lit: CellSet) -> Markup:
    return _stamp(board, "veil", SQUARE, board.grid.everything & ~lit)


def _ghost(board: Board, cell: Cell, order: int | None) -> Markup:
    row, column = divmod(cell, board.size)
    number = tag("text", order, x=12, y=13, font_size=9) if order else None
    place = f"translate({column}.06 {row}.06) scale({0.88 / 24})"
    return tag("g.ghost", tag("path", d=PATHS["star"]), number, transform=place)


def _badge(board: Board, unit: Unit, in_use: CellSet) -> Markup:
    """A row's or column's number on the board's edge, or a region's letter where it hides least."""
    radius = min(board.size * BADGE_SHARE, 0.45)
    spare = unit.cells & ~in_use if unit.kind is Kind.REGION else 0
    row, column = divmod(next(cells_of(spare or unit.cells)), board.size)
    inset = 0.5 if spare else radius * 0.15
    x, y = {
        Kind.REGION: (column + (inset if column else 1 - inset), row + inset),
        Kind.ROW: (-radius * 0.25, row + 0.5),
        Kind.COLUMN: (column + 0.5, -radius * 0.25),
    }[unit.kind]
    name = LETTERS[unit.number] if unit.kind is Kind.REGION else unit.number + 1
    # Drawn at ten units and scaled, because browsers round very small font sizes.
    plate = tag("rect", x=-9.5, y=-9.5, width=19, height=19, rx=4)
    text = tag("text", name, font_size=13)
    return tag("g.badge", plate, text, transform=f"translate({x} {y}) scale({radius / 10})")
