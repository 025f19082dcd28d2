"""Rung 5: supposing a star, and following rungs 1 and 2 to a unit with no cell left."""

from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, Cell, CellSet, Unit, cells_of
from kuleyildiz.stars.steps import Reason, Step


class _Supposition(NamedTuple):
    stars: tuple[Cell, ...]
    """The supposed star, then those it has forced."""
    free: CellSet
    units: list[Unit]
    """Those that still have no star."""


def shortest_chain(board: Board, units: list[Unit], free: CellSet) -> Work[Step | None]:
    """Follow a star on every free cell side by side, so that the first to fail is the shortest."""
    start = _Supposition((), free, units)
    suppositions = []
    for cell in cells_of(free):
        suppositions.append(_with_star(board, start, cell))
        yield
    while suppositions:
        longer = []
        for supposition in suppositions:
            for unit in supposition.units:
                if not unit.cells & supposition.free:
                    first, trail = supposition.stars[0], supposition.stars[1:]
                    causes = unit.cells & free
                    return Step(Reason.CHAIN, 5, (unit,), causes, 0, 1 << first, trail=trail)
        for supposition in suppositions:
            if following := _followed(board, supposition):
                longer.append(following)
            yield
        suppositions = longer
    return None


def would_empty(board: Board, cells: CellSet, free: CellSet) -> CellSet:
    """The free cells whose star would rule out all of `cells`."""
    attacks = board.attacks
    while cells and free:
        cell = cells.bit_length() - 1
        free &= attacks[cell]
        cells ^= 1 << cell
    return free


def _with_star(board: Board, supposition: _Supposition, cell: Cell) -> _Supposition:
    stars, free, units = supposition
    star = 1 << cell
    starless = [unit for unit in units if not unit.cells & star]
    return _Supposition((*stars, cell), free & ~(board.attacks[cell] | star), starless)


def _followed(board: Board, supposition: _Supposition) -> _Supposition | None:
    """One link further: a forced star or, failing that, a round of dots."""
    stars, free, units = supposition
    for unit in units:
        if (cells := unit.cells & free).bit_count() == 1:
            return _with_star(board, supposition, cells.bit_length() - 1)
    doomed = 0
    for unit in units:
        doomed |= would_empty(board, unit.cells & free, free & ~unit.cells)
    return _Supposition(stars, free ^ doomed, units) if doomed else None
