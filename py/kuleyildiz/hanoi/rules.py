"""One rules model for every variant: how many rods, and between which a disk may travel."""

from enum import Enum
from itertools import permutations
from typing import NamedTuple, TypeAlias

from kuleyildiz.core.refusal import RefusalError

Rod: TypeAlias = int
"""From 0, on the left."""

Disk: TypeAlias = int
"""From 0, the smallest."""

Position: TypeAlias = tuple[Rod, ...]
"""The rod of each disk. Disks lie in order of size, so every such tuple is legal."""


class Move(NamedTuple):
    """The top disk of one rod goes to another."""

    source: Rod
    target: Rod


class Illegal(Enum):
    """Why a move is refused."""

    EMPTY_ROD = "hanoi.empty_rod"
    LARGER_ON_SMALLER = "hanoi.larger_on_smaller"
    NO_ROUTE = "hanoi.no_route"
    AGAINST_THE_CYCLE = "hanoi.against_the_cycle"
    NOT_A_NEIGHBOUR = "hanoi.not_a_neighbour"


class Variant(Enum):
    """The games that can be chosen."""

    CLASSIC = "classic"
    SCRAMBLED = "scrambled"
    FOUR = "four"
    CYCLIC = "cyclic"
    ADJACENT = "adjacent"


def top_disk(position: Position, rod: Rod) -> Disk | None:
    return position.index(rod) if rod in position else None


def level_on(position: Position, disk: Disk, rod: Rod) -> int:
    """How many disks lie under this one on that rod, or will once the smaller ones have left."""
    return position[disk + 1 :].count(rod)


class Rules(NamedTuple):
    """How many rods there are, and which moves between them are allowed."""

    rods: int
    routes: tuple[Move, ...]
    disk_counts: range
    off_route: Illegal = Illegal.NO_ROUTE

    @property
    def goal(self) -> Rod:
        return self.rods - 1

    def is_won(self, position: Position) -> bool:
        return position.count(self.goal) == len(position)

    def apply(self, position: Position, move: Move) -> Position:
        disk, below = top_disk(position, move.source), top_disk(position, move.target)
        if disk is None:
            raise RefusalError(Illegal.EMPTY_ROD)
        if move not in self.routes:
            raise RefusalError(self.off_route)
        if below is not None and below < disk:
            raise RefusalError(Illegal.LARGER_ON_SMALLER, disk=disk + 1, below=below + 1)
        return (*position[:disk], move.target, *position[disk + 1 :])

    def allows(self, position: Position, move: Move) -> bool:
        try:
            self.apply(position, move)
        except RefusalError:
            return False
        return True


def _every_route(rods: int) -> tuple[Move, ...]:
    return tuple(Move(*pair) for pair in permutations(range(rods), 2))


CLASSIC = Rules(3, _every_route(3), range(3, 9))

RULES = {
    Variant.CLASSIC: CLASSIC,
    Variant.SCRAMBLED: CLASSIC,
    Variant.FOUR: Rules(4, _every_route(4), range(3, 9)),
    Variant.CYCLIC: Rules(
        3, (Move(0, 1), Move(1, 2), Move(2, 0)), range(3, 6), Illegal.AGAINST_THE_CYCLE
    ),
    Variant.ADJACENT: Rules(
        3, (Move(0, 1), Move(1, 2), Move(2, 1), Move(1, 0)), range(3, 6), Illegal.NOT_A_NEIGHBOUR
    ),
}
