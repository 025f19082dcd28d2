"""The editor's addresses."""

from kuleyildiz.core.address import Address
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.play.game import spell_board

EDITOR = Address("tasarla", {})


def editor_address(board: Board) -> Address:
    return EDITOR.with_query(board=spell_board(board), stars=str(board.stars_per_unit))
