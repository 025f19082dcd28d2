"""The board of the day: the same for everyone, and harder as the week goes on."""

from datetime import date

from kuleyildiz.core.work import Work
from kuleyildiz.stars.steps import Level, Puzzle

_MONDAY_TO_SUNDAY = (
    (6, Level.EASY),
    (7, Level.EASY),
    (7, Level.MEDIUM),
    (8, Level.MEDIUM),
    (8, Level.HARD),
    (9, Level.HARD),
    (10, Level.EXPERT),
)


def daily_kind(day: date) -> tuple[int, Level]:
    """The size and the level of that day's board."""
    return _MONDAY_TO_SUNDAY[day.weekday()]


def daily_puzzle(day: date) -> Work[Puzzle]:
    # The page needs `daily_kind` at start-up, and the generator only now.
    from kuleyildiz.stars.generator import generate

    return generate(*daily_kind(day), seed=day.toordinal())
