"""Where in a screenshot the board's grid is."""

from itertools import product
from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import SIZES, Cell
from kuleyildiz.stars.formats.screenshots.edges import EdgeLines, Edges, near, span
from kuleyildiz.stars.formats.screenshots.lattice import Lattice, has_lines_through_cells
from kuleyildiz.stars.formats.screenshots.rims import find_rims
from kuleyildiz.stars.formats.screenshots.spacing import find_spacings

_MOST_LATTICES = 24
_LEAST_OUTLINED_PITCH = 22
"""In smaller cells the strokes of marks could pass for borders."""
_MOST_RIMS = 5
_MOST_OUTLINES = 4


class Frame(NamedTuple):
    """Where a board's lines are, in pixels from the left and from the top."""

    xs: list[float]
    ys: list[float]

    @property
    def size(self) -> int:
        return len(self.xs) - 1

    @property
    def side(self) -> float:
        return self.xs[-1] - self.xs[0]

    def point(self, cell: Cell, across: float, down: float) -> tuple[float, float]:
        """A point of a cell, whose corners are (0, 0) and (1, 1)."""
        row, column = divmod(cell, len(self.xs) - 1)
        left, top = self.xs[column], self.ys[row]
        return left + across * (self.xs[column + 1] - left), top + down * (self.ys[row + 1] - top)


def ruled_frame(edges: Edges) -> Work[Frame | None]:
    """The square of ruled cells with the most line in it, which no part of a board can beat."""
    across = yield from find_spacings(edges.vertical)
    down = yield from find_spacings(edges.horizontal)
    pairs = [(x, y) for x, y in product(across, down) if 0.92 < x.pitch / y.pitch < 1.08]
    pairs.sort(key=lambda pair: -pair[0].strength * pair[1].strength)
    best, longest = None, 0.0
    for x, y in pairs[:_MOST_LATTICES]:
        xs, ys = x.positions(len(edges.vertical)), y.positions(len(edges.horizontal))
        lattice = Lattice(edges, xs, ys)
        for size in reversed(SIZES):
            yield
            if 2 * size * (size + 1) * x.pitch <= longest:
                break
            for left, top in product(range(len(xs) - size), range(len(ys) - size)):
                length = lattice.all_sides(left, top, size) * x.pitch
                if length > longest and lattice.is_ruled(left, top, size):
                    frame = Frame(xs[left:][: size + 1], ys[top:][: size + 1])
                    if not has_lines_through_cells(edges, *frame):
                        best, longest = frame, length
                    yield
    return best and _centred(edges, best)


def outlined_frames(edges: Edges) -> Work[list[Frame]]:
    """Where thin lines are dashed or missing: square rims, cut as the borders in them suggest."""
    scored = []
    for side, left, _, top, bottom in (yield from find_rims(edges))[:_MOST_RIMS]:
        for size in range(SIZES[0], min(SIZES[-1], int(side / _LEAST_OUTLINED_PITCH)) + 1):
            xs = [left + number * side / size for number in range(size + 1)]
            ys = [top + number * (bottom - top) / size for number in range(size + 1)]
            lattice = Lattice(edges, xs, ys)
            if lattice.is_bordered(size) and not has_lines_through_cells(edges, xs, ys):
                drawn, every = lattice.inner_sides(0, 0, size), 2 * size * (size - 1)
                scored.append(((drawn - (every - drawn) / 7) * side / size, Frame(xs, ys)))
            yield
    cuts = [frame for _, frame in sorted(scored, reverse=True)[:_MOST_OUTLINES]]
    # A wrong cut is pulled away from its rim by the lines that it has caught.
    return [frame for cut in cuts if (frame := _centred(edges, cut)).side < 1.1 * cut.side]


def _centred(edges: Edges, frame: Frame) -> Frame:
    xs, ys = frame
    return Frame(_centred_lines(edges.vertical, xs, ys), _centred_lines(edges.horizontal, ys, xs))


def _centred_lines(edges: EdgeLines, lines: list[float], crossings: list[float]) -> list[float]:
    """Each inner line moved to the middle of its edges, and the rim a cell beyond them."""
    along, pitch = span(crossings[0], crossings[-1]), lines[1] - lines[0]

    def centre(line: float) -> float:
        weights = {at: (edges[at] & along).bit_count() for at in near(edges, line, pitch / 5)}
        total = sum(weights.values())
        return sum((at + 0.5) * n for at, n in weights.items()) / total if total > pitch else line

    inner = [centre(centre(line)) for line in lines[1:-1]]
    pitch = (inner[-1] - inner[0]) / (len(inner) - 1)
    return [inner[0] - pitch, *inner, inner[-1] + pitch]
