"""puzz.link addresses and SBN strings: both list the walls between neighbouring cells."""

import re
from collections.abc import Iterable

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.board import Board, Cell
from kuleyildiz.stars.formats.causes import Unreadable, check_shape, checked_board

_PUZZLINK_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_SBN_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_"


def read_puzzlink(path: str) -> Board:
    """Read `<columns>/<rows>/<stars>/<walls>`."""
    *numbers, walls = path.lower().split("/", 3)
    if len(numbers) < 3:
        raise RefusalError(Unreadable.CUT_OFF)
    if not all(re.fullmatch("[0-9]{1,4}", number) for number in numbers):
        raise RefusalError(Unreadable.DAMAGED)
    columns, size, stars = map(int, numbers)
    _check_stars(stars)
    check_shape(size, columns)
    across, down = _pairs_across(size), _pairs_down(size)
    run = -(-len(across) // 5)  # Each of the two runs is padded at its own end.
    bits = _bits(walls.rstrip("/"), _PUZZLINK_DIGITS, length=2 * run)
    return _enclose(size, across + down, bits[: len(across)] + bits[5 * run :][: len(down)])


def read_sbn(code: str) -> Board:
    """Read `<size><size><stars>W<walls>`, or `e` for `W` when a player's marks follow."""
    size, stars, has_marks, walls = _SBN_DIGITS.index(code[0]), code[2], code[3] == "e", code[4:]
    _check_stars(int(stars))
    column_by_column = sorted(_pairs_down(size), key=lambda pair: pair[0] % size)
    pairs = _pairs_across(size) + column_by_column
    length = -(-len(pairs) // 6)  # One run, padded at the front.
    bits = _bits(walls[:length] if has_marks else walls, _SBN_DIGITS, length)
    return _enclose(size, pairs, bits[-len(pairs) :])


def _check_stars(stars: int) -> None:
    if stars != 1:
        raise RefusalError(Unreadable.STAR_COUNT, stars=stars)


def _pairs_across(size: int) -> list[tuple[Cell, Cell]]:
    return [(cell, cell + 1) for cell in range(size * size) if (cell + 1) % size]


def _pairs_down(size: int) -> list[tuple[Cell, Cell]]:
    return [(cell, cell + size) for cell in range(size * (size - 1))]


def _bits(code: str, digits: str, length: int) -> str:
    if len(code) > length or not set(code) <= set(digits):
        raise RefusalError(Unreadable.DAMAGED)
    if len(code) < length:
        raise RefusalError(Unreadable.CUT_OFF)
    width = (len(digits) - 1).bit_length()
    return "".join(f"{digits.index(digit):0{width}b}" for digit in code)


def _enclose(size: int, pairs: Iterable[tuple[Cell, Cell]], walls: str) -> Board:
    """The board whose regions join each pair of neighbours that has no wall between them."""
    leaders = list(range(size * size))

    def leader(cell: Cell) -> Cell:
        while leaders[cell] != cell:
            cell = leaders[cell]
        return cell

    for (one, other), wall in zip(pairs, walls, strict=True):
        if wall == "0":
            first, second = sorted((leader(one), leader(other)))
            leaders[second] = first
    return checked_board(size, [leader(cell) for cell in range(size * size)])
