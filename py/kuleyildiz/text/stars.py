"""A game of Yıldızlar in words. Its reasoning is in `explain`."""

from datetime import date

from kuleyildiz.stars.board import Board, Cell, CellSet, cells_of
from kuleyildiz.stars.figures import Figure
from kuleyildiz.stars.generate.daily import daily_parameters
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.play.game import StarsSetup
from kuleyildiz.stars.play.streak import Streak
from kuleyildiz.stars.play.unit_status import unit_status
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


def describe_day(words: Words, day: date, today: date) -> str:
    """With its year, unless that is this year."""
    month = words("format.months").split()[day.month - 1]
    key = "format.day" if day.year == today.year else "format.day_of_year"
    return words(key, day=day.day, month=month, year=day.year)


def describe_game(words: Words, setup: StarsSetup, today: date) -> str:
    board = describe_board(words, setup.size, setup.level, setup.stars_per_unit, setup.figure)
    return f"{describe_day(words, setup.day, today)} · {board}" if setup.day else board


def describe_daily(words: Words, today: date, streak: Streak) -> str:
    """What today's board is like, or that it is solved, and the streak."""
    state = describe_board(words, *daily_parameters(today))
    if streak.has(today):
        state = words("stars.solved_today")
    days = streak.current(today)
    return f"{state} · {words('stars.streak_of', count=days)}" if days else state


def describe_conflict(words: Words, board: Board, stars: CellSet) -> str:
    """Name one rule that these stars break."""
    for unit in unit_status(board, stars).overfull:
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
