"""Moves the borders of a partition until it costs nothing: threshold accepting with a tabu list."""

from collections.abc import Iterator
from math import inf

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.generate.cost import Goal, cost_of
from kuleyildiz.stars.generate.partition import Move, Partition
from kuleyildiz.stars.generate.stable_random import StableRandom

_PATIENCE = 10
"""Moves without a new best, for each row of the board, before a partition is given up."""

_PATIENCE_WITH_FIGURE = 3
"""Around a figure most sets of stars lead nowhere, so it pays to try many."""

_SETBACK = 25
"""A move may raise the cost by up to this much."""

_PLAIN_DRAWS, _TUNNEL_DRAWS, _GROWING_DRAWS = 4, 11, 30


def carve(partition: Partition, goal: Goal, random: StableRandom) -> Work[bool]:
    """False if the partition stops improving first."""
    if partition.fixed_cells and not (yield from _can_settle_figure(partition, goal)):
        return False
    patience = _PATIENCE_WITH_FIGURE if partition.fixed_cells else _PATIENCE
    cost = yield from cost_of(partition.sieve, partition.stars, goal, inf)
    best, idle = cost.total, 0
    tried: set[Move] = set()
    while cost.total:
        move = _next_move(partition, cost.doubts, tried)
        if not move or idle > patience * partition.sieve.grid.size:
            return False
        # At a dead end a move is made whatever it breaks: mending that is often easy.
        is_dead_end = move in tried
        limit = inf if is_dead_end else cost.total + _SETBACK * random.fraction()
        tried.add(move)
        idle += 1
        partition.make(move)
        after = yield from cost_of(partition.sieve, partition.stars, goal, limit)
        if after.total > limit:
            partition.make(move.reversed())
            continue
        cost = after
        if is_dead_end or cost.total < best:
            tried = {move.reversed()}
        if cost.total < best:
            best, idle = cost.total, 0
    return True


def _can_settle_figure(partition: Partition, goal: Goal) -> Work[bool]:
    """Whether the figure's stars follow once all the others are known. If not, no move helps."""
    left = yield from partition.sieve.sift(partition.fixed_cells | partition.stars, goal.top_rung)
    return left == partition.stars


def _next_move(partition: Partition, doubts: CellSet, tried: set[Move]) -> Move | None:
    """A new easing move, else one that was tried before, else a new growing move."""
    repeated = None
    for move in _easing_moves(partition, doubts):
        if move not in tried:
            return move
        repeated = move
    growing = (partition.growing_move(doubts) for _ in range(_GROWING_DRAWS))
    return repeated or next((move for move in growing if move and move not in tried), None)


def _easing_moves(partition: Partition, doubts: CellSet) -> Iterator[Move]:
    """Tunnels come last, since they make regions ragged."""
    for draw in range(_PLAIN_DRAWS + _TUNNEL_DRAWS if doubts else 0):
        if move := partition.easing_move(doubts, tunnel=draw >= _PLAIN_DRAWS):
            yield move
