"""Which regions a new board may have. Left alone, carving ends in a giant strewn with crumbs."""

from collections.abc import Sequence
from typing import NamedTuple

from kuleyildiz.stars.figures import Figure
from kuleyildiz.stars.generate.stable_random import StableRandom
from kuleyildiz.stars.parameters import Level, Parameters

_DOMINO_CHANCE = 0.25
"""The share of one-star boards that may have a region of two cells."""


class SizeLimits(NamedTuple):
    """How many cells a region may have."""

    smallest: int
    largest: int
    most_of_smallest: int
    """How many regions may be as small as that."""

    def allow(self, sizes: Sequence[int]) -> bool:
        return (
            min(sizes) >= self.smallest
            and max(sizes) <= self.largest
            and sizes.count(self.smallest) <= self.most_of_smallest
        )


def choose_limits(parameters: Parameters, random: StableRandom) -> SizeLimits:
    size, level, per_unit = parameters
    largest = 12 * size // 5
    if per_unit > 1:
        return SizeLimits(4, largest, most_of_smallest=2)
    if level is Level.BEGINNER:
        return SizeLimits(1, largest, most_of_smallest=random.choice((1, 1, 2)))
    if random.fraction() < _DOMINO_CHANCE:
        return SizeLimits(2, largest, most_of_smallest=1)
    return SizeLimits(3, largest, most_of_smallest=size // 3 + 1)


def limits_around_figure(figure: Figure, level: Level) -> SizeLimits:
    """Looser than on a plain board: margins are narrow, and a wide region is a calm backdrop."""
    size = figure.size
    largest = min(7 * size // 2, (size * size - 1) // 2)
    if level is Level.BEGINNER:
        return SizeLimits(1, largest, most_of_smallest=2 - figure.region_sizes.count(1))
    return SizeLimits(2, largest, most_of_smallest=size // 3)
