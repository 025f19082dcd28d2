"""A figure as a constellation: its cells smoothed into lines, with stars on its corners."""

from collections.abc import Iterator
from functools import cache, reduce
from math import dist
from operator import or_
from typing import NamedTuple, TypeAlias

from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.figures import Figure
from kuleyildiz.web.stars.paths import corner_loops

SIDE = 70
"""Of the square that a figure fills."""
STARS = 7

Corner: TypeAlias = tuple[int, int]


class Constellation(NamedTuple):
    """Paths around the origin."""

    outline: str
    regions: dict[str, str]
    """By the name of the colour, the largest first. That one fills the whole outline."""
    stars: list[Corner]


@cache
def constellation(figure: Figure) -> Constellation:
    width, height = len(figure.rows[0]), len(figure.rows)
    # Figures of few cells are drawn a little smaller, as they are on their boards.
    cell = SIDE / (0.75 * max(width, height) + 2)

    def loops(cells: CellSet) -> list[list[Corner]]:
        return [
            [(round((x - width / 2) * cell), round((y - height / 2) * cell)) for x, y in _cut(loop)]
            for loop in corner_loops(figure.size, cells)
        ]

    regions = sorted(figure.in_the_corner.items(), key=lambda region: -region[1].bit_count())
    whole = loops(reduce(or_, figure.in_the_corner.values()))
    paths = {colour: _path(loops(cells)) for colour, cells in regions[1:]}
    return Constellation(_path(whole), {regions[0][0]: _path(whole)} | paths, _stars(whole))


def _cut(loop: list[Corner]) -> Iterator[tuple[float, float]]:
    """Cuts half a cell off the corners of every single step, so that stairs become slopes."""
    count = len(loop)
    turns = [_turn(loop[n - 1], loop[n], loop[(n + 1) % count]) for n in range(count)]
    is_step = [dist(loop[n - 1], loop[n]) == 1 and turns[n - 1] != turns[n] for n in range(count)]
    for n, (x, y) in enumerate(loop):
        if is_step[n] or is_step[(n + 1) % count]:
            for other in (loop[n - 1], loop[(n + 1) % count]):
                share = 0.5 / dist((x, y), other)
                yield x + (other[0] - x) * share, y + (other[1] - y) * share
        else:
            yield x, y


def _turn(a: Corner, b: Corner, c: Corner) -> bool:
    """Whether it is to the right."""
    return (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0])


def _path(loops: list[list[Corner]]) -> str:
    corners = (" ".join(f"{x} {y}" for x, y in dict.fromkeys(loop)) for loop in loops)
    return "".join(f"M{loop}z" for loop in corners).replace(" -", "-")


def _stars(loops: list[list[Corner]]) -> list[Corner]:
    """The outermost corner, and then each time the one furthest from those chosen."""
    gaps = {corner: dist(corner, (0, 0)) for loop in loops for corner in loop}
    stars: list[Corner] = []
    for _ in range(STARS):
        stars.append(star := max(gaps, key=gaps.__getitem__))
        gaps = {corner: min(gap, dist(corner, star)) for corner, gap in gaps.items()}
    return stars
