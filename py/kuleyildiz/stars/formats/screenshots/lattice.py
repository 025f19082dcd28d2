"""Supposed lines laid over a screenshot, and which sides of their cells it really draws."""

from functools import reduce
from itertools import accumulate
from operator import add, or_

from kuleyildiz.stars.formats.screenshots.edges import EdgeLines, Edges, near, run_starts, span


class Lattice:
    """A square in it is given by its first lines from the left and the top, and its size."""

    def __init__(self, edges: Edges, xs: list[float], ys: list[float]) -> None:
        self._vertical = _Sides(edges.vertical, xs, ys, len(edges.horizontal))
        self._horizontal = _Sides(edges.horizontal, ys, xs, len(edges.vertical))

    def inner_sides(self, left: int, top: int, size: int) -> int:
        vertical = self._vertical.drawn(left + 1, size - 1, top, size)
        return vertical + self._horizontal.drawn(top + 1, size - 1, left, size)

    def all_sides(self, left: int, top: int, size: int) -> int:
        vertical = self._vertical.drawn(left, size + 1, top, size)
        return vertical + self._horizontal.drawn(top, size + 1, left, size)

    def is_bordered(self, size: int) -> bool:
        """Whether the whole lattice has enough sides, on enough lines, to be a board's borders."""
        both = self._vertical, self._horizontal
        drawn = [[sides.drawn(line, 1, 0, size) for line in range(1, size)] for sides in both]
        used = [sum(map(bool, lines)) / (size - 1) for lines in drawn]
        return sum(map(sum, drawn)) > size * (size - 1) / 4 and sum(used) > 1.3

    def is_ruled(self, left: int, top: int, size: int) -> bool:
        """Whether nearly every cell has a line all round it."""
        # A margin, or the gap between two boards, can pass for cells, but no lines cross it.
        return self.inner_sides(left, top, size) >= 0.8 * 2 * size * (size - 1) and all(
            sides.drawn(line + 1, size - 1, cell + strip, 1) >= 0.6 * (size - 1)
            for sides, line, cell in ((self._vertical, left, top), (self._horizontal, top, left))
            for strip in range(size)
        )


def has_lines_through_cells(edges: Edges, xs: list[float], ys: list[float]) -> bool:
    """Then they are no cells: on a page of boards, a coarser lattice can fit by chance."""
    crossed = 0
    for axis, lines, crossings in ((edges.vertical, xs, ys), (edges.horizontal, ys, xs)):
        pitch = lines[1] - lines[0]
        for line in lines[:-1]:
            band = _runs(axis, line + pitch / 2, pitch / 4, round(0.8 * pitch))
            crossed += sum(bool(band & span(start, start + pitch / 5)) for start in crossings[:-1])
    return crossed > (len(xs) - 1) ** 2 / 2


def has_lines_running_on(edges: Edges, xs: list[float], ys: list[float]) -> bool:
    """Whether the inner lines go on past a side of the square, which is then part of a board."""
    for axis, lines, crossings in ((edges.vertical, xs, ys), (edges.horizontal, ys, xs)):
        pitch = lines[1] - lines[0]
        bands = [_runs(axis, line, pitch / 7, round(pitch / 4)) for line in lines[1:-1]]
        for start in (crossings[0] - pitch / 2, crossings[-1] + pitch / 10):
            outside = span(start, start + pitch / 8)
            if sum(bool(band & outside) for band in bands) >= 0.8 * len(bands):
                return True
    return False


def _runs(edges: EdgeLines, line: float, reach: float, length: int) -> int:
    """Where along a line an unbroken edge of this length starts."""
    return reduce(or_, (run_starts(edges[at], length) for at in near(edges, line, reach)), 0)


def _side(crossing: float, pitch: float, extent: int) -> tuple[int, int]:
    """Where the run along a cell's side may start, and its length. The cell may be cropped."""
    start = max(crossing, 0)
    shown = min(crossing + pitch, extent) - start
    return span(start + shown / 10, start + shown / 3), round(0.6 * shown)


class _Sides:
    """The drawn sides in one direction, as a summed-area table."""

    def __init__(
        self, edges: EdgeLines, lines: list[float], crossings: list[float], extent: int
    ) -> None:
        reach, pitch = (lines[1] - lines[0]) / 7, crossings[1] - crossings[0]
        sides = [_side(crossing, pitch, extent) for crossing in crossings[:-1]]
        lengths = {length for _, length in sides}
        self._sums = [[0] * len(crossings)]
        for line in lines:
            # A side is one straight run, which the slanting strokes of a mark never make.
            runs = {length: _runs(edges, line, reach, length) for length in lengths}
            # The end of the screenshot may be all that a cropped board has for a rim.
            is_end = not reach < line < len(edges) - reach
            found = (is_end or bool(runs[length] & starts) for starts, length in sides)
            drawn = accumulate(found, initial=0)
            self._sums.append(list(map(add, self._sums[-1], drawn)))

    def drawn(self, line: int, lines: int, cell: int, cells: int) -> int:
        """How many sides are drawn on so many lines from this one, along so many cells."""
        before, after = self._sums[line], self._sums[line + lines]
        return after[cell + cells] - after[cell] - before[cell + cells] + before[cell]
