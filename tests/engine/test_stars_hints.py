from itertools import combinations
from random import Random

import pytest

from engine import stars_checker as checker
from engine.many_stars_checker import ManyStarChecker
from engine.stars_boards import (
    FOUR_SOLUTIONS,
    GRADED,
    MEDIUM,
    THREE_STARS,
    TWO_STAR_GRADED,
    TWO_STAR_SEVERAL,
)
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import cell_set, cells_of
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.ladder import search
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.stars.ladder.explanation import hint_pictures
from kuleyildiz.stars.ladder.hints import next_hint, why_no_star
from kuleyildiz.stars.ladder.picture import Say
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.steps import SHORT_CHAIN, Clash, Mistake, Step
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.parameters import TOP_RUNG, Parameters

ONE = finish(analyse(MEDIUM))
SEVERAL = finish(analyse(FOUR_SOLUTIONS))
SOLUTIONS = [checker.bits(s, 6) for s in checker.Checker(FOUR_SOLUTIONS.letter_rows()).solutions()]


def hint(puzzle, stars=0, dots=0):
    return finish(next_hint(puzzle, stars, dots))


def mistake(puzzle, stars=0, dots=0):
    return Mistake(*hint(puzzle, stars, dots)[:2])


def follow_hints(puzzle, stars=0, dots=0):
    """Do as each hint says, and return the final stars."""
    for _ in range(2 * puzzle.board.size**2):
        if puzzle.board.is_solved_by(stars):
            return stars
        match hint(puzzle, stars, dots):
            case Mistake(cell, is_star):
                assert (stars if is_star else dots) >> cell & 1
                stars, dots = stars & ~(1 << cell), dots & ~(1 << cell)
            case Step(place=place, eliminate=eliminate):
                assert not (place | eliminate) & (stars | dots | puzzle.board.ruled_out(stars))
                stars, dots = stars | place, dots | eliminate
    pytest.fail("the hints go round in circles")


def test_a_wrong_star_comes_before_a_wrong_dot():
    needed = min(cells_of(ONE.solution))
    empty = max(cells_of(MEDIUM.grid.everything ^ ONE.solution))
    assert mistake(ONE, stars=1 << empty, dots=1 << needed) == Mistake(empty, is_star=True)
    assert mistake(ONE, dots=1 << needed) == Mistake(needed, is_star=False)


@pytest.mark.parametrize("level", TOP_RUNG)
def test_hints_alone_finish_the_largest_generated_boards(level):
    puzzle = finish(generate(Parameters(12, level), seed=1))
    assert follow_hints(puzzle) == puzzle.solution


@pytest.mark.parametrize(
    "board",
    [*GRADED.values(), FOUR_SOLUTIONS, *TWO_STAR_GRADED.values(), TWO_STAR_SEVERAL, THREE_STARS],
)
def test_hints_lead_from_any_scribble_to_a_win(board):
    puzzle, random = finish(analyse(board)), Random(4)
    for _ in range(10):
        cells = random.sample(range(board.size**2), random.randrange(board.size**2))
        split = random.randrange(board.size)
        stars = follow_hints(puzzle, cell_set(cells[:split]), cell_set(cells[split:]))
        assert puzzle.level is None or stars == puzzle.solution


@pytest.mark.parametrize("solution", SOLUTIONS)
def test_hints_follow_the_player_to_any_of_several_solutions(solution):
    dots = FOUR_SOLUTIONS.grid.everything ^ solution
    assert follow_hints(SEVERAL, dots=dots) == solution
    for star in cells_of(solution):
        assert follow_hints(SEVERAL, stars=solution ^ 1 << star) == solution


def test_two_marks_are_a_mistake_only_if_no_solution_has_both():
    for one, other in combinations([1 << cell for cell in range(36)], 2):
        for stars, dots in ((one | other, 0), (one, other), (other, one), (0, one | other)):
            possible = any(not stars & ~s and not dots & s for s in SOLUTIONS)
            assert isinstance(hint(SEVERAL, stars, dots), Step) == possible


def test_a_star_of_another_solution_is_not_blamed_for_a_wrong_one():
    other = next(solution for solution in SOLUTIONS if solution != SEVERAL.solution)
    for wrong in range(36):
        if not any(solution >> wrong & 1 for solution in SOLUTIONS):
            assert mistake(SEVERAL, stars=other | 1 << wrong) == Mistake(wrong, is_star=True)


def test_at_the_work_limit_hints_lead_to_the_known_solution(monkeypatch):
    monkeypatch.setattr(search, "WORK_LIMIT", 0)
    other = next(solution for solution in SOLUTIONS if solution != SEVERAL.solution)
    dots = FOUR_SOLUTIONS.grid.everything ^ other
    assert follow_hints(SEVERAL, dots=dots) == SEVERAL.solution


def test_two_star_hints_follow_the_player_to_any_of_several_solutions():
    puzzle = finish(analyse(TWO_STAR_SEVERAL))
    for cells in ManyStarChecker(TWO_STAR_SEVERAL.letter_rows(), 2).solutions():
        solution = checker.bits(cells, 9)
        assert (
            follow_hints(puzzle, stars=solution & ~puzzle.solution) & solution & ~puzzle.solution
            == solution & ~puzzle.solution
        )
        assert follow_hints(puzzle, dots=puzzle.board.grid.everything ^ solution) == solution


@pytest.mark.parametrize("board", [MEDIUM, TWO_STAR_GRADED["medium"]])
def test_a_reason_is_given_against_wrong_cells_only_and_it_is_about_that_cell(board):
    solution = finish(analyse(board)).solution
    for placed in (0, 1, 3):
        stars = cell_set(list(cells_of(solution))[:placed])
        position, explained = Position.of(board, stars), 0
        for cell in cells_of(board.grid.everything ^ stars):
            reason = finish(why_no_star(position, cell))
            assert isinstance(reason, Clash) == bool(board.conflicts(stars | 1 << cell))
            if isinstance(reason, Step):
                assert reason.eliminate == 1 << cell
            explained |= bool(reason) << cell
        assert explained == board.grid.everything ^ solution


def test_a_wrong_star_comes_with_its_reason_and_a_long_chain_takes_one_picture():
    puzzle, kinds = finish(analyse(TWO_STAR_GRADED["expert"])), set()
    for cell in cells_of(puzzle.board.grid.everything ^ puzzle.solution):
        found = hint(puzzle, stars=1 << cell)
        _, *pictures = hint_pictures(found)
        kinds.add(pictures[-1].say)
        if found.reason and found.reason.technique is Technique.CHAIN:
            assert (len(pictures) == 1) == (len(found.reason.evidence.links) > SHORT_CHAIN)
    assert kinds >= {Say.TOO_FEW_BLOCKS, Say.SO_NO_STAR, Say.STAR_LEADS_TO_NO_ROOM}


@pytest.mark.parametrize("board", [GRADED["easy"], MEDIUM, TWO_STAR_GRADED["medium"]])
def test_up_to_the_medium_level_every_wrong_mark_has_a_reason(board):
    puzzle = finish(analyse(board))
    for cell in cells_of(board.grid.everything):
        mark = 1 << cell
        assert hint(puzzle, mark & ~puzzle.solution, mark & puzzle.solution).reason


def test_a_wrong_dot_on_a_last_cell_comes_with_its_reason():
    region = MEDIUM.regions[0].cells
    found = hint(ONE, dots=region)
    assert found.reason.technique is Technique.LAST_CELL
    assert found.reason.place == 1 << found.cell == region & ONE.solution
