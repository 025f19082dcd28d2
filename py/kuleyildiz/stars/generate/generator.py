"""New boards: sketch one, then carve it until the ladder solves it at the right level.

What the ladder solves has only one solution, so solutions are never counted.
"""

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, grid
from kuleyildiz.stars.generate.carving import carve
from kuleyildiz.stars.generate.cost import Goal
from kuleyildiz.stars.generate.draft import Draft
from kuleyildiz.stars.generate.shapes import choose_limits
from kuleyildiz.stars.generate.sketch import sketch_regions
from kuleyildiz.stars.generate.solution import scatter_stars
from kuleyildiz.stars.generate.stable_random import StableRandom
from kuleyildiz.stars.ladder.sieve import Sieve
from kuleyildiz.stars.parameters import TOP_RUNG, Parameters
from kuleyildiz.stars.puzzle import Puzzle

_TWO_STALLS_CHANCE = {6: 0.3, 7: 0.3, 8: 0.2, 9: 0.75, 10: 0.75, 11: 0.75, 12: 0.75}
"""By size, the share of one-star Zor and Uzman boards that are made to stall twice. A small board
has little room for that, and the search takes long."""


def generate(parameters: Parameters, seed: int) -> Work[Puzzle]:
    """A board of exactly these parameters. The same arguments give the same board everywhere."""
    size, level, per_unit = parameters
    if not parameters.is_offered:
        raise ValueError(f"{per_unit}-star {level.value} boards are not offered at {size}×{size}")
    # With the same random numbers, the levels of one seed would all share their stars.
    return _first_good_draft(parameters, StableRandom(seed * 16 + TOP_RUNG[level]))


def _first_good_draft(parameters: Parameters, random: StableRandom) -> Work[Puzzle]:
    size, level, per_unit = parameters
    # Drawn once: drawn for each draft, whatever is easiest to reach would win.
    limits, goal = choose_limits(parameters, random), _choose_goal(parameters, random)
    while True:
        stars = scatter_stars(grid(size), per_unit, random)
        region_of = sketch_regions(grid(size), stars, limits, random) if stars else None
        yield
        if region_of:
            sieve = Sieve(grid(size), region_of, per_unit)
            if (yield from carve(Draft(sieve, stars, limits, random), goal, random)):
                return Puzzle(Board(sieve.region_of, per_unit), stars, level)


def _choose_goal(parameters: Parameters, random: StableRandom) -> Goal:
    size, level, per_unit = parameters
    top_rung = TOP_RUNG[level]
    has_groups = per_unit == 1 and top_rung > 2
    return Goal(top_rung, has_groups and random.fraction() < _TWO_STALLS_CHANCE[size])
