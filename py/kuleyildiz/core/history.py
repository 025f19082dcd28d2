"""Undo and redo over immutable positions."""

from collections.abc import Callable
from typing import Generic, TypeVar

P = TypeVar("P")
M = TypeVar("M")


class History(Generic[P, M]):
    """Every move, whoever makes it, goes through `apply`, which refuses an illegal one."""

    def __init__(self, start: P, apply: Callable[[P, M], P]) -> None:
        self._apply = apply
        self.positions = [start]
        self.moves: list[M] = []
        self.undone: list[M] = []
        """The next move to redo comes last."""

    @property
    def position(self) -> P:
        return self.positions[-1]

    @property
    def line(self) -> list[M]:
        """The moves made, and then those that redo would make."""
        return self.moves + self.undone[::-1]

    def play(self, move: M) -> None:
        self.positions.append(self._apply(self.position, move))
        self.moves.append(move)
        if self.undone and self.undone.pop() != move:
            self.undone.clear()

    def undo(self) -> None:
        self.positions.pop()
        self.undone.append(self.moves.pop())
