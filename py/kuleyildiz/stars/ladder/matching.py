"""Gives each unit a cover of its own: a bipartite matching, by Kuhn's augmenting paths."""

from collections.abc import Sequence
from typing import NamedTuple

from kuleyildiz.stars.board import CellSet


class UnitsOfKind(NamedTuple):
    """All the units of one kind."""

    parts: Sequence[CellSet]
    number_of: Sequence[int]
    """For each cell, the part that holds it."""


def match_covers(units: UnitsOfKind, covers: UnitsOfKind, free: CellSet) -> list[CellSet]:
    """For each cover, the free cells of a unit that reaches into it, using no unit twice.

    If there is no perfect matching, some cover is left with no cells.
    """
    parts, number_of = covers
    partners = [0] * len(parts)
    unmatched = unvisited = free

    def augment(cells: CellSet) -> bool:
        nonlocal unmatched, unvisited
        if reached := cells & unmatched:
            cover = number_of[reached.bit_length() - 1]
            unmatched &= ~parts[cover]
            partners[cover] = cells
            return True
        while reached := cells & unvisited:
            cover = number_of[reached.bit_length() - 1]
            unvisited &= ~parts[cover]
            if augment(partners[cover]):
                partners[cover] = cells
                return True
        return False

    for unit in units.parts:
        unvisited = free
        if not augment(unit & free):
            break
    return partners
