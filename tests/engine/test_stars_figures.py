"""Picture boards: the figures, the boards that are carved around them, and knowing them again."""

import subprocess
import sys
from collections import Counter
from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest

from engine import stars_checker as checker
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.figures import Family, all_figures, figure_colours, figure_on
from kuleyildiz.stars.generate.generator import generate, generate_with_figure
from kuleyildiz.stars.parameters import LEVELS, Level, Parameters

FIGURES = all_figures()
RELEASED = Path(__file__).with_name("released_figures.txt").read_text().splitlines()
each_figure = pytest.mark.parametrize("figure", FIGURES.values(), ids=list(FIGURES))


@cache
def generated(figure, level, seed=0):
    return finish(generate_with_figure(figure, level, seed))


def in_the_corner(regions):
    top, left = map(min, zip(*(cell for region in regions for cell in region), strict=True))
    return {frozenset((row - top, column - left) for row, column in region) for region in regions}


def drawn_regions(rows):
    cells = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
    letters = set("".join(rows)) - {"."}
    return [{(r, c) for r, c in cells if rows[r][c] == letter} for letter in letters]


def test_there_are_many_figures_in_every_family_and_many_for_small_children():
    assert len(FIGURES) >= 60
    families = Counter(figure.family for figure in FIGURES.values())
    assert min(families[family] for family in Family) >= 6
    assert {figure.size for figure in FIGURES.values()} == {6, 7, 8, 9, 10}
    assert sum(Level.BEGINNER in figure.levels for figure in FIGURES.values()) >= 20


@each_figure
def test_every_level_of_a_figure_is_unique_rightly_graded_and_shows_the_figure(figure):
    assert len(figure.levels) >= 2
    assert list(figure.levels) == [level for level in LEVELS if level in figure.levels]
    either_way = [drawn_regions([row[::step] for row in figure.rows]) for step in (1, -1)]
    assert 1 <= len(either_way[0]) <= 3
    for level in figure.levels:
        puzzle = generated(figure, level)
        rows, size = puzzle.board.letter_rows(), figure.size
        plain, regions = checker.Checker(rows), checker.regions(rows)
        assert puzzle.parameters == Parameters(size, level)
        assert plain.solutions() == [checker.cells(puzzle.solution, size)]
        assert plain.level() == ("easy" if level is Level.BEGINNER else level.value)
        assert plain.yields_to_last_cells() == (level is Level.BEGINNER)
        assert all(map(checker.is_connected, regions))
        sizes = [*map(len, regions)]
        assert max(sizes) < size * size / 2
        assert sizes.count(1) <= (2 if level in (Level.BEGINNER, Level.EASY) else 0)
        read_again = Board("".join(rows))
        assert figure_on(read_again) == figure
        assert in_the_corner([regions[n] for n in figure_colours(read_again)]) in map(
            in_the_corner, either_way
        )


def test_released_figures_keep_their_order_and_their_seeded_boards():
    """Daily picture boards depend on both. A new figure adds its line at the end of the file."""

    def line(figure):
        boards = (generated(figure, level).board.letter_rows() for level in figure.levels)
        return f"{figure.id} {sha256(str(list(boards)).encode()).hexdigest()[:12]}"

    assert [*map(line, FIGURES.values())] == RELEASED


@pytest.mark.parametrize("name", ["chair", "heart", "tulip"])
def test_a_figure_gets_a_different_board_every_time(name):
    figure = FIGURES[name]
    assert len({generated(figure, figure.levels[0], seed).board for seed in range(15)}) == 15


def test_a_figure_faces_either_way():
    figure = FIGURES["sock"]
    boards = [generated(figure, figure.levels[0], seed).board for seed in range(15)]
    regions = [[checker.regions(b.letter_rows())[n] for n in figure_colours(b)] for b in boards]
    assert len({frozenset(in_the_corner(parts)) for parts in regions}) == 2


def test_a_figure_has_its_natural_colours():
    board = generated(FIGURES["tulip"], Level.EASY).board
    assert [colour for _, colour in sorted(figure_colours(board).items())] == ["red", "green"]


def test_plain_boards_show_no_figure():
    plain = (Parameters(size, Level.EASY) for size in range(5, 11))
    assert not any(figure_on(finish(generate(p, seed)).board) for p in plain for seed in range(5))


def test_a_level_that_a_figure_does_not_offer_is_refused():
    with pytest.raises(ValueError, match="not offered"):
        generate_with_figure(FIGURES["sock"], Level.EXPERT, seed=0)


def test_listing_the_figures_loads_neither_the_generator_nor_the_ladder():
    script = (
        "import sys, kuleyildiz.text.figures;"
        "from kuleyildiz.stars.figures import all_figures; all_figures(); print(*sys.modules)"
    )
    source = Path(__file__).parents[2] / "py"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=source, text=True)
    assert "stars.figures" in loaded
    assert "stars.generate" not in loaded
    assert "stars.ladder" not in loaded
