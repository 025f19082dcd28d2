"""Rungs 3 and 4: finding k units whose free cells lie within k units of another kind.

Trying every subset would be exponential. Instead each unit is paired with a cover of its own.
A group must use its members' own covers, so a cell that spills into a further cover pulls that
cover's partner into the group, and the smallest group around any unit simply unrolls.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from kuleyildiz.stars.board import CellSet


class Partition(NamedTuple):
    """All the units of one kind."""

    parts: Sequence[CellSet]
    number_of: Sequence[int]
    """For each cell, the part that holds it."""


Group: TypeAlias = tuple[int, CellSet, CellSet]
"""How many units, their free cells, and all the cells of their covers."""


def confined_pairs(units: Partition, covers: Partition, free: CellSet) -> list[Group]:
    """Rung 3 by a short cut, for when rung 1 is used up: two units that span the same covers."""
    parts, number_of = covers
    spanning: dict[CellSet, CellSet] = {}
    groups = []
    for unit in units.parts:
        cells = unit & free
        covered = parts[number_of[cells.bit_length() - 1]]
        if spill := cells & ~covered:
            covered |= parts[number_of[spill.bit_length() - 1]]
            if cells & covered == cells:
                inside = spanning.setdefault(covered, cells) | cells
                if inside != cells and covered & free != inside:
                    groups.append((2, inside, covered))
    return groups


def confined_groups(units: Partition, covers: Partition, free: CellSet) -> list[Group]:
    """The smallest group around each unit, if it rules out a cell.

    If the units cannot each have a cover there is no solution, and one group rules out everything.
    """
    partners = _pair_off(units, covers, free)
    if not all(partners):
        return [(0, 0, free)]
    parts, number_of = covers
    groups = []
    for inside, covered in zip(partners, parts, strict=True):
        count = 1
        while spill := inside & ~covered:
            cover = number_of[spill.bit_length() - 1]
            covered |= parts[cover]
            inside |= partners[cover]
            count += 1
        if covered & free != inside:
            groups.append((count, inside, covered))
    return groups


def _pair_off(units: Partition, covers: Partition, free: CellSet) -> list[CellSet]:
    """For each cover, the free cells of a unit that reaches into it, using no unit twice."""
    parts, number_of = covers
    partners = [0] * len(parts)
    vacant = untried = free

    def seat(cells: CellSet) -> bool:
        nonlocal vacant, untried
        if room := cells & vacant:
            cover = number_of[room.bit_length() - 1]
            vacant &= ~parts[cover]
            partners[cover] = cells
            return True
        while taken := cells & untried:
            cover = number_of[taken.bit_length() - 1]
            untried &= ~parts[cover]
            if seat(partners[cover]):
                partners[cover] = cells
                return True
        return False

    for unit in units.parts:
        untried = free
        if not seat(unit & free):
            break
    return partners
