"""How far a partition is from being a board of its level. A finished board costs nothing."""

from itertools import combinations
from math import isqrt
from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.ladder.groups import confined_groups
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.sieve import LAST_CELLS, Sieve

_RUNGS_WATCHED = {LAST_CELLS: (LAST_CELLS,), 1: (1,), 2: (1, 2), 3: (2, 3), 4: (2, 3, 4)}
"""By the top rung. A partition that needs rung 3 is halfway to needing rung 4, so it costs less."""

_LEAST_GAIN = 4
"""The cells that must stay in doubt without a hard deduction, for it to be worth the name."""

_SHORTFALL_COST = 10
"""For each cell fewer than that."""


class Goal(NamedTuple):
    """What a solver has to meet on the way through a board."""

    top_rung: int
    stalls_twice: bool
    """Rungs 1 and 2 stall, and stall again after all the groups that show at that point."""


class Cost(NamedTuple):
    """What is still wrong with a partition."""

    total: int
    doubts: CellSet
    """The cells without a star that the ladder cannot rule out."""


def cost_of(sieve: Sieve, stars: CellSet, goal: Goal, limit: float) -> Work[Cost]:
    """The cost, or as much of it as shows that it is over `limit`."""
    *stalls, left = yield from _stalls(sieve, stars, goal.top_rung)
    doubts = left ^ stars
    # By the square root, a region's last doubts weigh most: clearing them brings a star.
    total = sum([isqrt(100 * (region & doubts).bit_count()) for region in sieve.regions])
    for stall in stalls:
        total += _shortfall(stall, left)
    if goal.stalls_twice and total <= limit:
        second = left if stalls[0] == left else (yield from past_groups(sieve, stalls[0]))
        total += _shortfall(second, left)
    return Cost(total, doubts)


def _stalls(sieve: Sieve, stars: CellSet, top_rung: int) -> Work[list[CellSet]]:
    """The cells that are left as each rung is used up."""
    known = Candidates(sieve.grid.everything)
    stalls = []
    for rung in _RUNGS_WATCHED[top_rung]:
        if known.possible != stars:
            known = yield from sieve.narrow(known, rung)
        stalls.append(known.possible)
    return stalls


def past_groups(sieve: Sieve, free: CellSet) -> Work[CellSet]:
    """What is left of a one-star board after every group that shows now, then rungs 1 and 2."""
    left = free
    for units, covers in combinations(sieve.partitions, 2):
        for _, inside, covered in confined_groups(units, covers, free):
            left &= inside | ~covered
    return sieve.sift(left, 2, free ^ left)


def _shortfall(stall: CellSet, left: CellSet) -> int:
    """The cost of clearing too little between a stall and the end."""
    return _SHORTFALL_COST * max(0, _LEAST_GAIN - (stall & ~left).bit_count())
