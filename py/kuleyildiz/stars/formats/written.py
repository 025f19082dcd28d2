"""What a text can hold, why it may hold nothing, and the checks that every format ends with."""

from collections.abc import Hashable, Sequence
from datetime import date
from enum import Enum
from typing import NamedTuple

from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.board import SIZES, Board

MOST_STARS = SIZES[-1] // 4  # k stars a unit need a board of 4k × 4k.


class WrittenBoard(NamedTuple):
    """A board from a text. It has one star a unit unless the text states a count."""

    board: Board
    states_stars: bool


class DailyLink(NamedTuple):
    """A link to a board of a day, or with None to today's."""

    day: date | None
    kind: DailyKind = DailyKind.BOARD

    def daily(self, today: date) -> Daily:
        return Daily(self.kind, self.day or today)


class Unreadable(Enum):
    """Why a text gives no board."""

    EMPTY = "boards.empty"
    TOO_LONG = "boards.too_long"
    NOT_TEXT = "boards.not_text"
    PICTURE = "boards.picture"
    NO_BOARD = "boards.no_board"
    SEVERAL_BOARDS = "boards.several_boards"
    RAGGED_ROW = "boards.ragged_row"
    HOLES = "boards.holes"
    NOT_SQUARE = "boards.not_square"
    CELL_COUNT = "boards.cell_count"
    SIZE = "boards.size"
    REGION_COUNT = "boards.region_count"
    CUT_OFF = "boards.cut_off"
    DAMAGED = "boards.damaged"
    STAR_COUNT = "boards.star_count"
    VARIANT = "boards.variant"
    PENPA = "boards.penpa"
    OTHER_PUZZLE = "boards.other_puzzle"
    OTHER_LINK = "boards.other_link"


class RegionCountError(RefusalError):
    """A grid that would be a board but for its number of regions, and so can be mended."""

    def __init__(self, size: int, labels: Sequence[Hashable], stars: int | None) -> None:
        super().__init__(Unreadable.REGION_COUNT, size=size, count=len(set(labels)))
        self.labels, self.stars = labels, stars


def check_shape(rows: int, columns: int) -> None:
    if rows != columns:
        raise RefusalError(Unreadable.NOT_SQUARE, rows=rows, columns=columns)
    if rows not in SIZES:
        raise RefusalError(Unreadable.SIZE, size=rows, least=SIZES[0], most=SIZES[-1])


def written_board(size: int, labels: Sequence[Hashable], stars: int | None) -> WrittenBoard:
    if stars is not None and not 1 <= stars <= MOST_STARS:
        raise RefusalError(Unreadable.STAR_COUNT, stars=stars, most=MOST_STARS)
    if len(set(labels)) != size:
        raise RegionCountError(size, labels, stars)
    return WrittenBoard(Board(labels, stars or 1), stars is not None)
