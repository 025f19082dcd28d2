"""İpucu: a mistake in the player's own marks or boxes, or else the easiest step from them."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, Cell, CellSet, cells_of
from kuleyildiz.stars.ladder.boxes import box_steps, explained_box
from kuleyildiz.stars.ladder.deductions.chain import refutation
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.search import Search, WorkLimitError
from kuleyildiz.stars.ladder.solver import easiest_step, next_step, steps_up_to
from kuleyildiz.stars.ladder.steps import (
    Box,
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


def next_hint(
    puzzle: Puzzle, stars: CellSet, dots: CellSet, boxes: Sequence[Box] = ()
) -> Work[Hint]:
    """The hint for a position that is not yet solved."""
    solution = yield from solution_to_judge_by(puzzle, stars, dots, boxes)
    position = Position.of(puzzle.board, stars & solution, dots & ~solution)
    wrong = WrongMarks(stars & ~solution, dots & solution)
    if wrong.stars:
        mistake = yield from _wrong_star(position, wrong.stars)
    elif wrong.dots:
        mistake = yield from _wrong_dot(position, wrong.dots)
    elif wrong_boxes := [box for box in boxes if wrong_box([box], solution)]:
        return (yield from explained_box(position, wrong_boxes))
    else:
        return (yield from _next_step(position, solution, boxes))
    return mistake._replace(wrong=wrong)


def is_right(
    puzzle: Puzzle, stars: CellSet, dots: CellSet, boxes: Sequence[Box] = ()
) -> Work[bool]:
    """Whether some solution agrees with all of these marks and boxes."""
    solution = yield from solution_to_judge_by(puzzle, stars, dots, boxes)
    return _agrees(solution, stars, dots, boxes)


def solution_to_judge_by(
    puzzle: Puzzle, stars: CellSet, dots: CellSet, boxes: Sequence[Box] = ()
) -> Work[CellSet]:
    """The only solution, or of several the one that agrees best with these marks and boxes."""
    if puzzle.level is None and not _agrees(puzzle.solution, stars, dots, boxes):
        return (yield from _nearest_solution(puzzle, stars, dots, boxes))
    return puzzle.solution


def wrong_box(boxes: Sequence[Box], solution: CellSet) -> Box | None:
    return next((box for box in boxes if (box[0] & solution).bit_count() != box[1]), None)


def _agrees(solution: CellSet, stars: CellSet, dots: CellSet, boxes: Sequence[Box]) -> bool:
    return not (stars & ~solution or dots & solution or wrong_box(boxes, solution))


def _next_step(position: Position, solution: CellSet, boxes: Sequence[Box]) -> Work[Step]:
    """What a box shows comes before rung 2, and before a Fit that would only find the same."""
    if not (from_boxes := (yield from box_steps(position, boxes))):
        return (yield from next_step(position, solution))
    if not (step := (yield from easiest_step(position, 1))):
        return from_boxes[0]
    if step.technique is not Technique.FIT:
        return step
    as_good = (one for one in from_boxes if not one.result.free & (step.place | step.eliminate))
    return next(as_good, step)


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


def _nearest_solution(
    puzzle: Puzzle, stars: CellSet, dots: CellSet, boxes: Sequence[Box]
) -> Work[CellSet]:
    """Of several solutions, one that keeps all the marks, or so many that no other can be added.

    Stars are kept before dots, and dots before boxes. At the work limit, the nearest solution so
    far has to do.
    """
    solution, search = puzzle.solution, Search(puzzle.board)
    kept: tuple[CellSet, CellSet, tuple[Box, ...]] = 0, 0, ()
    # Most players are right, so try all the marks at once before trying them one by one.
    additions = [(stars, dots, tuple(boxes))]
    additions += [(1 << star, 0, ()) for star in cells_of(stars)]
    additions += [(0, 1 << dot, ()) for dot in cells_of(dots)]
    additions += [(0, 0, (box,)) for box in boxes]
    with suppress(WorkLimitError):
        for more_stars, more_dots, more_boxes in additions:
            wanted = kept[0] | more_stars, kept[1] | more_dots, kept[2] + more_boxes
            if _agrees(solution, *wanted):
                kept = wanted
            elif other := (yield from _solution_with(search, puzzle.board, *wanted)):
                solution, kept = other, wanted
    return solution


def _solution_with(
    search: Search, board: Board, stars: CellSet, dots: CellSet, boxes: Sequence[Box]
) -> Work[CellSet]:
    """One that agrees with all of these, or no cells.

    The search knows no boxes. Where its answer breaks one, a cell of that box is tried both ways.
    """
    pending = [(stars, dots)]
    while pending:
        stars, dots = pending.pop()
        possible = board.grid.everything & ~(dots | board.ruled_out(stars))
        if stars & ~possible or not all(
            (cells & stars).bit_count() <= count <= (cells & possible).bit_count()
            for cells, count in boxes
        ):
            continue
        for solution in (yield from search.solutions(Candidates(possible, stars), most=1)):
            if not (box := wrong_box(boxes, solution)):
                return solution
            cell = 1 << next(cells_of(box[0] & possible & ~stars))
            pending += [(stars, dots | cell), (stars | cell, dots)]
    return 0
