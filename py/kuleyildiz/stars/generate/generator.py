"""New boards: sketch one, then carve it until the ladder solves it at the right level.

What the ladder solves has only one solution, so solutions are never counted.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, CellSet, Grid, grid
from kuleyildiz.stars.figures import Figure
from kuleyildiz.stars.generate.carving import carve
from kuleyildiz.stars.generate.cost import Goal
from kuleyildiz.stars.generate.partition import Partition
from kuleyildiz.stars.generate.shapes import SizeLimits, choose_limits, limits_around_figure
from kuleyildiz.stars.generate.sketch import sketch_regions
from kuleyildiz.stars.generate.solution import scatter_stars
from kuleyildiz.stars.generate.stable_random import StableRandom
from kuleyildiz.stars.ladder.sieve import LAST_CELLS, Sieve
from kuleyildiz.stars.parameters import TOP_RUNG, Level, Parameters
from kuleyildiz.stars.puzzle import Puzzle

_DrawFixed: TypeAlias = Callable[[], Sequence[CellSet]]
"""Gives the regions that the next partition must have as they are."""

_TOP_RUNG = {Level.BEGINNER: LAST_CELLS, **TOP_RUNG}

_TWO_STALLS_CHANCE = {6: 0.8, 7: 0.7, 8: 0.35, 9: 0.9, 10: 0.9, 11: 0.9, 12: 0.9}
"""By size, the chance that one more partition of a one-star Zor or Uzman board has to stall twice.
After that any partition of the level will do. On 8×8 a higher chance would take too long."""


def generate(parameters: Parameters, seed: int) -> Work[Puzzle]:
    """A board of exactly these parameters. The same arguments give the same board everywhere."""
    size, level, per_unit = parameters
    if not parameters.is_offered:
        raise ValueError(f"{per_unit}-star {level.value} boards are not offered at {size}×{size}")
    random = _random_for(level, seed)
    # Drawn once: drawn for each partition, whatever is easiest to reach would win.
    limits = choose_limits(parameters, random)
    return _first_good_partition(parameters, limits, lambda: (), random)


def generate_with_figure(figure: Figure, level: Level, seed: int) -> Work[Puzzle]:
    """A picture board: as `generate`, but only the regions around the figure are carved."""
    if level not in figure.levels:
        raise ValueError(f"{figure.id} is not offered at the level {level.value}")
    parameters, random = Parameters(figure.size, level), _random_for(level, seed)
    placements = [tuple(placement.values()) for placement in figure.placements()]
    limits = limits_around_figure(figure, level)
    return _first_good_partition(parameters, limits, lambda: random.choice(placements), random)


def _random_for(level: Level, seed: int) -> StableRandom:
    # With the same random numbers, the levels of one seed would all share their stars.
    return StableRandom(seed * 16 + _TOP_RUNG[level])


def _first_good_partition(
    parameters: Parameters, limits: SizeLimits, draw_fixed: _DrawFixed, random: StableRandom
) -> Work[Puzzle]:
    size, level, per_unit = parameters
    top_rung = _TOP_RUNG[level]
    stalls_twice = per_unit == 1 and top_rung > 2
    while True:
        stalls_twice = stalls_twice and random.fraction() < _TWO_STALLS_CHANCE[size]
        partition = yield from _new_partition(grid(size), per_unit, limits, draw_fixed, random)
        if not (yield from carve(partition, Goal(top_rung, stalls_twice), random)):
            continue
        # A figure's region of one cell, such as an eye, can make a Kolay board too easy.
        if level is Level.EASY and per_unit == 1 and (yield from _needs_only_last_cells(partition)):
            continue
        return Puzzle(Board(partition.sieve.region_of, per_unit), partition.stars, level)


def _new_partition(
    grid: Grid, per_unit: int, limits: SizeLimits, draw_fixed: _DrawFixed, random: StableRandom
) -> Work[Partition]:
    while True:
        fixed = draw_fixed()
        stars = scatter_stars(grid, per_unit, fixed, random)
        yield
        if stars and (region_of := sketch_regions(grid, stars, fixed, limits, random)):
            return Partition(Sieve(grid, region_of, per_unit), stars, len(fixed), limits, random)


def _needs_only_last_cells(partition: Partition) -> Work[bool]:
    sieve = partition.sieve
    return (yield from sieve.sift(sieve.grid.everything, LAST_CELLS)) == partition.stars
