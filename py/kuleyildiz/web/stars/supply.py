"""New boards, the next one made while the player thinks."""

import os

from kuleyildiz.core.work import Work
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.web.loop import Task

HEAD_START_MS = 400
"""The board that has just been dealt gets to appear first."""


def deal(size: int, level: Level) -> Work[Puzzle]:
    from kuleyildiz.stars.generate.generator import generate

    return (yield from generate(Parameters(size, level), int.from_bytes(os.urandom(6))))


class Supply:
    def __init__(self) -> None:
        self._task: Task[Puzzle] = Task(idle=True)
        self._kind: tuple[int, Level] | None = None
        self._next: Work[Puzzle] | Puzzle | None = None

    def prepare(self, size: int, level: Level) -> None:
        if self._kind != (size, level):
            self._kind = size, level
            self._next = work = deal(size, level)
            self._task.set(HEAD_START_MS, lambda: self._task.run(work, self._keep))

    def take(self, size: int, level: Level) -> Work[Puzzle]:
        """The prepared board, or the rest of the work on it, or a board from scratch."""
        prepared = self._next if self._kind == (size, level) else None
        self.stop()
        if isinstance(prepared, Puzzle):
            return prepared
        return (yield from prepared or deal(size, level))

    def stop(self) -> None:
        self._task.cancel()
        self._kind = self._next = None

    def _keep(self, puzzle: Puzzle) -> None:
        self._next = puzzle
