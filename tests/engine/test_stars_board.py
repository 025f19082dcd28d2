from random import Random

import pytest

from engine import stars_checker as checker
from engine.stars_boards import EASY, picture, random_board
from kuleyildiz.stars.board import Board, cell_set, cells_of, grid


def marked(text):
    return cell_set(cell for cell, mark in enumerate("".join(text.split())) if mark == "*")


def test_cell_sets_list_their_cells_in_reading_order():
    assert list(cells_of(cell_set([624, 0, 7, 7]))) == [0, 7, 624]


def test_labels_do_not_matter():
    board = picture("zzyy zzyy 1122 1122")
    assert board == picture("AABB AABB CCDD CCDD")
    assert board != picture("AABB AABB CCDD CCCD")
    assert board.letter_rows() == ["AABB", "AABB", "CCDD", "CCDD"]


@pytest.mark.parametrize("labels", ["AABBAABBCCDDCCD", "AABBAABBCCCCCCCC", "AABBAABBCCDDCCDE"])
def test_a_board_is_square_with_a_region_for_each_row(labels):
    with pytest.raises(ValueError, match="n regions"):
        Board(labels)


def test_neighbours_do_not_wrap_round_the_edge():
    cell = marked(".... ...* .... ....")
    assert grid(4).beside(cell) == marked("...* ..*. ...* ....")
    assert grid(4).around(cell) == marked("..** ..*. ..** ....")


@pytest.mark.parametrize("size", [4, 7, 12])
def test_attacks_units_and_pieces_agree_with_the_checker(size):
    board = random_board(size, Random(size))
    plain = checker.Checker(board.letter_rows())
    assert [checker.cells(unit.cells, size) for unit in board.units] == plain.units
    for cell in range(size * size):
        assert checker.cells(board.reach[cell] ^ 1 << cell, size) == plain.attacked(
            divmod(cell, size)
        )
        assert list(board.units_of(cell)) == [u for u in board.units if u.cells >> cell & 1]
    for region, cells in zip(board.regions, plain.kinds[0], strict=True):
        assert board.grid.is_connected(region.cells) == checker.is_connected(cells)


def test_only_stars_that_break_a_rule_are_in_conflict():
    touching = marked("...... ..*... ...*.. ...... ...... ......")
    innocent = marked("...... ...... ...... ...... .....* ......")
    assert EASY.conflicts(touching | innocent) == touching


def test_a_win_needs_every_star_and_no_more():
    [solution] = checker.Checker(EASY.letter_rows()).solutions()
    stars = checker.bits(solution, 6)
    assert EASY.is_solved_by(stars)
    assert not any(EASY.is_solved_by(stars ^ 1 << cell) for cell in range(36))
    assert not EASY.is_solved_by(EASY.grid.rows[0].cells)
