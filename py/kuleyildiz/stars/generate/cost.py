"""How far a draft is from being a board of its level. A finished board costs nothing."""

from itertools import combinations
from math import isqrt
from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.ladder.groups import confined_groups
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.sieve import Sieve

_LEAST_GAIN = 4
"""The cells that must stay in doubt without a hard deduction, for it to be worth the name."""

_SHORTFALL_COST = 5
"""For each cell fewer than that."""


class Goal(NamedTuple):
    """What a solver has to meet on the way through a board."""

    top_rung: int
    stalls_twice: bool
    """Rungs 1 and 2 stall, and stall again after all the groups that show at that point."""


class Cost(NamedTuple):
    """What is still wrong with a draft."""

    total: int
    doubts: CellSet
    """The cells without a star that the ladder cannot rule out."""


def cost_of(sieve: Sieve, stars: CellSet, goal: Goal, limit: float) -> Work[Cost]:
    """The cost, or as much of it as shows that it is over `limit`."""
    everything = sieve.grid.everything
    if goal.top_rung == 1:
        return _cost_of_doubts(sieve, (yield from sieve.sift(everything, 1)) ^ stars)
    known = yield from sieve.narrow(Candidates(everything), goal.top_rung - 1)
    stall = left = known.possible
    if stall != stars:
        left = (yield from sieve.narrow(known, goal.top_rung)).possible
    total, doubts = _cost_of_doubts(sieve, left ^ stars)
    total += _shortfall(stall, left)
    if goal.stalls_twice and total <= limit:
        if goal.top_rung > 3:
            stall = yield from sieve.sift(everything, 2)
        if stall != left:
            stall = yield from past_groups(sieve, stall)
        total += _shortfall(stall, left)
    return Cost(total, doubts)


def past_groups(sieve: Sieve, free: CellSet) -> Work[CellSet]:
    """What is left of a one-star board after every group that shows now, then rungs 1 and 2."""
    left = free
    for units, covers in combinations(sieve.partitions, 2):
        for _, inside, covered in confined_groups(units, covers, free):
            left &= inside | ~covered
    return sieve.sift(left, 2)


def _cost_of_doubts(sieve: Sieve, doubts: CellSet) -> Cost:
    # By the square root, a region's last doubts weigh most: clearing them brings a star.
    costs = [isqrt(100 * (region & doubts).bit_count()) for region in sieve.regions]
    return Cost(sum(costs), doubts)


def _shortfall(stall: CellSet, left: CellSet) -> int:
    """The cost of clearing too little between a stall and the end."""
    return _SHORTFALL_COST * max(0, _LEAST_GAIN - (stall & ~left).bit_count())
