"""Times the generator. The benchmark runs this file on CPython, and inside the page on Pyodide."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from time import perf_counter

from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.stars.figures import all_figures
from kuleyildiz.stars.generate.daily import daily_puzzle
from kuleyildiz.stars.generate.generator import generate, generate_with_figure
from kuleyildiz.stars.parameters import Level, Parameters

FIRST_FIGURE_SEED = 1000
"""The figures' levels were chosen for being quick on the lowest seeds, so those would flatter."""
FIRST_MONDAY = date(2027, 1, 4)


def milliseconds(action: Callable[[], object]) -> float:
    began = perf_counter()
    action()
    return (perf_counter() - began) * 1000


def generating(size: int, level: str, stars_per_unit: int, boards: int) -> list[list[float]]:
    parameters = Parameters(size, Level(level), stars_per_unit)
    return [_timed(generate(parameters, seed)) for seed in range(boards)]


def generating_with_figure(name: str, boards: int) -> list[list[float]]:
    """That many boards at each of the figure's levels."""
    figure = all_figures()[name]
    return [
        _timed(generate_with_figure(figure, level, seed))
        for level in figure.levels
        for seed in range(FIRST_FIGURE_SEED, FIRST_FIGURE_SEED + boards)
    ]


def two_star_dailies(weekday: int, weeks: int) -> list[list[float]]:
    days = (FIRST_MONDAY + timedelta(7 * week + weekday) for week in range(weeks))
    return [_timed(daily_puzzle(Daily(DailyKind.TWO, day))) for day in days]


def _timed(work: Iterable[None]) -> list[float]:
    """The whole time, and the longest stretch between two pauses."""
    began = paused = perf_counter()
    longest = 0.0
    for _ in work:
        now = perf_counter()
        longest, paused = max(longest, now - paused), now
    ended = perf_counter()
    return [(ended - began) * 1000, max(longest, ended - paused) * 1000]
