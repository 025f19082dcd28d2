"""Hanoi's rules and shortest ways, written apart from the engine. Rods count from 1."""

from collections import deque
from itertools import permutations

ROUTES = {
    "classic": list(permutations((1, 2, 3), 2)),
    "scrambled": list(permutations((1, 2, 3), 2)),
    "four": list(permutations((1, 2, 3, 4), 2)),
    "cyclic": [(1, 2), (2, 3), (3, 1)],
    "adjacent": [(1, 2), (2, 1), (2, 3), (3, 2)],
}


def after_move(position, source, target):
    """A position is the rod of each disk, smallest first, as digits. None for an illegal move."""
    disk, below = position.find(str(source)), position.find(str(target))
    if disk < 0 or 0 <= below <= disk:
        return None
    return f"{position[:disk]}{target}{position[disk + 1 :]}"


def shortest_moves(position, variant="classic", goal=None):
    """Pairs of rods, by breadth-first search."""
    goal = goal or str(max(map(max, ROUTES[variant]))) * len(position)
    ways, queue = {position: []}, deque([position])
    while goal not in ways:
        here = queue.popleft()
        for move in ROUTES[variant]:
            there = after_move(here, *move)
            if there and there not in ways:
                ways[there] = [*ways[here], move]
                queue.append(there)
    return ways[goal]
