"""New boards, the next one made while the player thinks."""

import os
from collections.abc import Callable

from kuleyildiz.core.clock import Time
from kuleyildiz.core.timers import Runner, Timer
from kuleyildiz.core.work import Work
from kuleyildiz.stars.figures import BoardChoice, FigureParameters
from kuleyildiz.stars.play.links import MakePuzzle
from kuleyildiz.stars.puzzle import Puzzle

HEAD_START_MS = 400
"""The board that has just been made gets to appear first."""


def random_puzzle(choice: BoardChoice) -> Work[Puzzle]:
    from kuleyildiz.stars.generate.generator import generate, generate_with_figure

    seed = int.from_bytes(os.urandom(6))
    if isinstance(choice, FigureParameters):
        return (yield from generate_with_figure(*choice, seed))
    return (yield from generate(choice, seed))


class NextBoard:
    """One board, made ahead in idle time, so that Yeni Oyun need not wait."""

    def __init__(self, time: Time, make: MakePuzzle, wait_while: Callable[[], bool]) -> None:
        self._make = make
        self._delay = Timer(time)
        self._runner = Runner(time, wait_while)
        self._choice: BoardChoice | None = None
        self._next: Work[Puzzle] | Puzzle | None = None

    def prepare(self, choice: BoardChoice) -> None:
        if choice != self._choice:
            self.stop()
            self._choice = choice
            self._next = work = self._make(choice)
            self._delay.set(HEAD_START_MS, lambda: self._runner.run(work, self._keep))

    def take(self, choice: BoardChoice) -> Work[Puzzle]:
        """The prepared board, or the rest of the work on it, or a board from scratch."""
        prepared = self._next if choice == self._choice else None
        self.stop()
        if isinstance(prepared, Puzzle):
            return prepared
        return (yield from prepared or self._make(choice))

    def stop(self) -> None:
        self._delay.cancel()
        self._runner.cancel()
        self._choice = self._next = None

    def _keep(self, puzzle: Puzzle) -> None:
        self._next = puzzle
