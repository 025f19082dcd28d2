"""What a board shows of its own state, one unit to a cell: faults, complete units and the win."""

from math import dist

from kuleyildiz.stars.board import Board, Cell, CellSet, Kind, Unit, cells_of, union
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.unit_status import UnitStatus
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.stars.paths import outline, squares
from kuleyildiz.web.ui.icons import PATHS
from kuleyildiz.web.ui.sky_emblem import sky_emblem


def _centre(size: int, cell: Cell) -> tuple[float, float]:
    return cell % size + 0.5, cell // size + 0.5


def _lines(size: int, pairs: list[tuple[Cell, Cell]]) -> str:
    return "".join("M{} {}L{} {}".format(*_centre(size, a), *_centre(size, b)) for a, b in pairs)


def status_drawing(board: Board, stars: CellSet, unit_status: UnitStatus) -> Markup:
    """An overfull unit is framed whole, and two stars that touch are tied together."""
    size = board.size
    return join(
        tag("path.overfull", d=squares(size, union(unit_status.overfull))),
        tag("path.overfull-frame", d="".join(outline(size, u.cells) for u in unit_status.overfull)),
        tag("path.touching", d=_lines(size, unit_status.touching)),
        tag("path.complete", d="".join(_seal(board, stars, unit) for unit in unit_status.complete)),
    )


def _seal(board: Board, stars: CellSet, unit: Unit) -> str:
    """A stretch of the rim at both ends of a line, or a tick beside a region's first star."""
    number, size = unit.number, board.size
    if unit.kind is Kind.ROW:
        return f"M0 {number}.25v.5M{size} {number}.25v.5"
    if unit.kind is Kind.COLUMN:
        return f"M{number}.25 0h.5M{number}.25 {size}h.5"
    row, column = divmod(next(cells_of(unit.cells & stars)), size)
    # A lone star says by itself that its region is done.
    return f"M{column}.7 {row}.2l.08 .08l.12 -.16" if board.stars_per_unit > 1 else ""


def glow_drawing(size: int, units: list[Unit]) -> Markup:
    return tag("path", d=squares(size, union(units)))


def constellation(size: int, stars: CellSet) -> Markup:
    """The shortest lines that join all the stars: a minimum spanning tree, by Prim's algorithm."""
    first, *others = cells_of(stars)
    nearest = dict.fromkeys(others, first)
    pairs = []

    def apart(one: Cell, other: Cell) -> float:
        return dist(_centre(size, one), _centre(size, other))

    while nearest:
        star = min(nearest, key=lambda star: apart(star, nearest[star]))
        pairs.append((nearest.pop(star), star))
        for other, joined in nearest.items():
            if apart(other, star) < apart(other, joined):
                nearest[other] = star
    return join(tag("path.constellation", d=_lines(size, [pair]), pathLength=1) for pair in pairs)


def night_sky(game: StarsGame) -> Markup:
    """The emblem of a result: the constellation of the board's figure, or else of its stars."""
    if figure := game.setup.figure:
        return sky_emblem(f"figure-{figure.id}", "svg.night-sky")
    size, stars = game.board.size, game.position.stars
    scale = 1.3 / 24
    points = (
        tag(
            "path.star",
            d=PATHS["star"],
            transform=f"translate({x - 0.65} {y - 0.65}) scale({scale})",
        )
        for x, y in (_centre(size, star) for star in cells_of(stars))
    )
    box = f"-.7 -.7 {size + 1.4} {size + 1.4}"
    return tag("svg.night-sky", constellation(size, stars), points, viewBox=box, aria_hidden="true")
