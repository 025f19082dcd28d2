"""A game of Yıldızlar in words. Its reasoning is in `explain`."""

from datetime import date

from kuleyildiz.stars.board import Board, CellSet, cells_of
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.text.catalog import Words


def describe_kind(words: Words, size: int, level: Level | None) -> str:
    grade = words(f"reasons.level.{level.value}" if level else "stars.several_solutions")
    return f"{size}×{size} · {grade}"


def describe_day(words: Words, day: date) -> str:
    month = words("format.months").split()[day.month - 1]
    return words("format.day", day=day.day, month=month)


def describe_game(words: Words, game: StarsGame) -> str:
    kind = describe_kind(words, game.board.size, game.puzzle.level)
    return f"{describe_day(words, game.day)} · {kind}" if game.day else kind


def describe_conflict(words: Words, board: Board, stars: CellSet) -> str:
    """Name one rule that these stars break."""
    for unit in board.units[board.size :] + board.regions:
        if (unit.cells & stars).bit_count() > 1:
            return words(f"stars.conflict.{unit.kind.value}", number=unit.number + 1)
    return words("stars.conflict.touch")


def describe_cells(words: Words, size: int, cells: CellSet) -> str:
    places = (divmod(cell, size) for cell in cells_of(cells))
    return "; ".join(words("stars.place", row=row + 1, column=column + 1) for row, column in places)
