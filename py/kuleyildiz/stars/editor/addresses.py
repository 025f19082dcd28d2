"""The editor's addresses."""

from kuleyildiz.core.address import Address
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.play.game import write_board_rows

EDITOR = Address("tasarla", {})


def editor_address(board: Board) -> Address:
    return EDITOR.with_query(board=write_board_rows(board), stars=str(board.stars_per_unit))
