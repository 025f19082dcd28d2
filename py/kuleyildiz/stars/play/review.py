"""Finds the first mark of a solve that was wrong, or that may have been a guess."""

from enum import Enum
from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import CellSet, cells_of
from kuleyildiz.stars.ladder.boxes import box_steps
from kuleyildiz.stars.ladder.deductions.chain import refutation
from kuleyildiz.stars.ladder.hints import is_right, solution_to_judge_by, wrong_box
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.solver import next_step, steps_up_to
from kuleyildiz.stars.ladder.steps import collect, outcome
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.parameters import TOP_RUNG, Level
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.meant_moves import meant_moves
from kuleyildiz.stars.play.moves import GamePosition
from kuleyildiz.stars.puzzle import Puzzle


class Doubt(Enum):
    """What was the matter with a mark. The value names the text."""

    WRONG_STAR = "wrong_star"
    WRONG_DOT = "wrong_dot"
    WRONG_BOX = "wrong_box"
    GUESSED_STAR = "guessed_star"
    GUESSED_DOT = "guessed_dot"


class DoubtfulMove(NamedTuple):
    """A move, by its number from 1, and the mark or the box in it that is in doubt."""

    number: int
    doubt: Doubt
    cells: CellSet
    before: GamePosition
    """The last position before it outside a trial. All of that is right."""


def first_doubtful_move(game: StarsGame) -> Work[DoubtfulMove | None]:
    """To try is not to guess: a trial is judged only by whether what it keeps is right."""
    puzzle, before, tried = game.puzzle, GamePosition(), 0
    reasoning = _Reasoning(puzzle)
    for number in meant_moves(game.history.moves, game.move_seconds, game.hint_moves):
        yield
        position = game.history.positions[number]
        marked = position.stars & ~before.stars | position.dots & ~before.dots
        if position.before_trial:
            tried |= marked
            continue
        if not (yield from is_right(puzzle, *position.marks, position.notes.boxes)):
            return DoubtfulMove(number, *(yield from _wrong(puzzle, before, position)), before)
        # Where a board has several solutions, some marks can only be chosen.
        guess = (yield from reasoning.guess(before, marked & ~tried)) if puzzle.level else 0
        if guess and number not in game.hint_moves:
            doubt = Doubt.GUESSED_STAR if guess & position.stars else Doubt.GUESSED_DOT
            return DoubtfulMove(number, doubt, guess, before)
        before = position
    return None


def _wrong(
    puzzle: Puzzle, before: GamePosition, position: GamePosition
) -> Work[tuple[Doubt, CellSet]]:
    solution = yield from solution_to_judge_by(puzzle, *before.marks, before.notes.boxes)
    if stars := position.stars & ~solution:
        return Doubt.WRONG_STAR, stars & -stars
    if dots := position.dots & solution:
        return Doubt.WRONG_DOT, dots & -dots
    box = wrong_box(position.notes.boxes, solution)
    assert box is not None
    return Doubt.WRONG_BOX, box[0]


class _Reasoning:
    """The cells that the player may have worked out so far, with or without marking them.

    People think ahead, and many place no dots. So they are credited with every round of the
    board's techniques up to the next star, and with one round more.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._known = 0
        # Even on the easiest board, people see what a star would leave without room.
        needed = TOP_RUNG.get(puzzle.level or Level.CHAIN, Technique.SHARES.rung)
        self._top_rung = max(needed, Technique.NO_ROOM.rung)

    def guess(self, before: GamePosition, marked: CellSet) -> Work[CellSet]:
        """One of these right marks that does not follow from the position before, or none."""
        position = Position.of(self._puzzle.board, *before.marks)
        open_cells = position.free & marked & ~self._known
        if not open_cells:
            return 0
        steps = yield from box_steps(position, before.notes.boxes)
        is_last_round = False
        while open_cells:
            steps += yield from collect(steps_up_to(position, self._top_rung))
            if not steps:
                return (yield from self._without_chain(position, open_cells))
            position, steps = outcome(steps), []
            self._known |= ~position.free
            open_cells &= position.free
            if is_last_round:
                break
            is_last_round = position.stars != before.stars
        return open_cells & -open_cells

    def _without_chain(self, position: Position, cells: CellSet) -> Work[CellSet]:
        """Only a chain is left. Where not even that helps, a guess is all that anyone can make."""
        solution = self._puzzle.solution
        for cell in cells_of(cells):
            if not (yield from refutation(position, cell, of_dot=bool(solution >> cell & 1))):
                step = yield from next_step(position, solution, shortest=False)
                return 0 if step.technique is Technique.REVEALED else 1 << cell
        return 0
