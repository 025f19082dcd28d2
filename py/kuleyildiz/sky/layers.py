"""The part of the picture that differs between players, as a few SVG paths.

The origin is at the foot of the tower, and y grows downward.
"""

from collections import defaultdict
from itertools import chain, pairwise
from typing import NamedTuple


class Spot(NamedTuple):
    """A spot in the picture."""

    x: int
    y: int


class Stamp(NamedTuple):
    """One of the small drawings that repeat, such as a lantern, and where it goes."""

    name: str
    at: Spot


def stamp_paths(stamps: list[Stamp]) -> dict[str, str]:
    """For each name, a line with a corner at each of its stamps. SVG puts a marker on corners.

    A stamp thus costs about seven characters, however much is drawn there.
    """
    points = defaultdict(list)
    for name, at in stamps:
        points[name].append(at)
    return {name: _line_through(corners) for name, corners in points.items()}


def _line_through(corners: list[Spot]) -> str:
    steps = ((b.x - a.x, b.y - a.y) for a, b in pairwise([Spot(0, 0), *corners]))
    return f"M0 0l{' '.join(map(str, chain(*steps)))} 0 1".replace(" -", "-")


def scattered(index: int, reach: int) -> Spot:
    """An offset of up to `reach` each way. Successive ones spread evenly, and look unplanned."""
    x, y = index * 0.7548777 % 1, index * 0.5698403 % 1  # the R2 sequence
    return Spot(round((2 * x - 1) * reach), round((2 * y - 1) * reach))
