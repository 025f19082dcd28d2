"""A game of Yıldızlar in words. Its reasoning is in `explain`."""

from kuleyildiz.stars.board import Board, Cell, CellSet, cells_of
from kuleyildiz.stars.figures import Figure
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.play.game import StarsSetup
from kuleyildiz.stars.play.unit_status import overfull_units
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.colours import region_name
from kuleyildiz.text.figures import figure_name


def describe_board(
    words: Words, size: int, level: Level | None, stars_per_unit: int, figure: Figure | None = None
) -> str:
    grade = words(f"reasons.level.{level.value}" if level else "stars.several_solutions")
    text = f"{size}×{size} · {grade}"
    if figure:
        return f"{figure_name(words, figure)} · {text}"
    return text if stars_per_unit == 1 else f"{text} · {words('stars.with', count=stars_per_unit)}"


def describe_setup(words: Words, setup: StarsSetup) -> str:
    return describe_board(words, setup.size, setup.level, setup.stars_per_unit, setup.figure)


def describe_conflict(words: Words, board: Board, stars: CellSet) -> str:
    """Name one rule that these stars break."""
    for unit in overfull_units(board, stars):
        key = f"stars.conflict.{unit.kind.value}"
        return words(key, number=unit.number + 1, count=board.stars_per_unit)
    return words("stars.conflict.touch")


def describe_cell(words: Words, board: Board, cell: Cell, state: str) -> str:
    """For a screen reader. `state` is a mark's name, or `conflict`."""
    row, column = divmod(cell, board.size)
    region = region_name(words, board, board.region_of[cell])
    return words(f"stars.cell.{state}", row=row + 1, column=column + 1, region=region)


def describe_cells(words: Words, size: int, cells: CellSet) -> str:
    places = (divmod(cell, size) for cell in cells_of(cells))
    return "; ".join(words("stars.place", row=row + 1, column=column + 1) for row, column in places)
