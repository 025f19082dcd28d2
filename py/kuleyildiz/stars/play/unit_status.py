"""How the stars on a board stand with the rules: what they break, and what they complete."""

from typing import NamedTuple

from kuleyildiz.stars.board import Board, Cell, CellSet, Unit, cells_of


class UnitStatus(NamedTuple):
    """What the board shows of its units, apart from the marks themselves."""

    overfull: list[Unit]
    """Rows come first, then columns and then regions."""
    touching: list[tuple[Cell, Cell]]
    complete: list[Unit]
    """Those that have all their stars, none of them red."""


def overfull_units(board: Board, stars: CellSet) -> list[Unit]:
    wanted = board.stars_per_unit
    return [unit for unit in _units(board) if (unit.cells & stars).bit_count() > wanted]


def unit_status(board: Board, stars: CellSet) -> UnitStatus:
    wanted, red = board.stars_per_unit, board.conflicts(stars)
    return UnitStatus(
        overfull=overfull_units(board, stars),
        touching=[
            (star, other)
            for star in cells_of(red)
            for other in cells_of(board.grid.around(1 << star) & stars)
            if star < other
        ],
        complete=[
            unit
            for unit in _units(board)
            if (unit.cells & stars).bit_count() == wanted and not unit.cells & red
        ],
    )


def _units(board: Board) -> tuple[Unit, ...]:
    return board.units[board.size :] + board.regions
