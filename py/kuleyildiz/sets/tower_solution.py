"""The shortest solution of a set's tower, for its answer page and for the wall."""

from functools import lru_cache

from kuleyildiz.hanoi.rules import RULES, Move
from kuleyildiz.hanoi.solver import best_move
from kuleyildiz.sets.puzzle_set import MOST_ITEMS, Tower


@lru_cache(maxsize=MOST_ITEMS)
def shortest_moves(tower: Tower) -> tuple[Move, ...]:
    rules, position, moves = RULES[tower.variant], tower.start, []
    while not rules.is_won(position):
        moves.append(best_move(rules, position))
        position = rules.apply(position, moves[-1])
    return tuple(moves)
