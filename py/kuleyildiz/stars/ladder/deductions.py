"""The ladder one step at a time: the lowest rung that helps, and on it the easiest step."""

from collections.abc import Iterator
from itertools import permutations

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, CellSet, Kind, Unit
from kuleyildiz.stars.ladder.chains import shortest_chain, would_empty
from kuleyildiz.stars.ladder.groups import confined_groups
from kuleyildiz.stars.ladder.sieve import Sieve
from kuleyildiz.stars.ladder.steps import Reason, Step


def next_step(board: Board, solution: CellSet, stars: CellSet, dots: CellSet) -> Work[Step]:
    """The step after these marks, which must agree with `solution` and not yet complete it.

    The solution is consulted only to reveal a star when no rung helps.
    """
    free = board.grid.everything & ~(stars | dots | board.ruled_out(stars))
    units = [unit for unit in board.units if not unit.cells & stars]
    units.sort(key=lambda unit: (unit.kind is not Kind.REGION, (unit.cells & free).bit_count()))
    for deductions in (_last_cells, _confined_units, _units_at_risk):
        if step := next(deductions(board, units, free), None):
            return step
    yield
    return (
        (yield from _smallest_group(board, free | stars))
        or (yield from shortest_chain(board, units, free))
        or _revealed(units[0], solution, free)
    )


def _last_cells(board: Board, units: list[Unit], free: CellSet) -> Iterator[Step]:
    for unit in units:
        if (cells := unit.cells & free).bit_count() == 1:
            yield Step(Reason.LAST_CELL, 1, (unit,), cells, place=cells)


def _confined_units(board: Board, units: list[Unit], free: CellSet) -> Iterator[Step]:
    for unit in units:
        cells = unit.cells & free
        for cover in board.units_of(cells.bit_length() - 1):
            if not cells & ~cover.cells and (rest := cover.cells & free & ~cells):
                yield Step(Reason.CONFINED, 1, (unit,), cells, eliminate=rest, covers=(cover,))


def _units_at_risk(board: Board, units: list[Unit], free: CellSet) -> Iterator[Step]:
    for unit in units:
        cells = unit.cells & free
        if doomed := would_empty(board, cells, free ^ cells):
            yield Step(Reason.WOULD_EMPTY, 2, (unit,), cells, eliminate=doomed)


def _smallest_group(board: Board, possible: CellSet) -> Work[Step | None]:
    """Both sides of every pairing are tried, so a group is always told from its smaller side."""
    partitions = Sieve(board.grid, board.region_of).partitions
    kinds = zip((board.regions, board.grid.rows, board.grid.columns), partitions, strict=True)
    steps = []
    for (units, inner), (covers, outer) in permutations(kinds, 2):
        yield
        for count, inside, covered in confined_groups(inner, outer, possible):
            step = Step(
                Reason.CONFINED,
                rung=3 if count == 2 else 4,
                units=tuple(unit for unit in units if unit.cells & inside),
                causes=inside,
                eliminate=covered & possible & ~inside,
                covers=tuple(cover for cover in covers if cover.cells & covered),
            )
            steps.append(step)
    return min(steps, key=_effort, default=None)


def _effort(step: Step) -> tuple[int, bool, int]:
    return len(step.units), step.units[0].kind is not Kind.REGION, step.causes.bit_count()


def _revealed(unit: Unit, solution: CellSet, free: CellSet) -> Step:
    return Step(Reason.REVEALED, 6, (unit,), unit.cells & free, place=unit.cells & solution)
