"""puzz.link addresses and SBN strings: both list the walls between neighbouring cells."""

import re

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.board import Cell
from kuleyildiz.stars.formats.written import Unreadable, WrittenBoard, check_shape, written_board

_BARE = r"(?:starbattle\w{,5}/|(?<!\S))(?=\d\d?/\d\d?/\d/\w{3})"  # 6/6/1/9mmp58d02qs9
PUZZLINK = re.compile(rf"(?i)(?:\?starbattle\w{{,5}}/?|{_BARE})([\w/:]*)")  # p?starbattle/6/…
SBN = re.compile(r"(?<![\w/-])(([5-9A-P])\2[0-9][We][\w-]*)")  # 661WJQsIe5IPh1

_PUZZLINK_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_SBN_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_"


def read_puzzlink(path: str) -> WrittenBoard:
    """Read `<columns>/<rows>/<stars>/<walls>`."""
    if path.startswith("v:"):
        raise RefusalError(Unreadable.VARIANT)
    *numbers, walls = path.lower().rstrip(":").split("/", 3)
    if len(numbers) < 3:
        raise RefusalError(Unreadable.CUT_OFF)
    if not all(re.fullmatch("[0-9]{1,4}", number) for number in numbers):
        raise RefusalError(Unreadable.DAMAGED)
    columns, size, stars = map(int, numbers)
    check_shape(size, columns)
    across, down = _neighbours(size)
    run = -(-len(across) // 5)  # Each of the two runs is padded at its own end.
    bits = _bits(walls.rstrip("/"), _PUZZLINK_DIGITS, length=2 * run)
    bits = bits[: len(across)] + bits[5 * run :][: len(down)]
    return written_board(size, _regions(size, across + down, bits), stars)


def read_sbn(code: str) -> WrittenBoard:
    """Read `<size><size><stars>W<walls>`, or `e` for `W` when a player's marks follow."""
    size, stars, has_marks, walls = _SBN_DIGITS.index(code[0]), code[2], code[3] == "e", code[4:]
    across, down = _neighbours(size)
    pairs = across + sorted(down, key=lambda pair: pair[0] % size)  # Column by column.
    length = -(-len(pairs) // 6)  # One run, padded at the front.
    bits = _bits(walls[:length] if has_marks else walls, _SBN_DIGITS, length)
    return written_board(size, _regions(size, pairs, bits[-len(pairs) :]), int(stars))


def _neighbours(size: int) -> tuple[list[tuple[Cell, Cell]], list[tuple[Cell, Cell]]]:
    """Left and right, then upper and lower, each row by row."""
    across = [(cell, cell + 1) for cell in range(size * size) if (cell + 1) % size]
    return across, [(cell, cell + size) for cell in range(size * (size - 1))]


def _bits(code: str, digits: str, length: int) -> str:
    if len(code) > length or not set(code) <= set(digits):
        raise RefusalError(Unreadable.DAMAGED)
    if len(code) < length:
        raise RefusalError(Unreadable.CUT_OFF)
    width = (len(digits) - 1).bit_length()
    return "".join(f"{digits.index(digit):0{width}b}" for digit in code)


def _regions(size: int, pairs: list[tuple[Cell, Cell]], walls: str) -> list[Cell]:
    """Each cell's region, by union-find over the neighbours that have no wall between them."""
    leaders = list(range(size * size))

    def leader(cell: Cell) -> Cell:
        while leaders[cell] != cell:
            cell = leaders[cell]
        return cell

    for (one, other), wall in zip(pairs, walls, strict=True):
        if wall == "0":
            first, second = sorted((leader(one), leader(other)))
            leaders[second] = first
    return [leader(cell) for cell in range(size * size)]
