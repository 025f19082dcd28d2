"""Rung 5: supposing a star, and following rungs 1 and 2 to a unit with no cell left."""

from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, Cell, CellSet, Unit, cell_set, cells_of
from kuleyildiz.stars.ladder.steps import Reason, Step


class _Chain(NamedTuple):
    stars: tuple[Cell, ...]
    """The supposed star, then those it has forced."""
    free: CellSet
    options: list[CellSet]
    """The free cells of each unit that still has no star."""


def shortest_chain(board: Board, units: list[Unit], free: CellSet) -> Work[Step | None]:
    """Follow a star on every free cell side by side, so that the first to fail is the shortest.

    `units` are those without a star, and rungs 1 and 2 must have nothing to say about them.
    """
    start = _Chain((), free, [unit.cells & free for unit in units])
    chains = []
    for cell in cells_of(free):
        chains.append(_with_star(board, start, cell))
        yield
    while chains:
        longer = []
        while chains:
            chain = _followed(board, chains.pop())
            if chain and not all(chain.options):
                return _refutation(chain, units, free)
            if chain:
                longer.append(chain)
            yield
        chains = longer
    return None


def would_empty(board: Board, cells: CellSet, free: CellSet) -> CellSet:
    """The free cells whose star would rule out all of `cells`."""
    attacks = board.attacks
    while cells and free:
        cell = cells.bit_length() - 1
        free &= attacks[cell]
        cells ^= 1 << cell
    return free


def _with_star(board: Board, chain: _Chain, cell: Cell) -> _Chain:
    star = 1 << cell
    free = chain.free & ~(board.attacks[cell] | star)
    options = [cells & free for cells in chain.options if not cells & star]
    return _Chain((*chain.stars, cell), free, options)


def _followed(board: Board, chain: _Chain) -> _Chain | None:
    """One link further: a forced star or, failing that, a round of dots."""
    stars, free, options = chain
    tightest = min(options, key=int.bit_count, default=0)
    if tightest.bit_count() == 1:
        return _with_star(board, chain, tightest.bit_length() - 1)
    doomed = 0
    for cells in options:
        doomed |= would_empty(board, cells, free ^ cells)
    free ^= doomed
    return _Chain(stars, free, [cells & free for cells in options]) if doomed else None


def _refutation(chain: _Chain, units: list[Unit], free: CellSet) -> Step:
    alive = chain.free | cell_set(chain.stars)
    emptied = next(unit for unit in units if not unit.cells & alive)
    supposed, trail = chain.stars[0], chain.stars[1:]
    causes = emptied.cells & free
    return Step(Reason.CHAIN, 5, (emptied,), causes, eliminate=1 << supposed, trail=trail)
