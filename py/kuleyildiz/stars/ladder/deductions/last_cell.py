"""Last cell: a unit has only as many free cells as it lacks stars."""

from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.steps import Quota, Step, Steps
from kuleyildiz.stars.ladder.techniques import Technique


def steps(position: Position) -> Steps:
    for unit, cells, need in position.open_units:
        if cells.bit_count() == need:
            yield Step(Technique.LAST_CELL, position, Quota((unit,), unit.cells, need), place=cells)
