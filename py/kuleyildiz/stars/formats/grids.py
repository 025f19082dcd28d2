"""Grids of letters, numbers or emoji, among whatever else people put in the same text."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby
from math import isqrt
from typing import TypeVar

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.board import SIZES, Board
from kuleyildiz.stars.formats.causes import Unreadable, check_shape, checked_board
from kuleyildiz.stars.formats.cells import (
    Row,
    caseless,
    cells_in,
    lines_of,
    region_labels,
    symbols_of,
)

T = TypeVar("T")

_FEWEST_CELLS = SIZES[0] ** 2


def read_grid(text: str) -> Board:
    """The grid that runs over several lines or, failing that, the one on a single line."""
    lines = lines_of(text)
    cut = [cells_in(line) for line in lines]
    _refuse_several(len(list(_squares(cut))))
    rows = _without_titles(cut)
    # The second reading forgives stray separators, as in `AAA BBB`.
    if board := _board_of(rows) or _board_of(_without_titles(list(map(symbols_of, lines)))):
        return board

    unfolded = [_unfolded(line) for line in lines if len(line) >= _FEWEST_CELLS]
    boards = [board for board in map(_board_of, unfolded) if board]
    # A line of 16 or 25 cells can pass for a small board, so no line of a faulty grid counts.
    width = _usual_width(rows)
    alike = [row for row in rows if len(row) == width >= SIZES[0]]
    if boards and not (len(alike) > len(boards) and _is_patterned(alike)):
        _refuse_several(len(boards))
        return boards[0]
    # Nothing reads as a board, so this raises the fault of whatever looks most like one.
    return _board(max(filter(_is_patterned, [*unfolded, rows]), key=_extent, default=[]))


def _refuse_several(count: int) -> None:
    if count > 1:
        raise RefusalError(Unreadable.SEVERAL_BOARDS, count=count)


def _squares(lines: list[Row]) -> Iterator[Board]:
    """The boards that simply follow one another."""
    for width, group in groupby(filter(None, lines), key=len):
        if width in SIZES:
            yield from filter(None, map(_board_of, _chunks(list(group), width)))


def _chunks(items: list[T], length: int) -> list[list[T]]:
    return [items[start : start + length] for start in range(0, len(items), length)]


def _usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row) for row in rows if len(row) > 1)
    # Rows outweigh scraps such as the parts of a date, and a lone line weighs nothing.
    return max(widths, key=lambda width: ((widths[width] - 1) * width, width), default=0)


def _without_titles(lines: list[Row]) -> list[Row]:
    """The lines that belong to the grid, faulty ones too: a title has labels of its own."""
    width = _usual_width(lines)
    full = [line for line in lines if len(line) == width]
    known = set(map(caseless, chain(*full)))

    def is_row(line: Row) -> bool:
        if len(line) == width:
            return True
        strangers = len(set(map(caseless, line)) - known)
        if len(full) >= width:
            return not strangers and abs(len(line) - width) == 1
        return strangers <= (1 if 2 * len(line) > width else 0)

    rows = [line for line in lines if line and is_row(line)]
    if len(rows) > width:
        # Two regions that lie in one row cannot both have a star, so such a line is a title.
        spread = Counter(label for row in rows for label in set(map(caseless, row)))
        rows = [row for row in rows if sum(spread[x] == 1 for x in set(map(caseless, row))) < 2]
    return _without_rulers(rows)


def _without_rulers(rows: list[Row]) -> list[Row]:
    """Drop a spreadsheet's row numbers and column numbers, where they cannot be cells."""
    # A board of nested L shapes counts along its top and its side from the very corner.
    if len(rows) < SIZES[0] or (_is_ruler(rows[0]) and _board_of(rows)):
        return rows
    has_top = _is_ruler(rows[0][1 - len(rows) :])
    below = rows[1:] if has_top else rows
    side, body = [row[0] for row in below], [row[1:] for row in below]
    has_side = _is_ruler(side) and (has_top or set(side).isdisjoint(chain(*body)))
    return body if has_side and _board_of(body) else rows


def _is_ruler(cells: Row) -> bool:
    numbers = [str(number) for number in range(len(cells) + 1)]
    return cells in (numbers[:-1], numbers[1:])


def _unfolded(line: str) -> list[Row]:
    """The rows of a board that is written on one line."""
    for separator in ";|,\t ":
        rows = [row for row in map(cells_in, line.split(separator)) if row]
        if len(rows) >= SIZES[0] and abs(_usual_width(rows) - len(rows)) <= 1:
            return rows
    cells = cells_in(line)
    size = isqrt(len(cells))
    if not cells or size * size != len(cells):
        return [cells]
    return _chunks(cells, size)


def _is_patterned(rows: list[Row]) -> bool:
    """Whether labels repeat as a board's do, and the words of a sentence do not."""
    cells = list(chain(*rows))
    if len(rows) == 1:
        return len(cells) >= _FEWEST_CELLS - 1 and len(set(cells)) <= isqrt(len(cells)) + 2
    return bool(cells) and (len(set(cells)) * 2 <= len(cells) or len(rows) == len(rows[0]) > 3)


def _extent(rows: list[Row]) -> tuple[int, int]:
    return sum(map(len, chain(*rows))), len(rows)


def _board(rows: list[Row]) -> Board:
    if not rows:
        raise RefusalError(Unreadable.NO_BOARD)
    if len(rows) == 1:
        raise RefusalError(Unreadable.CELL_COUNT, count=len(rows[0]))
    width = _usual_width(rows)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise RefusalError(Unreadable.RAGGED_ROW, row=number, count=len(row), width=width)
    check_shape(len(rows), width)
    return checked_board(width, region_labels(width, list(chain(*rows))))


def _board_of(rows: list[Row]) -> Board | None:
    try:
        return _board(rows)
    except RefusalError:
        return None
