from random import Random

import pytest

from engine import stars_checker as checker
from engine.stars_boards import BEYOND, FOUR_SOLUTIONS, GRADED, NO_SOLUTION, random_board
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.ladder import search
from kuleyildiz.stars.ladder.analysis import Unplayable, analyse, walkthrough
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.parameters import Level


def refusal(board):
    with pytest.raises(RefusalError) as refused:
        finish(analyse(board))
    return refused.value.cause


@pytest.mark.parametrize(("level", "board"), GRADED.items())
def test_the_level_is_the_highest_rung_of_the_walkthrough(level, board):
    puzzle = finish(analyse(board))
    steps = finish(walkthrough(puzzle))
    assert puzzle.level.value == level == checker.Checker(board.letter_rows()).level()
    assert checker.LEVELS[max(step.rung for step in steps) - 1] == level
    assert board.is_solved_by(sum(step.place for step in steps))


def test_random_boards_are_judged_as_the_checker_judges_them():
    random, verdicts = Random(1), set()
    for _ in range(600):
        board = random_board(random.randint(4, 7), random)
        plain = checker.Checker(board.letter_rows())
        solutions = plain.solutions()
        if not solutions:
            assert refusal(board) is Unplayable.NO_SOLUTION
            continue
        puzzle = finish(analyse(board))
        assert checker.cells(puzzle.solution, board.size) in solutions
        assert puzzle.level == (Level(plain.level()) if len(solutions) == 1 else None)
        verdicts.add(puzzle.level)
    assert verdicts >= {None, Level.EASY, Level.MEDIUM, Level.HARD}


def test_the_search_finds_every_solution_once_across_its_restarts():
    stripes = Board(row for row in range(7) for _ in range(7))
    found = finish(search.Search(stripes).solutions(Candidates(stripes.grid.everything), most=1000))
    assert len(found) == len(set(found)) == 646  # OEIS A002464
    assert all(map(stripes.is_solved_by, found))


def test_a_board_with_several_solutions_has_no_level_but_a_walkthrough():
    puzzle = finish(analyse(FOUR_SOLUTIONS))
    assert puzzle.level is None
    assert sum(step.place for step in finish(walkthrough(puzzle))) == puzzle.solution


def test_a_board_without_a_solution_is_refused():
    assert refusal(NO_SOLUTION) is Unplayable.NO_SOLUTION


def test_the_work_limit_gives_a_refusal(monkeypatch):
    monkeypatch.setattr(search, "WORK_LIMIT", 2)
    assert refusal(BEYOND) is Unplayable.TOO_HARD


def test_the_largest_boards_are_solved_in_slices():
    board = random_board(25, Random(1))
    assert board.is_solved_by(finish(analyse(board)).solution)
    assert sum(1 for _ in analyse(board)) > 25


def test_thirteen_regions_in_twelve_rows_are_refused_without_guessing(monkeypatch):
    monkeypatch.setattr(search, "WORK_LIMIT", 1)
    top = [cell % 13 for cell in range(12 * 25)]
    bottom = [13 + cell % 12 for cell in range(13 * 25)]
    assert refusal(Board(top + bottom)) is Unplayable.NO_SOLUTION
