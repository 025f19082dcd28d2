"""The ladder one step at a time, with reasons: the lowest rung that helps, and its easiest step."""

from collections.abc import Callable

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.ladder.deductions import (
    chain,
    confined,
    count,
    fit,
    group,
    last_cell,
    no_room,
    shares,
    squeeze,
)
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.steps import Quota, Step, Steps, collect, first
from kuleyildiz.stars.ladder.techniques import Technique, ladder
from kuleyildiz.stars.puzzle import Puzzle

_FINDERS: dict[Technique, Callable[[Position], Steps]] = {
    Technique.LAST_CELL: last_cell.steps,
    Technique.CONFINED: confined.steps,
    Technique.NO_ROOM: no_room.steps,
    Technique.PAIR: group.pair_steps,
    Technique.GROUP: group.steps,
    Technique.FIT: fit.steps,
    Technique.COUNT: count.steps,
    Technique.SQUEEZE: squeeze.steps,
    Technique.SHARES: shares.steps,
    Technique.CHAIN: chain.steps,
}


def steps_up_to(position: Position, top_rung: int) -> Steps:
    """The steps of the position's ladder, easiest first. Some solution must agree with it."""
    for technique in ladder(position.board.stars_per_unit):
        if technique.rung <= top_rung:
            yield from _FINDERS[technique](position)


def easiest_step(position: Position, top_rung: int = Technique.CHAIN.rung) -> Work[Step | None]:
    return first(steps_up_to(position, top_rung))


def all_steps(position: Position, technique: Technique) -> Work[list[Step]]:
    """Every step of one technique. A pair or a group that has a smaller one in it is left out."""
    return collect(_FINDERS[technique](position))


def next_step(position: Position, solution: CellSet, *, shortest: bool = True) -> Work[Step]:
    """The easiest step. The solution is consulted only to reveal a star when there is none.

    Without `shortest` the first chain found will do, which is several times quicker.
    """
    step = yield from easiest_step(position, Technique.SHARES.rung)
    if step := step or (yield from first(chain.steps(position, shortest=shortest))):
        return step
    unit, cells, need = position.open_units[0]
    stars = cells & solution
    return Step(Technique.REVEALED, position, Quota((unit,), unit.cells, need), stars & -stars)


def solving_steps(
    puzzle: Puzzle, stars: CellSet = 0, dots: CellSet = 0, *, shortest: bool = True
) -> Steps:
    """The steps from these right marks to the solution, each worked out when it is asked for."""
    position = Position.of(puzzle.board, stars, dots)
    while position.stars != puzzle.solution:
        step = yield from next_step(position, puzzle.solution, shortest=shortest)
        yield step
        position = step.result


def walkthrough(puzzle: Puzzle) -> Work[list[Step]]:
    """Every step to the solution at once, and so without the search for the shortest chains."""
    return collect(solving_steps(puzzle, shortest=False))
