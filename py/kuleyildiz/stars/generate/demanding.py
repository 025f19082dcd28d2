"""Two-star boards that are chosen for the way through them, and not only for their level.

Few generated boards need their level's technique more than once. So each is the first of a line
of candidates, one border move apart, in which no candidate is worse than the one before.
"""

from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, Unit
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.generate.partition import Move, Partition
from kuleyildiz.stars.generate.shapes import choose_limits
from kuleyildiz.stars.generate.stable_random import StableRandom
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.sieve import Sieve
from kuleyildiz.stars.ladder.solver import easiest_step, steps_up_to
from kuleyildiz.stars.ladder.steps import collect
from kuleyildiz.stars.parameters import TOP_RUNG, Parameters
from kuleyildiz.stars.puzzle import Puzzle

PLACES = 3
"""The level's technique is needed at so many places: different lines, or regions."""

_PATIENCE = 80
"""Draws of a move without a better candidate, before a line is given up."""
_GROWING_CHANCE = 0.7
"""Growing a small region tends to make a board harder. The other moves keep the shapes varied."""
_SEEDS = 2**40


class _Merit(NamedTuple):
    """How near a candidate is to being chosen. Larger is better."""

    points: int
    """Two for each place up to `PLACES`, and one if the opening steps give only dots."""
    free_at_first_place: int
    """The sooner the easier techniques stall, the more of the board is left to stall again."""

    @property
    def is_enough(self) -> bool:
        return self.points > 2 * PLACES


_UNSOLVED = _Merit(-1, 0)


def generate_demanding(parameters: Parameters, seed: int) -> Work[Puzzle]:
    """It counts candidates and never time, so the same arguments give the same board everywhere."""
    random = StableRandom(seed)
    while True:
        start = yield from generate(parameters, int(random.fraction() * _SEEDS))
        if chosen := (yield from _improve(start, parameters, random)):
            return chosen


def _improve(best: Puzzle, parameters: Parameters, random: StableRandom) -> Work[Puzzle | None]:
    grid, per_unit, rung = best.board.grid, parameters.stars_per_unit, TOP_RUNG[parameters.level]
    sieve = Sieve(grid, list(best.board.region_of), per_unit)
    partition = Partition(sieve, best.solution, 0, choose_limits(parameters, random), random)
    merit, idle = (yield from _merit(best, rung)), 0
    while not merit.is_enough:
        if (idle := idle + 1) > _PATIENCE:
            return None
        if not (move := _draw_move(partition, random)):
            continue
        partition.make(move)
        # The sieve turns most candidates down, and is much quicker than solving step by step.
        if (yield from sieve.sift(grid.everything, rung)) == best.solution:
            candidate = best._replace(board=Board(sieve.region_of, per_unit))
            if (found := (yield from _merit(candidate, rung))) >= merit:
                best, merit, idle = candidate, found, 0 if found > merit else idle
                continue
        partition.make(move.reversed())
    return best


def _draw_move(partition: Partition, random: StableRandom) -> Move | None:
    if random.fraction() < _GROWING_CHANCE:
        return partition.growing_move(doubts=0)
    return partition.easing_move(partition.sieve.grid.everything ^ partition.stars, tunnel=False)


def _merit(puzzle: Puzzle, rung: int) -> Work[_Merit]:
    """Along the path that hints take, on which a rung is used only when all lower ones stall."""
    position = Position.of(puzzle.board)
    opening = yield from collect(steps_up_to(position, top_rung=1))
    gives_no_star = bool(opening) and not any(step.place for step in opening)
    free_by_place: dict[tuple[Unit, ...], int] = {}
    while position.stars != puzzle.solution:
        if not (step := (yield from easiest_step(position, rung))):
            return _UNSOLVED
        if step.rung == rung:
            free_by_place.setdefault(step.evidence.units, position.free.bit_count())
        position = step.result
        yield
    points = 2 * min(len(free_by_place), PLACES) + gives_no_star
    return _Merit(points, max(free_by_place.values(), default=0))
