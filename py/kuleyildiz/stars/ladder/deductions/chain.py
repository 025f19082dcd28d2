"""Chain: a star here leads by rungs 1 and 2 to a dead end."""

from collections.abc import Iterator
from itertools import chain as in_turn

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Cell, CellSet, cells_of, union
from kuleyildiz.stars.ladder.deductions import confined, count, fit, last_cell, no_room
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.room import room
from kuleyildiz.stars.ladder.sieve import Sieve
from kuleyildiz.stars.ladder.steps import Chain, Enclosure, Quota, Step, Steps, first
from kuleyildiz.stars.ladder.techniques import Technique

_COMPARED_CELLS = 3000
"""Divided by a board's cells, the chains that are compared to find a short one: 30 on 10×10."""


def steps(position: Position, *, shortest: bool = True) -> Steps:
    """The stars that fail soonest are followed link by link, and sorted a batch at a time."""
    batch_size = _COMPARED_CELLS // position.board.size**2 if shortest else 1
    batch: list[Step] = []
    for cell in _failing_cells(position):
        yield None
        if cell is not None and (step := (yield from refutation(position, cell))):
            if _length(step) <= 1:
                yield step
            else:
                batch.append(step)
        if len(batch) == batch_size:
            yield from sorted(batch, key=_length)
            batch = []
    yield from sorted(batch, key=_length)


def refutation(position: Position, cell: Cell, *, of_dot: bool = False) -> Work[Step | None]:
    """The chain that a star, or a dot, on this free cell sets off, if it comes to a dead end."""
    star, dot = (0, 1 << cell) if of_dot else (1 << cell, 0)
    links = []
    now = supposed = position.after(star, dot)
    dead_end: Quota | Enclosure | None
    while not (dead_end := _cramped_unit(now)):
        link = yield from first(_links(now))
        is_count_next = not link or link.technique is Technique.COUNT
        if is_count_next and now.board.stars_per_unit > 1 and (dead_end := count.overflow(now)):
            break
        if not link:
            return None
        # Two stars at once could overfill a unit, and that would be a dead end of a third kind.
        links.append(link._replace(place=link.place & -link.place))
        now = links[-1].result
        yield
    evidence = _trimmed(supposed, Chain(tuple(links), now, dead_end))
    return Step(Technique.CHAIN, position, evidence, place=dot, eliminate=star)


def _length(step: Step) -> int:
    """A link that gives dots asks more of the reader than one that places a star."""
    assert isinstance(step.evidence, Chain)
    return sum(1 + link.eliminate.bit_count() for link in step.evidence.links)


def _failing_cells(position: Position) -> Iterator[Cell | None]:
    """Try a star on every free cell side by side, so that those that fail sooner come first."""
    board = position.board
    sieve = Sieve(board.grid, board.region_of, board.stars_per_unit)
    known = Candidates(position.free | position.stars, position.stars)
    # A trial looks again only at what its star changes, so it must start where rung 2 is stuck.
    known = yield from sieve.narrow(known, 2)
    yield from cells_of(position.free & ~known.possible)
    doubtful = position.free & known.possible & ~known.stars
    trials = {cell: sieve.suppose(known, cell, 2) for cell in cells_of(doubtful)}
    while trials:
        for cell, trial in list(trials.items()):
            try:
                yield next(trial)
            except StopIteration as end:
                del trials[cell]
                yield None if end.value.possible else cell


def _links(position: Position) -> Steps:
    if position.board.stars_per_unit == 1:
        return in_turn(last_cell.steps(position), confined.steps(position), no_room.steps(position))
    return in_turn(last_cell.steps(position), fit.steps(position), count.steps(position))


def _cramped_unit(position: Position) -> Quota | None:
    grid = position.board.grid
    for unit, cells, need in position.open_units:
        if not cells or (need > 1 and room(grid, cells, need) < need):
            return Quota((unit,), unit.cells, need)
    return None


def _trimmed(start: Position, chain: Chain) -> Chain:
    """Only the links, and of their dots only those, that the dead end rests on."""
    board = start.board
    needed = _premises(chain.dead_end, chain.end)
    kept = []
    for link in reversed(chain.links):
        before = link.position
        if used := needed & (before.free ^ link.result.free):
            kept.append(link._replace(eliminate=link.eliminate & used))
            assert isinstance(link.evidence, Quota | Enclosure)
            needed |= _premises(link.evidence, before)
            # A star fills a unit only together with the stars that are there already.
            for star in cells_of(link.place | link.eliminate & used):
                needed |= union(board.units_of(star)) & before.stars
    links = []
    now = start
    for link in reversed(kept):
        links.append(link._replace(position=now))
        now = links[-1].result
    return Chain(tuple(links), now, chain.dead_end)


def _premises(evidence: Quota | Enclosure, position: Position) -> CellSet:
    """The cells whose stars and dots the evidence takes for granted."""
    if isinstance(evidence, Quota):
        return evidence.area & ~position.free
    inner, covered = union(evidence.units), union(evidence.covers)
    return inner & ~covered | (inner | covered) & position.stars
