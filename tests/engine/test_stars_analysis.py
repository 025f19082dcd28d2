from random import Random

import pytest

from engine import stars_checker as checker
from engine.many_stars_checker import ManyStarChecker
from engine.stars_boards import (
    BEYOND,
    FOUR_SOLUTIONS,
    GRADED,
    NO_SOLUTION,
    THREE_STARS,
    TWO_STAR_GRADED,
    TWO_STAR_SEVERAL,
    random_board,
)
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.ladder import search
from kuleyildiz.stars.ladder.analysis import Unplayable, analyse, analyse_unstated
from kuleyildiz.stars.ladder.deductions import chain
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.solver import solving_steps, walkthrough
from kuleyildiz.stars.parameters import Level


def refusal(board, analyse=analyse):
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


def test_a_player_waits_for_fewer_positions_the_more_stars_a_board_has(monkeypatch):
    blocks = Board((row // 5 * 5 + column // 5 for row in range(25) for column in range(25)), 6)
    guesses, guess = [], search.Search._guess
    monkeypatch.setattr(search.Search, "_guess", lambda *given: guesses.append(1) or guess(*given))
    assert refusal(blocks) is Unplayable.TOO_HARD
    assert 0 < len(guesses) <= 82


def test_a_patient_search_goes_on_where_a_players_gives_up(monkeypatch):
    monkeypatch.setattr(search, "WORK_LIMIT", 20)
    stripes = Board(row for row in range(12) for _ in range(12))
    assert refusal(stripes) is Unplayable.TOO_HARD
    assert stripes.is_solved_by(finish(analyse(stripes, patient=True)).solution)


def test_the_largest_boards_are_solved_in_slices():
    board = random_board(25, Random(1))
    assert board.is_solved_by(finish(analyse(board)).solution)
    assert sum(1 for _ in analyse(board)) > 25


def test_thirteen_regions_in_twelve_rows_are_refused_without_guessing(monkeypatch):
    monkeypatch.setattr(search, "WORK_LIMIT", 1)
    top = [cell % 13 for cell in range(12 * 25)]
    bottom = [13 + cell % 12 for cell in range(13 * 25)]
    assert refusal(Board(top + bottom)) is Unplayable.NO_SOLUTION


@pytest.mark.parametrize(("level", "board"), TWO_STAR_GRADED.items())
def test_a_two_star_board_has_the_checkers_solution_and_level(level, board):
    puzzle, plain = finish(analyse(board)), ManyStarChecker(board.letter_rows(), 2)
    steps = finish(walkthrough(puzzle))
    assert [checker.cells(puzzle.solution, board.size)] == plain.solutions()
    assert puzzle.level.value == level == plain.level()
    assert max(steps, key=lambda step: step.rung).technique.level is puzzle.level


def test_redrawn_two_star_boards_have_as_many_solutions_as_the_checker_finds():
    random, counts = Random(3), set()
    for _ in range(60):
        labels = list(random.choice(list(TWO_STAR_GRADED.values())).region_of)
        for cell in random.sample(range(80), 8):
            labels[cell] = labels[cell + 1]
        board = Board(labels, 2)
        expected = ManyStarChecker(board.letter_rows(), 2).solutions()
        found = finish(search.Search(board).solutions(Candidates(board.grid.everything), most=999))
        assert sorted(found) == sorted(checker.bits(stars, 9) for stars in expected)
        counts.add(min(len(expected), 2))
        if expected:
            assert (finish(analyse(board)).level is None) == (len(expected) > 1)
        else:
            assert refusal(board) is Unplayable.NO_SOLUTION
    assert counts == {0, 1, 2}


@pytest.mark.parametrize(("size", "stars", "ways"), [(7, 2, 0), (8, 2, 2), (9, 2, 664), (12, 3, 2)])
def test_the_search_counts_the_ways_to_fill_an_open_grid(size, stars, ways):
    stripes = Board((cell // size for cell in range(size * size)), stars)
    found = finish(search.Search(stripes).solutions(Candidates(stripes.grid.everything), most=999))
    assert len(set(found)) == ways
    assert all(map(stripes.is_solved_by, found))


@pytest.mark.parametrize("board", [*GRADED.values(), *TWO_STAR_GRADED.values(), THREE_STARS])
def test_an_unstated_number_of_stars_is_the_least_with_one_solution(board):
    assert finish(analyse_unstated(board.with_stars(1))).board == board


def test_an_unstated_number_of_stars_is_one_if_no_number_gives_one_solution():
    puzzle = finish(analyse_unstated(TWO_STAR_SEVERAL))
    assert (puzzle.board.stars_per_unit, puzzle.level) == (1, None)
    assert refusal(NO_SOLUTION, analyse_unstated) is Unplayable.NO_SOLUTION


def test_the_first_step_does_not_wait_for_the_chains_that_come_later(monkeypatch):
    puzzle = finish(analyse(TWO_STAR_GRADED["chain"]))
    monkeypatch.setattr(chain, "refutation", None)
    steps = filter(None, solving_steps(puzzle))
    assert next(steps).rung < 5
    with pytest.raises(TypeError):
        list(steps)
