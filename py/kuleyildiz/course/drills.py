"""Endless drills: positions in which one technique is the easiest next step.

Generating a board that needs Shares takes seconds. So a drill starts from a board of the
technique's lesson, and redraws its regions for as long as the technique is still needed there.
"""

from random import Random

from kuleyildiz.core.work import Work
from kuleyildiz.course.mastery import lesson_of
from kuleyildiz.course.positions import redrawn, start_at, step_needing, turned
from kuleyildiz.course.stages import STAGES
from kuleyildiz.course.tasks import Find
from kuleyildiz.stars.board import Kind
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import easiest_step
from kuleyildiz.stars.ladder.steps import Enclosure, Step
from kuleyildiz.stars.ladder.techniques import Technique

ROUNDS = 6
"""After this many rounds, one successful redrawing is enough."""
MOST_ROUNDS = 30
ENOUGH_REDRAWINGS = 4
LEAST_TRIES = 16
CONFINED_QUESTIONS = {
    (Kind.REGION, Kind.ROW): "course.say.find_confined_row",
    (Kind.REGION, Kind.COLUMN): "course.say.find_confined_column",
    (Kind.ROW, Kind.REGION): "course.say.find_line_row",
    (Kind.COLUMN, Kind.REGION): "course.say.find_line_column",
}
"""By what fits in what. One question for all four would be too abstract for a child."""


def make_drill(technique: Technique, random: Random) -> Work[Find]:
    models = [task.start for task in STAGES[lesson_of(technique)] if isinstance(task, Find)]
    start = turned(random.choice(models), random)
    tries, redrawings = 2 * start.board.size**2, 0
    for rounds in range(MOST_ROUNDS):
        if redrawings >= (ENOUGH_REDRAWINGS if rounds < ROUNDS else 1):
            break
        board = redrawn(start.board, start.solution, tries, random)
        yield
        step = yield from step_needing(technique, Position.of(board), start.solution, random)
        if step is None:
            # A smaller change is more likely to leave the deduction standing.
            tries = max(tries // 2, LEAST_TRIES)
        elif board != start.board:
            start, redrawings = start_at(step.position, start.solution), redrawings + 1
    step = yield from easiest_step(Position.of(start.board, *start.marks), Technique.SHARES.rung)
    return Find(start, _question(step) if step else "course.drill.chain", technique)


def _question(step: Step) -> str:
    if step.place and step.technique is not Technique.LAST_CELL:
        return "course.say.find_star"
    if step.technique is Technique.CONFINED and isinstance(step.evidence, Enclosure):
        (unit,), (cover,) = step.evidence
        return CONFINED_QUESTIONS[unit.kind, cover.kind]
    return f"course.drill.{step.technique.value}"
