"""Pair and Group: two, or more, units lie within as many of another kind."""

from itertools import permutations

from kuleyildiz.stars.board import Kind
from kuleyildiz.stars.ladder.groups import confined_groups
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.sieve import Sieve
from kuleyildiz.stars.ladder.steps import Enclosure, Step, Steps
from kuleyildiz.stars.ladder.techniques import Technique


def pair_steps(position: Position) -> Steps:
    return _steps(position, Technique.PAIR, range(2, 3))


def steps(position: Position) -> Steps:
    return _steps(position, Technique.GROUP, range(3, position.board.size))


def _steps(position: Position, technique: Technique, sizes: range) -> Steps:
    """Both sides of every pairing are tried, so the first group is told from its smaller side."""
    board, possible = position.board, position.free | position.stars
    partitions = Sieve(board.grid, board.region_of).partitions
    kinds = zip((board.regions, board.grid.rows, board.grid.columns), partitions, strict=True)
    found = []
    for (units, inner), (covers, outer) in permutations(kinds, 2):
        yield None
        for size, inside, covered in dict.fromkeys(confined_groups(inner, outer, possible)):
            if size in sizes:
                enclosure = Enclosure(
                    tuple(unit for unit in units if unit.cells & inside),
                    tuple(cover for cover in covers if cover.cells & covered),
                )
                step = Step(technique, position, enclosure, eliminate=covered & possible & ~inside)
                effort = size, units[0].kind is not Kind.REGION, inside.bit_count()
                found.append((effort, step))
    yield from (step for _, step in sorted(found, key=lambda entry: entry[0]))
