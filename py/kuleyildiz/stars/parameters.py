"""What a player chooses of a board, and which choices the generator offers."""

from enum import Enum
from typing import NamedTuple


class Level(Enum):
    """The highest rung of the ladder that a board needs."""

    BEGINNER = "beginner"
    """Last cells alone. It can be asked of the generator, but such a board is graded `EASY`."""
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    CHAIN = "chain"
    BEYOND = "beyond"


TOP_RUNG = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 3, Level.EXPERT: 4}
LEVELS = (Level.BEGINNER, *TOP_RUNG)
"""The levels that are generated, easiest first."""


class Parameters(NamedTuple):
    """The size, the level and the stars in each unit of a board."""

    size: int
    level: Level
    stars_per_unit: int = 1

    @property
    def is_offered(self) -> bool:
        return self.size in offered_sizes(self.level, self.stars_per_unit)


_SIZES_BY_STARS = {
    1: {
        Level.BEGINNER: range(5, 9),
        Level.EASY: range(5, 13),
        Level.MEDIUM: range(5, 13),
        Level.HARD: range(6, 13),
        Level.EXPERT: range(8, 13),
    },
    # Two stars fit 8×8 in only two ways.
    2: dict.fromkeys(TOP_RUNG, range(9, 13)),
}
OFFERED_STARS = tuple(_SIZES_BY_STARS)


def offered_sizes(level: Level = Level.EASY, stars_per_unit: int = 1) -> range:
    """Empty for a level or a number of stars that is not generated. Kolay has every size."""
    return _SIZES_BY_STARS.get(stars_per_unit, {}).get(level, range(0))


def offered_levels(stars_per_unit: int) -> tuple[Level, ...]:
    return tuple(_SIZES_BY_STARS.get(stars_per_unit, ()))


OFFERED = tuple(
    Parameters(size, level, stars)
    for stars in OFFERED_STARS
    for level in offered_levels(stars)
    for size in offered_sizes(level, stars)
)
