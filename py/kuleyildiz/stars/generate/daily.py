"""The board of the day: the same for everyone, and harder as the week goes on."""

from datetime import date

from kuleyildiz.core.work import Work
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.puzzle import Puzzle

_MONDAY_TO_SUNDAY = (
    Parameters(6, Level.EASY),
    Parameters(7, Level.EASY),
    Parameters(7, Level.MEDIUM),
    Parameters(8, Level.MEDIUM),
    Parameters(8, Level.HARD),
    Parameters(9, Level.HARD),
    Parameters(10, Level.EXPERT),
)


def daily_parameters(day: date) -> Parameters:
    return _MONDAY_TO_SUNDAY[day.weekday()]


def daily_puzzle(day: date) -> Work[Puzzle]:
    # The page needs `daily_parameters` at start-up, and the generator only now.
    from kuleyildiz.stars.generate.generator import generate

    return generate(daily_parameters(day), seed=day.toordinal())
