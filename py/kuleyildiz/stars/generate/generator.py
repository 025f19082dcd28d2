"""New boards: sketch one, then carve it until the ladder solves it at the right level.

What the ladder solves has only one solution, so solutions are never counted.
"""

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, Grid, grid
from kuleyildiz.stars.generate.carving import carve
from kuleyildiz.stars.generate.cost import Goal
from kuleyildiz.stars.generate.partition import Partition
from kuleyildiz.stars.generate.shapes import SizeLimits, choose_limits
from kuleyildiz.stars.generate.sketch import sketch_regions
from kuleyildiz.stars.generate.solution import scatter_stars
from kuleyildiz.stars.generate.stable_random import StableRandom
from kuleyildiz.stars.ladder.sieve import LAST_CELLS, Sieve
from kuleyildiz.stars.parameters import TOP_RUNG, Level, Parameters
from kuleyildiz.stars.puzzle import Puzzle

_TOP_RUNG = {Level.BEGINNER: LAST_CELLS, **TOP_RUNG}

_TWO_STALLS_CHANCE = {6: 0.8, 7: 0.7, 8: 0.35, 9: 0.9, 10: 0.9, 11: 0.9, 12: 0.9}
"""By size, the chance that one more partition of a one-star Zor or Uzman board has to stall twice.
After that any partition of the level will do. On 8×8 a higher chance would take too long."""


def generate(parameters: Parameters, seed: int) -> Work[Puzzle]:
    """A board of exactly these parameters. The same arguments give the same board everywhere."""
    size, level, per_unit = parameters
    if not parameters.is_offered:
        raise ValueError(f"{per_unit}-star {level.value} boards are not offered at {size}×{size}")
    # With the same random numbers, the levels of one seed would all share their stars.
    return _first_good_draft(parameters, StableRandom(seed * 16 + _TOP_RUNG[level]))


def _first_good_draft(parameters: Parameters, random: StableRandom) -> Work[Puzzle]:
    size, level, per_unit = parameters
    # Drawn once: drawn for each partition, whatever is easiest to reach would win.
    limits = choose_limits(parameters, random)
    top_rung = _TOP_RUNG[level]
    stalls_twice = per_unit == 1 and top_rung > 2
    while True:
        stalls_twice = stalls_twice and random.fraction() < _TWO_STALLS_CHANCE[size]
        partition = yield from _new_draft(grid(size), per_unit, limits, random)
        if (yield from carve(partition, Goal(top_rung, stalls_twice), random)):
            return Puzzle(Board(partition.sieve.region_of, per_unit), partition.stars, level)


def _new_draft(
    grid: Grid, per_unit: int, limits: SizeLimits, random: StableRandom
) -> Work[Partition]:
    while True:
        stars = scatter_stars(grid, per_unit, random)
        yield
        if stars and (region_of := sketch_regions(grid, stars, limits, random)):
            return Partition(Sieve(grid, region_of, per_unit), stars, limits, random)
