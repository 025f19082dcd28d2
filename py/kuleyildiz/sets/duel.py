"""Two teams on one set: the second team's board, and who has each puzzle's point."""

from enum import Enum
from typing import TypeAlias

from kuleyildiz.saves.fields import Data, Fields, parsed
from kuleyildiz.saves.format import Format
from kuleyildiz.stars.board import Board, cell_set
from kuleyildiz.stars.puzzle import Puzzle


class Team(Enum):
    """From the left of the wall."""

    SUN = "sun"
    MOON = "moon"


Points: TypeAlias = dict[int, Team | None]
"""By the puzzle's number. None if its solution was shown before either team had finished."""


def _read_point(word: str) -> tuple[int, Team | None]:
    number, team = word.split(":")
    return int(number), Team(team) if team else None


def _read(fields: Fields) -> Points:
    return dict(parsed(_read_point, word) for word in fields.get("points", str).split())


def _write(points: Points) -> Data:
    words = (f"{number}:{team.value if team else ''}" for number, team in points.items())
    return {"points": " ".join(words)}


POINTS: Format[Points] = Format("points", _read, _write, lambda here, later: later | here)
"""A point stays with the team that had it first."""


def turned(puzzle: Puzzle) -> Puzzle:
    """The same puzzle with its rows as columns, and as few stars as can be in their old cells."""
    board, solution = puzzle.board, puzzle.solution
    ways = range(board.size), range(board.size)[::-1]

    def turn(columns: range, rows: range) -> Puzzle:
        sources = [row * board.size + column for column in columns for row in rows]
        labels = (board.region_of[source] for source in sources)
        stars = cell_set(cell for cell, source in enumerate(sources) if solution >> source & 1)
        return puzzle._replace(board=Board(labels, board.stars_per_unit), solution=stars)

    turns = (turn(columns, rows) for columns in ways for rows in reversed(ways))
    return min(turns, key=lambda other: (other.solution & solution).bit_count())
