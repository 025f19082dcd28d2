"""Why a text is not a board, and the checks that every format ends with."""

from collections.abc import Hashable, Sequence
from enum import Enum

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.board import SIZES, Board


class Unreadable(Enum):
    EMPTY = "boards.empty"
    TOO_LONG = "boards.too_long"
    NOT_TEXT = "boards.not_text"
    NO_BOARD = "boards.no_board"
    SEVERAL_BOARDS = "boards.several_boards"
    RAGGED_ROW = "boards.ragged_row"
    NOT_SQUARE = "boards.not_square"
    CELL_COUNT = "boards.cell_count"
    SIZE = "boards.size"
    REGION_COUNT = "boards.region_count"
    CUT_OFF = "boards.cut_off"
    DAMAGED = "boards.damaged"
    STAR_COUNT = "boards.star_count"
    OTHER_PUZZLE = "boards.other_puzzle"
    OTHER_LINK = "boards.other_link"


def check_shape(rows: int, columns: int) -> None:
    if rows != columns:
        raise RefusalError(Unreadable.NOT_SQUARE, rows=rows, columns=columns)
    if rows not in SIZES:
        raise RefusalError(Unreadable.SIZE, size=rows, least=SIZES[0], most=SIZES[-1])


def checked_board(size: int, labels: Sequence[Hashable]) -> Board:
    if (count := len(set(labels))) != size:
        raise RefusalError(Unreadable.REGION_COUNT, size=size, count=count)
    return Board(labels)
