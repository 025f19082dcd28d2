"""The shortest way to the goal from any position."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from kuleyildiz.hanoi.rules import CLASSIC, Disk, Move, Position, Rod, Rules


class Errand(NamedTuple):
    """A disk has to go to a rod."""

    disk: Disk
    rod: Rod


class Reason(Enum):
    """What the next move does for the largest disk that is not home."""

    CLEAR = auto()
    """It is that disk's own move."""
    MAKES_WAY = auto()
    """It takes a disk out of that one's way."""
    PREPARES = auto()
    """It is the first move towards taking another disk out of the way."""
    STOPS_OVER = auto()
    """The disk in the way needs two moves to leave it, and this is the first."""
    SORTS = auto()
    """On four rods: it only puts the smaller disks in better order."""


class Advice(NamedTuple):
    """The next move, and the recursion behind it."""

    move: Move
    chain: tuple[Errand, ...]
    """From the largest disk that is not home down to the move. Each waits for the one after it."""
    reason: Reason

    @property
    def disk(self) -> Disk:
        return self.chain[-1].disk

    @property
    def told(self) -> tuple[Errand, ...]:
        """What a hint names and draws: the waiting disk, the one in its way, and the move."""
        return self.chain[:2] + self.chain[2:][-1:]


def distance(rules: Rules, position: Position) -> int:
    """The fewest moves that finish the game."""
    if rules == CLASSIC:
        return _classic_distance(position)
    bit = 1 << sum(rod * rules.rods**disk for disk, rod in enumerate(position))
    return next(moves for moves, ring in enumerate(_rings(rules, len(position))) if ring & bit)


def best_move(rules: Rules, position: Position) -> Move:
    legal = [move for move in rules.routes if rules.allows(position, move)]
    # Of equally good moves, the larger disk's: a disk whose way is clear is never said to wait.
    legal.sort(key=lambda move: -position.index(move.source))
    return min(legal, key=lambda move: distance(rules, rules.apply(position, move)))


def advise(rules: Rules, position: Position) -> Advice:
    waiting = max(disk for disk, rod in enumerate(position) if rod != rules.goal)
    first = Errand(waiting, _next_stop(rules, position[waiting], rules.goal))
    if rules.rods == 3:
        return make_way(rules, position, first)
    # With two spare rods no disk is forced anywhere, so there are no links in between.
    move = best_move(rules, position)
    last = Errand(position.index(move.source), move.target)
    if last.disk == waiting:
        return Advice(move, (last,), Reason.CLEAR)
    way = position[waiting], rules.goal
    makes_way = move.source in way and move.target not in way
    return Advice(move, (first, last), Reason.MAKES_WAY if makes_way else Reason.SORTS)


def make_way(rules: Rules, position: Position, errand: Errand) -> Advice:
    """On three rods a disk can move only when all the smaller ones lie on the spare rod."""
    chain = [errand]
    while True:
        disk, rod = chain[-1]
        move = Move(position[disk], _next_stop(rules, position[disk], rod))
        if move.target != rod:
            chain.append(Errand(disk, move.target))
        spare = spare_rod(*move)
        in_the_way = [smaller for smaller in range(disk) if position[smaller] != spare]
        if not in_the_way:
            return Advice(move, tuple(chain), _reason(chain))
        chain.append(Errand(in_the_way[-1], spare))


def _reason(chain: list[Errand]) -> Reason:
    if len(chain) < 3:
        return Reason.CLEAR if len(chain) == 1 else Reason.MAKES_WAY
    return Reason.STOPS_OVER if chain[1].disk == chain[-1].disk else Reason.PREPARES


def _next_stop(rules: Rules, source: Rod, target: Rod) -> Rod:
    return target if Move(source, target) in rules.routes else spare_rod(source, target)


def spare_rod(one: Rod, other: Rod) -> Rod:
    """The third of three rods."""
    return 3 - one - other


def _classic_distance(position: Position) -> int:
    moves, target = 0, CLASSIC.goal
    for disk in reversed(range(len(position))):
        if position[disk] != target:
            # One move for this disk, then 2^disk - 1 to bring the pile from the spare rod.
            moves += 1 << disk
            target = spare_rod(position[disk], target)
    return moves


@cache
def _rings(rules: Rules, disks: int) -> list[int]:
    """For each distance from the goal, the set of positions that lie there.

    A set has one bit for each position, read as a number in base `rods`. Moving a disk adds
    the same amount to every position, so one shift moves it in all of them at once.
    """
    steps = [
        (_arrivals(rules.rods, disks, disk, move), (move.target - move.source) * rules.rods**disk)
        for disk in range(disks)
        for move in rules.routes
    ]
    rings = []
    ring = seen = 1 << (rules.rods**disks - 1)
    while ring:
        rings.append(ring)
        before = 0
        for arrivals, added in steps:
            if arrived := ring & arrivals:
                before |= arrived >> added if added > 0 else arrived << -added
        ring = before & ~seen
        seen |= ring
    return rings


def _arrivals(rods: int, disks: int, disk: Disk, move: Move) -> int:
    """The set of positions in which this disk can just have made this move."""
    positions = 1
    for other in range(disks):
        if other < disk:
            places = [rod for rod in range(rods) if rod not in move]
        else:
            places = [move.target] if other == disk else list(range(rods))
        positions = sum(positions << rod * rods**other for rod in places)
    return positions
