"""Times hints. The benchmark runs this file inside the page, on Pyodide."""

from time import perf_counter

from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.hanoi.solver import advise
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.ladder.explanation import hint_pictures
from kuleyildiz.stars.ladder.hints import next_hint
from kuleyildiz.stars.ladder.solver import solving_steps
from kuleyildiz.stars.ladder.steps import Step
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.puzzle import Puzzle

PlainPuzzle = tuple[tuple[int, ...], int, int]
"""A board's regions, its stars in each unit and its solution."""


def _puzzle(plain: PlainPuzzle) -> Puzzle:
    regions, stars_per_unit, solution = plain
    return Puzzle(Board(regions, stars_per_unit), solution, Level.BEYOND)


def star_hints(boards: list[PlainPuzzle]) -> list[list[float]]:
    """The rung and the time of every hint on the way through these boards, pictures included."""
    times = []
    for puzzle in map(_puzzle, boards):
        stars = dots = 0
        while stars != puzzle.solution:
            began = perf_counter()
            hint = finish(next_hint(puzzle, stars, dots))
            assert isinstance(hint, Step)
            hint_pictures(hint)
            times.append([hint.rung, (perf_counter() - began) * 1000])
            stars, dots = stars | hint.place, dots | hint.eliminate
    return times


def first_steps(boards: list[PlainPuzzle]) -> list[list[float]]:
    """For each board's walkthrough, the time to its first step and the longest wait for a pause."""
    times = []
    for puzzle in map(_puzzle, boards):
        began = paused = perf_counter()
        longest = 0.0
        for step in solving_steps(puzzle):
            now = perf_counter()
            longest, paused = max(longest, now - paused), now
            if step:
                break
        times.append([(paused - began) * 1000, longest * 1000])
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
