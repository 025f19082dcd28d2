import pytest

from engine import stars_checker as checker
from kuleyildiz.core.work import finish
from kuleyildiz.stars.generate import generator
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.parameters import OFFERED, Level, Parameters

KINDS = [(size, level) for size, level, _ in OFFERED]


@pytest.mark.parametrize(("size", "level"), KINDS)
def test_boards_are_unique_connected_and_rightly_graded(size, level):
    # Seed 0 is the generator's last resort, so it has to work for every kind.
    for seed in range(8 if size <= 8 else 3):
        puzzle = finish(generate(Parameters(size, level), seed))
        rows = puzzle.board.letter_rows()
        plain, regions = checker.Checker(rows), checker.regions(rows)
        assert len(rows) == size
        assert plain.solutions() == [checker.cells(puzzle.solution, size)]
        assert plain.level() == level.value == puzzle.level.value
        assert all(map(checker.is_connected, regions))
        assert all(1 < len(region) < size * size / 2 for region in regions)


def test_the_seed_alone_decides_the_board():
    def boards():
        return [
            finish(generate(Parameters(8, Level.MEDIUM), seed)).board
            for seed in (*range(-9, 9), 10**30)
        ]

    assert boards() == boards()
    assert len(set(boards())) == 19


def test_two_boards_can_be_made_in_alternate_slices():
    paused = generate(Parameters(9, Level.HARD), seed=1)
    for _ in range(5):
        next(paused)
    finish(generate(Parameters(9, Level.HARD), seed=2))
    assert finish(paused) == finish(generate(Parameters(9, Level.HARD), seed=1))


def test_a_seed_that_runs_out_of_drafts_gets_the_sure_board(monkeypatch):
    sure = finish(generate(Parameters(5, Level.MEDIUM), seed=0))
    monkeypatch.setattr(generator, "_MOST_DRAFTS", 3)
    assert sure in [finish(generate(Parameters(5, Level.MEDIUM), seed)) for seed in range(1, 30)]


@pytest.mark.parametrize(
    ("size", "level"),
    [(4, Level.EASY), (13, Level.MEDIUM), (5, Level.HARD), (7, Level.EXPERT), (9, Level.CHAIN)],
)
def test_other_sizes_and_levels_are_refused(size, level):
    with pytest.raises(ValueError, match="not offered"):
        generate(Parameters(size, level), seed=1)
