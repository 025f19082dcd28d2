"""Confined: the free cells of a unit lie within another, which has no other use for its star."""

from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.steps import Enclosure, Step, Steps
from kuleyildiz.stars.ladder.techniques import Technique


def steps(position: Position) -> Steps:
    for unit, cells, _ in position.open_units:
        for cover in position.board.units_of(cells.bit_length() - 1):
            if not cells & ~cover.cells and (rest := cover.cells & position.free & ~cells):
                enclosure = Enclosure((unit,), (cover,))
                yield Step(Technique.CONFINED, position, enclosure, eliminate=rest)
