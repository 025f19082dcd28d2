from functools import cache
from itertools import permutations

import pytest

from engine import placement_solver
from engine import stars_checker as checker
from engine.many_stars_checker import ManyStarChecker
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Kind
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.stars.ladder.solver import walkthrough
from kuleyildiz.stars.parameters import OFFERED, TOP_RUNG, Level, Parameters

GRADED = [parameters for parameters in OFFERED if parameters.level is not Level.BEGINNER]
ONE_STAR = [parameters for parameters in GRADED if parameters.stars_per_unit == 1]
TWO_STARS = [parameters for parameters in GRADED if parameters.stars_per_unit == 2]


def named(parameters):
    return f"{parameters.size}-{parameters.level.value}"


@cache
def generated(parameters, seed):
    return finish(generate(parameters, seed))


def region_sizes(puzzle):
    regions = checker.regions(puzzle.board.letter_rows())
    assert all(map(checker.is_connected, regions))
    return sorted(map(len, regions))


@pytest.mark.parametrize("parameters", ONE_STAR, ids=named)
def test_one_star_boards_are_unique_connected_and_rightly_graded(parameters):
    size = parameters.size
    for seed in range(8 if size <= 8 else 2):
        puzzle = generated(parameters, seed)
        plain = checker.Checker(puzzle.board.letter_rows())
        assert puzzle.parameters == parameters
        assert plain.solutions() == [checker.cells(puzzle.solution, size)]
        assert plain.level() == parameters.level.value
        assert not plain.yields_to_last_cells()
        smallest, second, *_, largest = region_sizes(puzzle)
        assert smallest >= 2
        assert second >= 3
        assert largest < size * size / 2


@pytest.mark.parametrize("size", range(5, 9))
def test_beginner_boards_are_unique_and_solved_by_last_cells_alone(size):
    puzzles = [generated(Parameters(size, Level.BEGINNER), seed) for seed in range(20)]
    for puzzle in puzzles:
        plain = checker.Checker(puzzle.board.letter_rows())
        assert puzzle.level is Level.BEGINNER
        assert plain.solutions() == [checker.cells(puzzle.solution, size)]
        assert plain.yields_to_last_cells()
        assert finish(analyse(puzzle.board)).level is Level.EASY
        sizes = region_sizes(puzzle)
        assert sizes.count(1) in (1, 2)
        assert sizes[-1] < size * size / 2
    assert len({puzzle.board for puzzle in puzzles}) == len(puzzles)


@pytest.mark.parametrize("parameters", TWO_STARS, ids=named)
def test_two_star_boards_are_unique_connected_and_rightly_graded(parameters):
    size = parameters.size
    for seed in range(3 if size <= 10 else 1):
        puzzle = generated(parameters, seed)
        assert puzzle.parameters == parameters
        solutions = placement_solver.solutions(puzzle.board.letter_rows(), 2)
        assert solutions == [checker.cells(puzzle.solution, size)]
        assert finish(analyse(puzzle.board)) == puzzle
        smallest, _, third, *_, largest = region_sizes(puzzle)
        assert smallest >= 4
        assert third >= 5
        assert largest < size * size / 3


@pytest.mark.parametrize("level", TOP_RUNG)
def test_a_literal_reading_of_the_two_star_ladder_agrees(level):
    rows = generated(Parameters(9, level, 2), seed=0).board.letter_rows()
    assert ManyStarChecker(rows, 2).level() == level.value


def test_the_independent_solver_sees_every_solution():
    stripes = [letter * 8 for letter in "ABCDEFGH"]
    assert len(placement_solver.solutions(stripes, 2)) == 2
    assert len(placement_solver.solutions([row[:6] for row in stripes[:6]], 1)) == 90


def after_lower_rungs(plain, free):
    while gone := plain.rung_2(free):
        free = free - gone
    return free


def after_groups(plain, free):
    groups = (plain.confinements(free, count) for count in range(2, len(plain.kinds[0]) // 2 + 1))
    return after_lower_rungs(plain, free.difference(*groups))


@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])
def test_most_hard_boards_have_no_opening_trick_and_stall_twice(level):
    puzzles = [generated(Parameters(9, level), seed) for seed in range(20)]
    tricks = two_stalls = 0
    for puzzle in puzzles:
        plain = checker.Checker(puzzle.board.letter_rows())
        tricks += len(after_groups(plain, plain.cells)) == 9
        two_stalls += len(after_groups(plain, after_lower_rungs(plain, plain.cells))) > 9
    assert tricks <= len(puzzles) / 2
    assert two_stalls >= len(puzzles) / 2


def test_groups_come_from_either_side_and_away_from_the_edge():
    groups = [
        step.evidence
        for level in (Level.HARD, Level.EXPERT)
        for seed in range(20)
        for step in finish(walkthrough(generated(Parameters(9, level), seed)))
        if step.rung > 2
    ]
    pairings = {(units[0].kind, covers[0].kind) for units, covers in groups}
    assert pairings >= {pairing for pairing in permutations(Kind, 2) if Kind.REGION in pairing}
    lines = [
        {u.number for u in units + covers if u.kind != Kind.REGION} for units, covers in groups
    ]
    assert sum(not numbers & {0, 8} for numbers in lines) > len(groups) / 5


def test_regions_of_two_cells_are_rare():
    levels = Level.EASY, Level.MEDIUM
    puzzles = [generated(Parameters(7, level), seed) for level in levels for seed in range(30)]
    assert 0 < sum(region_sizes(puzzle).count(2) for puzzle in puzzles) < 0.4 * len(puzzles)


def test_the_seed_alone_decides_the_board():
    def boards():
        return [
            finish(generate(Parameters(8, Level.MEDIUM), seed)).board
            for seed in (*range(-9, 9), 10**30)
        ]

    assert boards() == boards()
    assert len(set(boards())) == 19


def test_a_seeds_two_star_board_never_changes():
    assert generated(Parameters(9, Level.EXPERT, 2), seed=0).board.letter_rows() == [
        "ABBBBBCCC",
        "AABBBDCCC",
        "EAABBDFCF",
        "EEEEEDFFF",
        "EEEGEDDFF",
        "GGEGDDHFF",
        "GGGGDDHHH",
        "IGIGIIHHH",
        "IIIIIIHHH",
    ]


@pytest.mark.parametrize("stars", [1, 2])
def test_two_boards_can_be_made_in_alternate_slices(stars):
    parameters = Parameters(9, Level.HARD, stars)
    paused = generate(parameters, seed=1)
    for _ in range(5):
        next(paused)
    finish(generate(parameters, seed=2))
    assert finish(paused) == generated(parameters, 1)


@pytest.mark.parametrize(
    "parameters",
    [
        Parameters(4, Level.EASY),
        Parameters(13, Level.MEDIUM),
        Parameters(9, Level.BEGINNER),
        Parameters(9, Level.BEGINNER, 2),
        Parameters(5, Level.HARD),
        Parameters(7, Level.EXPERT),
        Parameters(9, Level.CHAIN),
        Parameters(8, Level.EASY, 2),
        Parameters(12, Level.EASY, 3),
    ],
    ids=named,
)
def test_other_parameters_are_refused(parameters):
    with pytest.raises(ValueError, match="not offered"):
        generate(parameters, seed=1)
