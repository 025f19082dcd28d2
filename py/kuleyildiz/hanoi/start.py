"""Where the disks lie when a game begins."""

from random import Random

from kuleyildiz.hanoi.rules import CLASSIC, RULES, Position, Variant
from kuleyildiz.hanoi.solver import distance


def disk_counts_in_sets(variant: Variant) -> range:
    """A teacher may begin with one disk. A game of one's own has three or more."""
    counts = RULES[variant].disk_counts
    return range(1, counts.stop) if variant is Variant.CLASSIC else counts


def is_start(variant: Variant, position: Position) -> bool:
    if len(position) not in disk_counts_in_sets(variant):
        return False
    rods = set(position)
    if variant is not Variant.SCRAMBLED:
        return rods == {0}
    far_enough = 3 * distance(CLASSIC, position) >= 2 * (2 ** len(position) - 1)
    return len(rods) > 1 and rods <= {0, 1, 2} and far_enough


def new_start(variant: Variant, disks: int, random: Random) -> Position:
    position = (0,) * disks
    while variant is Variant.SCRAMBLED and not is_start(variant, position):
        position = tuple(random.choices(range(3), k=disks))
    return position


def write_rods(rods: tuple[int, ...]) -> str:
    """A position or a move as digits, with rods counted from 1."""
    return "".join(str(rod + 1) for rod in rods)


def read_rods(digits: str) -> tuple[int, ...]:
    return tuple("1234".index(digit) for digit in digits)
