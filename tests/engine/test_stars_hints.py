from itertools import combinations
from random import Random

import pytest

from engine import stars_checker as checker
from engine.stars_boards import FOUR_SOLUTIONS, GRADED, MEDIUM
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import cell_set, cells_of
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.ladder import search
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.stars.ladder.hints import next_hint
from kuleyildiz.stars.ladder.steps import Mistake, Step
from kuleyildiz.stars.parameters import LEVELS, Parameters

ONE = finish(analyse(MEDIUM))
SEVERAL = finish(analyse(FOUR_SOLUTIONS))
SOLUTIONS = [checker.bits(s, 6) for s in checker.Checker(FOUR_SOLUTIONS.letter_rows()).solutions()]


def hint(puzzle, stars=0, dots=0):
    return finish(next_hint(puzzle, stars, dots))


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
    assert hint(ONE, stars=1 << empty, dots=1 << needed) == Mistake(empty, is_star=True)
    assert hint(ONE, dots=1 << needed) == Mistake(needed, is_star=False)


@pytest.mark.parametrize("level", LEVELS)
def test_hints_alone_finish_the_largest_generated_boards(level):
    puzzle = finish(generate(Parameters(12, level), seed=1))
    assert follow_hints(puzzle) == puzzle.solution


@pytest.mark.parametrize("board", [*GRADED.values(), FOUR_SOLUTIONS])
def test_hints_lead_from_any_scribble_to_a_win(board):
    puzzle, random = finish(analyse(board)), Random(4)
    for _ in range(15):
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
            assert hint(SEVERAL, stars=other | 1 << wrong) == Mistake(wrong, is_star=True)


def test_at_the_work_limit_hints_lead_to_the_known_solution(monkeypatch):
    monkeypatch.setattr(search, "WORK_LIMIT", 0)
    other = next(solution for solution in SOLUTIONS if solution != SEVERAL.solution)
    dots = FOUR_SOLUTIONS.grid.everything ^ other
    assert follow_hints(SEVERAL, dots=dots) == SEVERAL.solution
