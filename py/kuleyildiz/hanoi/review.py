"""Looking back at a game: where it strayed, and where it ran on the map of all positions."""

from collections.abc import Iterator
from itertools import pairwise

from kuleyildiz.hanoi.rules import Position, Rules
from kuleyildiz.hanoi.solver import best_move, distance, spare_rod

CORNERS = ((0.0, 1.0), (0.5, 0.0), (1.0, 1.0))
"""Where the whole tower on each rod lies: left, top and right."""


def detours(rules: Rules, positions: list[Position]) -> list[int]:
    """The indices of the moves that left every shortest path."""
    distances = (distance(rules, position) for position in positions)
    return [index for index, (before, after) in enumerate(pairwise(distances)) if after >= before]


def shortest_route(rules: Rules, position: Position) -> Iterator[Position]:
    yield position
    while not rules.is_won(position):
        position = rules.apply(position, best_move(rules, position))
        yield position


def map_point(position: Position) -> tuple[float, float]:
    """The place of a three-rod position on the Sierpiński triangle; a move is one short line."""
    x = y = 0.0
    corner_of = [0, 1, 2]
    for disk in reversed(range(len(position))):
        rod = position[disk]
        corner_x, corner_y = CORNERS[corner_of[rod]]
        x, y = x + corner_x * 2**disk, y + corner_y * 2**disk
        # Each smaller triangle is mirrored, so that it meets its neighbours at the right corners.
        corner_of = [corner_of[r if r == rod else spare_rod(r, rod)] for r in range(3)]
    side = 2 ** len(position) - 1
    return x / side, y / side
