"""Times the engine. The benchmark runs this file on CPython, and inside the page on Pyodide."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.hanoi.solver import advise
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.ladder.hints import next_hint
from kuleyildiz.stars.ladder.steps import Step
from kuleyildiz.stars.parameters import Level, Parameters


def milliseconds(action: Callable[[], object]) -> float:
    began = perf_counter()
    action()
    return (perf_counter() - began) * 1000


def generating(size: int, level: str, boards: int) -> list[float]:
    works = (generate(Parameters(size, Level(level)), seed) for seed in range(boards))
    return [milliseconds(partial(finish, work)) for work in works]


def star_hints(boards: int) -> list[float]:
    """Every hint on the way through some 12×12 boards of the hardest level."""
    times = []
    for seed in range(boards):
        puzzle, stars, dots = finish(generate(Parameters(12, Level.EXPERT), seed)), 0, 0
        while stars != puzzle.solution:
            began = perf_counter()
            hint = finish(next_hint(puzzle, stars, dots))
            times.append((perf_counter() - began) * 1000)
            assert isinstance(hint, Step)
            stars, dots = stars | hint.place, dots | hint.eliminate
    return times


def tower_hints(variant: str) -> list[float]:
    """Every hint on the way through the variant's largest game. The first finds no table made."""
    rules = RULES[Variant(variant)]
    position = (0,) * rules.disk_counts[-1]
    times = []
    while set(position) != {rules.goal}:
        began = perf_counter()
        advice = advise(rules, position)
        times.append((perf_counter() - began) * 1000)
        position = rules.apply(position, advice.move)
    return times
