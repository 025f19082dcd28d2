"""A board together with what solving it has shown."""

from typing import NamedTuple

from kuleyildiz.stars.board import Board, CellSet
from kuleyildiz.stars.parameters import Level, Parameters


class Puzzle(NamedTuple):
    """A board that can be played, one of its solutions, and its level."""

    board: Board
    solution: CellSet
    level: Level | None
    """None when the board has other solutions too."""

    @property
    def parameters(self) -> Parameters | None:
        """What to ask the generator for to get another like it, if it offers that."""
        if self.level is None:
            return None
        parameters = Parameters(self.board.size, self.level, self.board.stars_per_unit)
        return parameters if parameters.is_offered else None
