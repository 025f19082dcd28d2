"""Ghost disks: outlines among the real ones, each in the very place that its disk will take."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from kuleyildiz.hanoi.rules import Disk, Move, Position, Rod, level_on
from kuleyildiz.hanoi.solver import Advice, Errand


class Ghost(NamedTuple):
    """One outline. Its level counts from 0, on the base."""

    disk: Disk
    rod: Rod
    level: int
    kind: Literal["now", "later", "blocked", "goal", "refused"]
    """`blocked` is `later` with a smaller disk or ghost in its place, which has to leave first."""


def errand_ghosts(position: Position, errands: Sequence[Errand], *, now: bool) -> list[Ghost]:
    """`now` says that the last errand is the next move."""
    taken = [(rod, level_on(position, disk, rod)) for disk, rod in enumerate(position)]
    ghosts: list[Ghost] = []
    for disk, rod in reversed(errands):
        place = rod, level_on(position, disk, rod)
        if now and not ghosts:
            ghosts.append(Ghost(disk, *place, "now"))
        else:
            ghosts.append(Ghost(disk, *place, "blocked" if place in taken else "later"))
        taken.append(place)
    return ghosts[::-1]


def advice_ghosts(position: Position, advice: Advice) -> list[Ghost]:
    return errand_ghosts(position, advice.told, now=True)


def move_ghost(position: Position, move: Move) -> Ghost:
    """On top of the target rod, and crossed out if the disk under it is smaller."""
    disk = position.index(move.source)
    kind: Literal["refused", "now"] = "refused" if move.target in position[:disk] else "now"
    return Ghost(disk, move.target, position.count(move.target), kind)


def goal_ghosts(position: Position, goal: Position) -> list[Ghost]:
    """Each rod's goal from the base up, as far as the first place that a wrong disk has taken.

    A ghost above that place would seem to lie on a disk that is too small for it.
    """
    disk_at = {(rod, level_on(position, disk, rod)): disk for disk, rod in enumerate(position)}
    ghosts, blocked = [], set()
    for disk, rod in reversed(list(enumerate(goal))):
        if rod not in blocked:
            level = level_on(goal, disk, rod)
            lying = disk_at.get((rod, level), disk)
            if lying <= disk:
                ghosts.append(Ghost(disk, rod, level, "goal" if lying == disk else "blocked"))
            if lying != disk:
                blocked.add(rod)
    return ghosts[::-1]
