"""The boards of the day, the same for everyone. The generator is imported only to make one."""

from datetime import date

from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.core.work import Work
from kuleyildiz.stars.figures import Figure, all_figures
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.puzzle import Puzzle

_MONDAY_TO_SUNDAY = {
    DailyKind.BOARD: (
        Parameters(6, Level.EASY),
        Parameters(7, Level.EASY),
        Parameters(7, Level.MEDIUM),
        Parameters(8, Level.MEDIUM),
        Parameters(8, Level.HARD),
        Parameters(9, Level.HARD),
        Parameters(10, Level.EXPERT),
    ),
    DailyKind.TWO: (
        Parameters(9, Level.EASY, 2),
        Parameters(10, Level.EASY, 2),
        Parameters(9, Level.MEDIUM, 2),
        Parameters(10, Level.MEDIUM, 2),
        Parameters(9, Level.HARD, 2),
        Parameters(10, Level.HARD, 2),
        Parameters(9, Level.EXPERT, 2),  # Choosing one of 10×10 takes more than twice as long.
    ),
}

_FIGURES_AT_FIRST_RELEASE = 72
"""Those that are added later take no turn, or every date's figure would change."""
_FIGURES_APART = 13
"""Far enough to change the family each day. It shares no factor with the number taking turns."""


def daily_figure(day: date) -> Figure:
    released = list(all_figures().values())[:_FIGURES_AT_FIRST_RELEASE]
    gentle = [figure for figure in released if Level.BEGINNER in figure.levels]
    return gentle[day.toordinal() * _FIGURES_APART % len(gentle)]


def daily_parameters(daily: Daily) -> Parameters:
    if daily.kind is DailyKind.FIGURE:
        return Parameters(daily_figure(daily.day).size, Level.BEGINNER)
    return _MONDAY_TO_SUNDAY[daily.kind][daily.day.weekday()]


def daily_puzzle(daily: Daily) -> Work[Puzzle]:
    from kuleyildiz.stars.generate.generator import generate, generate_with_figure

    parameters, seed = daily_parameters(daily), daily.day.toordinal()
    if daily.kind is DailyKind.FIGURE:
        return generate_with_figure(daily_figure(daily.day), parameters.level, seed)
    if daily.kind is DailyKind.TWO and parameters.level is not Level.EASY:
        from kuleyildiz.stars.generate.demanding import generate_demanding

        return generate_demanding(parameters, seed)
    return generate(parameters, seed)
