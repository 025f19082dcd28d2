"""İpucu: a mistake in the player's own marks, or else the easiest step from them."""

from collections.abc import Callable
from contextlib import suppress

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Cell, CellSet, cells_of
from kuleyildiz.stars.ladder.deductions.chain import refutation
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.search import Search, WorkLimitError
from kuleyildiz.stars.ladder.solver import next_step, steps_up_to
from kuleyildiz.stars.ladder.steps import (
    Chain,
    Clash,
    Hint,
    Mistake,
    Step,
    Steps,
    WrongMarks,
    first,
)
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.puzzle import Puzzle

_MISTAKES_TRIED = 4


def next_hint(puzzle: Puzzle, stars: CellSet, dots: CellSet) -> Work[Hint]:
    """The hint for a position that is not yet solved."""
    solution = yield from solution_to_judge_by(puzzle, stars, dots)
    position = Position.of(puzzle.board, stars & solution, dots & ~solution)
    wrong = WrongMarks(stars & ~solution, dots & solution)
    if wrong.stars:
        mistake = yield from _wrong_star(position, wrong.stars)
    elif wrong.dots:
        mistake = yield from _wrong_dot(position, wrong.dots)
    else:
        return (yield from next_step(position, solution))
    return mistake._replace(wrong=wrong)


def is_right(puzzle: Puzzle, stars: CellSet, dots: CellSet) -> Work[bool]:
    """Whether some solution agrees with all of these marks."""
    solution = yield from solution_to_judge_by(puzzle, stars, dots)
    return not (stars & ~solution or dots & solution)


def solution_to_judge_by(puzzle: Puzzle, stars: CellSet, dots: CellSet) -> Work[CellSet]:
    """The only solution, or of several the one that agrees best with these marks."""
    if puzzle.level is None and (stars & ~puzzle.solution or dots & puzzle.solution):
        return (yield from _nearest_solution(puzzle, stars, dots))
    return puzzle.solution


def why_no_star(position: Position, cell: Cell) -> Work[Step | Clash | None]:
    """The plainest reason why no star can go on a cell that has no mark, if the ladder has one."""
    board, star = position.board, 1 << cell
    if board.grid.neighbours[cell] & position.stars:
        return Clash(position, cell, None)
    for unit in board.units_of(cell):
        if not position.need([unit]):
            return Clash(position, cell, unit)

    def is_against(step: Step) -> bool:
        # No room shows all that Confined does, and from the side of this very star.
        return bool(step.eliminate & star) and step.technique is not Technique.CONFINED

    # A short chain is easier to follow than a step of rung 4, and a long one harder.
    reason = yield from _first_where(is_against, steps_up_to(position, 3))
    reason = reason or (yield from refutation(position, cell))
    if not _is_short(reason):
        reason = (yield from _first_where(is_against, steps_up_to(position, 4))) or reason
    return reason._replace(eliminate=star) if reason else None


def _first_where(is_wanted: Callable[[Step], bool], steps: Steps) -> Work[Step | None]:
    return first(step if step and is_wanted(step) else None for step in steps)


def _is_short(reason: Step | Clash | None) -> bool:
    if isinstance(reason, Step) and isinstance(reason.evidence, Chain):
        return not reason.evidence.is_long
    return reason is not None


def _why_star(position: Position, cell: Cell) -> Work[Step | None]:
    """The plainest reason why a free cell must have a star, if the ladder has one."""
    reason = yield from refutation(position, cell, of_dot=True)
    if _is_short(reason):
        return reason
    steps = steps_up_to(position, Technique.SHARES.rung)
    return (yield from _first_where(lambda step: bool(step.place >> cell & 1), steps)) or reason


def _wrong_star(position: Position, wrong: CellSet) -> Work[Mistake]:
    """A star that breaks a rule comes first."""
    cells = sorted(cells_of(wrong), key=lambda cell: position.free >> cell & 1)
    return _best_explained(position, cells, is_star=True)


def _wrong_dot(position: Position, wrong: CellSet) -> Work[Mistake]:
    """A dot where rung 1 puts a star comes first."""
    step = yield from _first_where(lambda step: bool(step.place & wrong), steps_up_to(position, 1))
    if step:
        return Mistake(next(cells_of(step.place & wrong)), False, step)
    return (yield from _best_explained(position, list(cells_of(wrong)), is_star=False))


def _best_explained(position: Position, cells: list[Cell], *, is_star: bool) -> Work[Mistake]:
    """The first wrong mark with a short reason, or else the first with any, or else the first."""
    mistakes = []
    for cell in cells[:_MISTAKES_TRIED]:
        reason = yield from (why_no_star if is_star else _why_star)(position, cell)
        mistakes.append(Mistake(cell, is_star, reason))
        if _is_short(reason):
            return mistakes[-1]
    return min(mistakes, key=lambda mistake: mistake.reason is None)


def _nearest_solution(puzzle: Puzzle, stars: CellSet, dots: CellSet) -> Work[CellSet]:
    """Of several solutions, one that keeps all the marks, or so many that no other can be added.

    Stars are kept before dots. At the work limit, the nearest solution so far has to do.
    """
    board, solution = puzzle.board, puzzle.solution
    search = Search(board)
    kept_stars = kept_dots = 0
    # Most players are right, so try all the marks at once before trying them one by one.
    marks = [(stars, dots)]
    marks += [(1 << star, 0) for star in cells_of(stars)]
    marks += [(0, 1 << dot) for dot in cells_of(dots)]
    with suppress(WorkLimitError):
        for more_stars, more_dots in marks:
            all_stars, all_dots = kept_stars | more_stars, kept_dots | more_dots
            if more_stars & ~solution or more_dots & solution:
                possible = board.grid.everything & ~(all_dots | board.ruled_out(all_stars))
                if all_stars & ~possible:
                    continue
                others = yield from search.solutions(Candidates(possible, all_stars), most=1)
                if not others:
                    continue
                solution = others[0]
            kept_stars, kept_dots = all_stars, all_dots
    return solution
