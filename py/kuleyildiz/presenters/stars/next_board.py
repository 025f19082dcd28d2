"""New boards, the next one made while the player thinks."""

import os
from collections.abc import Callable

from kuleyildiz.core.clock import Time
from kuleyildiz.core.timers import Runner, Timer
from kuleyildiz.core.work import Work
from kuleyildiz.stars.parameters import Parameters
from kuleyildiz.stars.play.links import MakePuzzle
from kuleyildiz.stars.puzzle import Puzzle

HEAD_START_MS = 400
"""The board that has just been made gets to appear first."""


def random_puzzle(parameters: Parameters) -> Work[Puzzle]:
    from kuleyildiz.stars.generate.generator import generate

    return (yield from generate(parameters, int.from_bytes(os.urandom(6))))


class NextBoard:
    """One board, made ahead in idle time, so that Yeni Oyun need not wait."""

    def __init__(self, time: Time, make: MakePuzzle, wait_while: Callable[[], bool]) -> None:
        self._make = make
        self._delay = Timer(time)
        self._runner = Runner(time, wait_while)
        self._parameters: Parameters | None = None
        self._next: Work[Puzzle] | Puzzle | None = None

    def prepare(self, parameters: Parameters) -> None:
        if parameters != self._parameters:
            self.stop()
            self._parameters = parameters
            self._next = work = self._make(parameters)
            self._delay.set(HEAD_START_MS, lambda: self._runner.run(work, self._keep))

    def take(self, parameters: Parameters) -> Work[Puzzle]:
        """The prepared board, or the rest of the work on it, or a board from scratch."""
        prepared = self._next if parameters == self._parameters else None
        self.stop()
        if isinstance(prepared, Puzzle):
            return prepared
        return (yield from prepared or self._make(parameters))

    def stop(self) -> None:
        self._delay.cancel()
        self._runner.cancel()
        self._parameters = self._next = None

    def _keep(self, puzzle: Puzzle) -> None:
        self._next = puzzle
