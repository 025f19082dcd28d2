"""Finds Hall sets: n units whose free cells lie within n units of another kind.

Trying every subset would be exponential. Instead each unit is matched with a cover of its own.
A group must use its members' own covers, so a cell that spills into a further cover pulls that
cover's partner into the group, and the smallest group around any unit simply unrolls.
"""

from typing import TypeAlias

from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.ladder.matching import UnitsOfKind, match_covers

Group: TypeAlias = tuple[int, CellSet, CellSet]
"""How many units, their free cells, and all the cells of their covers."""


def confined_pairs(units: UnitsOfKind, covers: UnitsOfKind, free: CellSet) -> list[Group]:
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


def confined_groups(units: UnitsOfKind, covers: UnitsOfKind, free: CellSet) -> list[Group]:
    """The smallest group around each unit, if it rules out a cell.

    If the units cannot each have a cover there is no solution, and one group rules out everything.
    """
    partners = match_covers(units, covers, free)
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
