"""Large squares in a screenshot that are drawn all round."""

from functools import reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import SIZES
from kuleyildiz.stars.formats.screenshots.edges import EdgeLines, Edges, near, span
from kuleyildiz.stars.formats.screenshots.spacing import LEAST_PITCH, longest_lines

_LINES_TRIED = 20
_MOST_SQUARES = 40


class Rim(NamedTuple):
    """A square, in pixels."""

    side: float
    left: float
    right: float
    top: float
    bottom: float

    def is_margin_of(self, inner: "Rim") -> bool:
        slack = self.side / 40
        across = self.left - slack < inner.left and inner.right < self.right + slack
        down = self.top - slack < inner.top and inner.bottom < self.bottom + slack
        return across and down and inner.side > 0.6 * self.side


def find_rims(edges: Edges) -> Work[list[Rim]]:
    """The largest first."""
    columns, rows = (list(combinations(longest_lines(axis, _LINES_TRIED), 2)) for axis in edges)
    rims = []
    for left, right in columns:
        side = right - left
        rims += [
            Rim(side, left, right, top, bottom)
            for top, bottom in rows
            if abs(bottom - top - side) < side / 30 and side > SIZES[0] * LEAST_PITCH
            if all(_is_drawn(edges.vertical, x, top, bottom) for x in (left, right))
            if all(_is_drawn(edges.horizontal, y, left, right) for y in (top, bottom))
        ]
        yield
    # Where the ends of the screenshot stand in for a rim, they may only enclose a margin.
    ends = {0, *map(len, edges)}
    largest = sorted(rims, reverse=True)[:_MOST_SQUARES]
    drawn = [rim for rim in largest if ends.isdisjoint(rim[1:])]
    return [rim for rim in largest if rim in drawn or not any(map(rim.is_margin_of, drawn))]


def _is_drawn(edges: EdgeLines, line: float, start: float, end: float) -> bool:
    if line in (0, len(edges)):
        return True  # The end of the screenshot may be all that a cropped board has for a rim.
    band = reduce(or_, (edges[place] for place in near(edges, line, 5)), 0) & span(start, end)
    tip = (end - start) / 24
    reaches_ends = band & span(start, start + tip) and band & span(end - tip, end)
    return bool(reaches_ends) and band.bit_count() > 0.88 * (end - start)
