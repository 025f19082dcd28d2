"""Chance that falls the same way on every Python."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from kuleyildiz.stars.board import Cell, CellSet

T = TypeVar("T")


class StableRandom:
    """Built on `random()` alone: Python promises no other method the same sequence for a seed."""

    def __init__(self, seed: int) -> None:
        self.fraction = Random(seed).random

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def pair(self, options: Sequence[T]) -> tuple[T, T]:
        """Two draws, perhaps the same. Taking the better one is a mild preference."""
        return self.choice(options), self.choice(options)

    def cell(self, cells: CellSet) -> Cell:
        for _ in range(int(self.fraction() * cells.bit_count())):
            cells &= cells - 1
        return (cells & -cells).bit_length() - 1
