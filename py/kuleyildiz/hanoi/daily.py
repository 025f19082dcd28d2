"""The tower of the day: the same for everyone, of another sort each day, and soon done."""

from datetime import date
from itertools import product

from kuleyildiz.hanoi.rules import Position, Variant
from kuleyildiz.hanoi.start import is_start

_TWO_WEEKS = (
    (Variant.SCRAMBLED, 3),
    (Variant.FOUR, 4),
    (Variant.SCRAMBLED, 4),
    (Variant.CYCLIC, 3),
    (Variant.SCRAMBLED, 4),
    (Variant.FOUR, 6),
    (Variant.SCRAMBLED, 5),
    (Variant.CLASSIC, 4),
    (Variant.SCRAMBLED, 4),
    (Variant.FOUR, 5),
    (Variant.SCRAMBLED, 4),
    (Variant.ADJACENT, 3),
    (Variant.SCRAMBLED, 4),
    (Variant.SCRAMBLED, 5),
)
"""From a Monday. None takes more than 31 moves. Most are scrambled, since those always differ."""
_STARTS_APART = 101
"""A prime, so that every start gets its turn, and large, so that one is unlike the next."""


def daily_sort(day: date) -> tuple[Variant, int]:
    """The variant and the number of disks."""
    return _TWO_WEEKS[(day - date.min).days % len(_TWO_WEEKS)]


def daily_tower(day: date) -> tuple[Variant, Position]:
    """A scrambled start comes again only after all the others of its size."""
    variant, disks = sort = daily_sort(day)
    starts = [start for start in product(range(3), repeat=disks) if is_start(variant, start)]
    rounds, days = divmod((day - date.min).days, len(_TWO_WEEKS))
    turn = rounds * _TWO_WEEKS.count(sort) + _TWO_WEEKS[:days].count(sort)
    return variant, starts[turn * _STARTS_APART % len(starts)]
