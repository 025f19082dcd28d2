"""How one puzzle of a set went for a pupil."""

from enum import Enum
from typing import Any, NamedTuple

from kuleyildiz.saves.summary import Summary
from kuleyildiz.sets.families import earlier_tries, item_of
from kuleyildiz.sets.progress import SetProgress, has_work
from kuleyildiz.sets.puzzle_set import Tower


class Help(Enum):
    """The most that was taken. A card's code holds places in this list."""

    NONE = "sets.unaided"
    HINT = "sets.with_hint"
    AFTER_SOLVER = "sets.after_solver"
    SOLVER = "sets.with_solver"


class ItemResult(NamedTuple):
    """The default is a puzzle that was not begun."""

    begun: bool = False
    won: bool = False
    help: Help = Help.NONE
    seconds: int = 0
    moves: int = 0
    """Only of a tower that was won."""

    @property
    def helped(self) -> bool:
        return self.help is not Help.NONE

    @property
    def solved(self) -> bool:
        """By the pupil, and not by Çözüm."""
        return self.won and self.help is not Help.SOLVER


def outcomes_of(progress: SetProgress) -> dict[int, ItemResult]:
    """Of the puzzles that were begun, by their numbers."""
    attempts = progress.attempts().items()
    return {number: _outcome(progress, game) for number, game in attempts if has_work(game)}


def _outcome(progress: SetProgress, attempt: Summary[Any]) -> ItemResult:
    help, moves = Help.HINT if attempt.hinted else Help.NONE, 0
    if isinstance(item_of(attempt), Tower):
        moves = attempt.moves if attempt.won else 0
        # Where the minimum is hidden there is no Çözüm, and a later try looks for a shorter way.
        if earlier_tries(attempt) and not progress.hides_minimum:
            help = Help.AFTER_SOLVER
        if (game := progress.load(attempt)) and game.solver_used:
            help = Help.SOLVER
    return ItemResult(True, attempt.won, help, attempt.elapsed_ms // 1000, moves)
