"""Squeeze: Fit, on two neighbouring lines together."""

from itertools import pairwise

from kuleyildiz.stars.ladder.deductions.fit import steps_from
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.steps import Quota, Steps
from kuleyildiz.stars.ladder.techniques import Technique


def steps(position: Position) -> Steps:
    grid, free = position.board.grid, position.free
    quotas = [
        Quota((one, other), one.cells | other.cells, position.need((one, other)))
        for lines in (grid.rows, grid.columns)
        for one, other in pairwise(lines)
        if one.cells & free and other.cells & free
    ]
    quotas.sort(key=lambda quota: (quota.area & free).bit_count())
    return steps_from(Technique.SQUEEZE, position, quotas)
