"""Fit: a unit's stars fit only with a star here, or only without one."""

from collections.abc import Iterable

from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.room import fit, spoilers
from kuleyildiz.stars.ladder.steps import Quota, Sharing, Step, Steps
from kuleyildiz.stars.ladder.techniques import Technique


def steps(position: Position) -> Steps:
    quotas = (Quota((unit,), unit.cells, need) for unit, _, need in position.open_units)
    return steps_from(Technique.FIT, position, quotas)


def steps_from(
    technique: Technique, position: Position, evidence: Iterable[Quota | Sharing]
) -> Steps:
    """Fit on any areas: first what touching alone shows, then where a star would fill a unit."""
    grid, free = position.board.grid, position.free
    seen = []
    for item in evidence:
        _, area, count = item.part if isinstance(item, Sharing) else item
        stars, dots = fit(grid, area & free, count)
        if stars:
            yield from (Step(technique, position, item, 1 << star) for star in cells_of(stars))
        yield Step(technique, position, item, eliminate=dots & free) if dots & free else None
        seen.append((item, area & free, count, dots))
    reach, suspects = position.filling
    for item, cells, count, known in seen:
        if count and cells & suspects:
            dots = spoilers(grid, cells, count, suspects & ~known, reach)
            yield Step(technique, position, item, eliminate=dots) if dots else None
