"""Times the generator. The benchmark runs this file on CPython, and inside the page on Pyodide."""

from collections.abc import Callable
from time import perf_counter

from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.parameters import Level, Parameters


def milliseconds(action: Callable[[], object]) -> float:
    began = perf_counter()
    action()
    return (perf_counter() - began) * 1000


def generating(size: int, level: str, stars_per_unit: int, boards: int) -> list[list[float]]:
    """For each board, the whole time and the longest stretch between two pauses."""
    times = []
    for seed in range(boards):
        began = paused = perf_counter()
        longest = 0.0
        for _ in generate(Parameters(size, Level(level), stars_per_unit), seed):
            now = perf_counter()
            longest, paused = max(longest, now - paused), now
        ended = perf_counter()
        times.append([(ended - began) * 1000, max(longest, ended - paused) * 1000])
    return times
