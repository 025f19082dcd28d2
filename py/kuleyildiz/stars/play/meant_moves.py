"""Tells the positions that a player meant from those that a double tap only passes through."""

from collections.abc import Container, Sequence

from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.play.marks import Edit
from kuleyildiz.stars.play.moves import Move
from kuleyildiz.stars.play.notes import StarBox, Unbox

NEXT_TAP_S = 3
"""A mark that stays for longer than this was meant."""


def meant_moves(
    moves: Sequence[Move], seconds: Sequence[int] | None = None, hint_moves: Container[int] = ()
) -> list[int]:
    """The number of each move, from 1, but for those that the next tap on the same place changed.

    The star that a cell shows on the way to its dot was never meant, and may be the answer.
    `seconds` has the time before each move, where that is to count. A hint's move is no tap.
    """
    tapped = [None if n in hint_moves else _tapped(move) for n, move in enumerate(moves, 1)]
    tapped.append(None)

    def is_passed_through(number: int) -> bool:
        is_tapped_again = tapped[number] is not None and tapped[number] == tapped[number - 1]
        return is_tapped_again and (not seconds or seconds[number] <= NEXT_TAP_S)

    return [number for number in range(1, len(tapped)) if not is_passed_through(number)]


def _tapped(move: Move) -> tuple[type, CellSet] | None:
    if isinstance(move, StarBox | Unbox):
        return StarBox, move.cells
    return (Edit, move.cells) if isinstance(move, Edit) and move.cells.bit_count() == 1 else None
