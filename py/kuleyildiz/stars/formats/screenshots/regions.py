"""A screenshot's board's regions, from the colours of its cells or the weight of its lines."""

from collections.abc import Iterator
from itertools import product
from math import dist
from typing import NamedTuple, TypeAlias

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Cell, CellSet, cells_of
from kuleyildiz.stars.formats.screenshots.frame import Frame
from kuleyildiz.stars.formats.screenshots.screenshot import (
    Colour,
    Screenshot,
    brightness,
    difference,
)

_Link: TypeAlias = tuple[float, Cell, Cell]
"""How unlike two cells are."""

_BODY = list(product((0.2, 0.3, 0.42, 0.58, 0.7, 0.8), repeat=2))
_CORNERS = [
    (abs(right - across), abs(bottom - down))
    for right, bottom in product((0, 1), repeat=2)
    for across, down in ((0.18, 0.18), (0.18, 0.27), (0.27, 0.18))
]
_TIPS = list(product((0.1, 0.9), repeat=2))
_SAME_COLOUR = 9
_COLOUR_NOISE = 3.0
_WALL_NOISE = 0.2
_LEAST_CLARITY = 1.15


class _Grouping(NamedTuple):
    """Cells in groups, and how many times wider the gaps between groups are than those within."""

    clarity: float
    group_of: tuple[int, ...]


def cell_colours(screenshot: Screenshot, frame: Frame) -> Work[list[Colour]]:
    """A mark leaves a cell's corners free, so they say which of its pixels to average."""
    colours = []
    for cell in range(frame.size**2):
        corners = [screenshot.colour(*frame.point(cell, *point)) for point in _CORNERS]
        rough = sorted(corners, key=sum)[len(corners) // 2]
        body = (screenshot.colour(*frame.point(cell, *point)) for point in _BODY)
        alike = [colour for colour in (*corners, *body) if difference(colour, rough) < 28]
        red, green, blue = (
            sorted(channel)[len(alike) // 2] for channel in zip(*alike, strict=True)
        )
        colours.append((red, green, blue))
        yield
    return colours


def under_stars(
    screenshot: Screenshot, frame: Frame, colours: list[Colour], stars: CellSet
) -> Work[list[Colour]]:
    """A large or glowing star hides its cell's colour, except at the very tips of the corners.

    A tip may show a wall too, so it counts only if some cell without a star has that colour.
    """
    plain = {colour for cell, colour in enumerate(colours) if not stars >> cell & 1}
    found = list(colours)
    for cell in cells_of(stars):
        tips = [screenshot.colour(*frame.point(cell, *point)) for point in _TIPS]
        for seen in ([colours[cell]], tips):
            gap, colour = min((dist(*pair), pair[1]) for pair in product(seen, plain))
            if gap < _SAME_COLOUR:
                found[cell] = colour
                break
        yield
    return found


def find_regions(
    screenshot: Screenshot, frame: Frame, colours: list[Colour]
) -> Work[tuple[int, ...] | None]:
    """The clearest of three readings, where n regions count for much more than any other number."""
    size = frame.size
    neighbours = [(cell, cell + 1) for cell in range(size * size) if (cell + 1) % size]
    neighbours += [(cell, cell + size) for cell in range(size * (size - 1))]
    walls = []
    for one, other in neighbours:
        walls.append((_wall_weight(screenshot, frame, colours, one, other), one, other))
        yield
    steps = [(dist(colours[one], colours[other]), one, other) for one, other in neighbours]
    # Only colour can join a region that is in pieces, but two regions may share a colour.
    palette = yield from _colour_tree(colours)
    groupings: list[_Grouping] = []
    for links, noise in ((palette, _COLOUR_NOISE), (steps, _COLOUR_NOISE), (walls, _WALL_NOISE)):
        groupings += _groupings(size, links, noise)
        yield
    whole = [grouping for grouping in groupings if len(set(grouping.group_of)) == size]
    for candidates, least in ((whole, _LEAST_CLARITY), (groupings, 1.5)):
        if (best := max(candidates)).clarity >= least:
            numbers = {group: number for number, group in enumerate(dict.fromkeys(best.group_of))}
            return tuple(numbers[group] for group in best.group_of)
    return None


def _wall_weight(
    screenshot: Screenshot, frame: Frame, colours: list[Colour], one: Cell, other: Cell
) -> float:
    """How many pixels of solid ink, black or white, the line between two cells amounts to."""
    darker, lighter = sorted((brightness(colours[one]), brightness(colours[other])))
    reach = max(2, round((frame.xs[1] - frame.xs[0]) / 6))
    is_beside = other == one + 1
    weights = []
    for along in (0.3, 0.43, 0.57, 0.7):
        x, y = frame.point(one, *((1, along) if is_beside else (along, 1)))
        crossing = [
            brightness(
                screenshot.colour(x + step, y) if is_beside else screenshot.colour(x, y + step)
            )
            for step in range(-reach, reach + 1)
        ]
        dark = sum(darker - value for value in crossing if value < darker - 8)
        light = sum(value - lighter for value in crossing if value > lighter + 8)
        weights.append(max(dark / max(darker, 100), light / max(255 - lighter, 100)))
    return sum(sorted(weights)[1:3]) / 2


def _colour_tree(colours: list[Colour]) -> Work[list[_Link]]:
    """The links of a minimum spanning tree over all the cells' colours, by Prim's algorithm."""
    first_with: dict[Colour, Cell] = {}
    tree = [(0.0, cell, first_with.setdefault(colour, cell)) for cell, colour in enumerate(colours)]
    newest, *rest = first_with.values()
    nearest = {cell: (float("inf"), cell, newest) for cell in rest}
    while nearest:
        for cell, link in nearest.items():
            nearest[cell] = min(link, (dist(colours[cell], colours[newest]), cell, newest))
        tree.append(min(nearest.values()))
        newest = nearest.pop(tree[-1][1])[1]
        yield
    return tree


def _groupings(size: int, links: list[_Link], noise: float) -> Iterator[_Grouping]:
    """Single-linkage clustering by Kruskal's algorithm, stopped at about `size` groups."""
    group_of = list(range(size * size))
    members = {cell: [cell] for cell in group_of}
    widest = 0.0
    for gap, one, other in sorted(links):
        if group_of[one] == group_of[other]:
            continue
        if size - 2 <= len(members) <= size + 3:
            yield _Grouping(gap / (widest + noise), tuple(group_of))
        small, large = sorted((group_of[one], group_of[other]), key=lambda g: len(members[g]))
        for cell in members[small]:
            group_of[cell] = large
        members[large] += members.pop(small)
        widest = gap
