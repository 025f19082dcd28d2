"""No room: a star here would take every free cell of a unit."""

from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.room import spoilers
from kuleyildiz.stars.ladder.steps import Quota, Step, Steps
from kuleyildiz.stars.ladder.techniques import Technique


def steps(position: Position) -> Steps:
    grid, reach = position.board.grid, position.filling.reach
    for unit, cells, need in position.open_units:
        if dots := spoilers(grid, cells, need, position.free, reach):
            yield Step(
                Technique.NO_ROOM, position, Quota((unit,), unit.cells, need), eliminate=dots
            )
