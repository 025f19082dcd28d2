"""Generating boards, at full speed."""

import contextlib
import io
import json
import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from kuleyildiz.stars.figures import all_figures
from kuleyildiz.stars.parameters import TOP_RUNG
from tools.bench import timings
from tools.bench.rig import Rig, Row, percentile_95, run_python


class Target(NamedTuple):
    """The median time that some boards may take at every level, and how many are timed."""

    name: str
    size: int
    stars_per_unit: int
    median_ms: int
    boards: int


TARGETS = (
    Target("one-star 8×8", 8, 1, 60, boards=100),
    Target("one-star 10×10", 10, 1, 200, boards=40),
    Target("one-star 12×12", 12, 1, 600, boards=20),
    Target("two-star 10×10", 10, 2, 500, boards=20),
    Target("two-star 12×12", 12, 2, 2000, boards=20),
)
LEVEL_NAMES = [level.value for level in TOP_RUNG]
LONGEST_STRETCH_MS = 25
"""With a slice of 20 ms before it, a task stays under 50 ms."""
FIGURE_MEDIAN_MS, FIGURE_TAIL_MS = 300, 1500
FIGURE_BOARDS = 2
"""Of every figure at every level that it offers."""
DAILY_MEDIAN_MS = 2000
DAILY_WEEKS = 7
OUR_BOARDS = 100
RIVAL_BOARDS = 7


def generating(rig: Rig) -> Iterator[Row]:
    longest = 0.0
    with rig.game("#/") as page:
        for target in TARGETS:
            levels = [_in_page(page, target, level) for level in LEVEL_NAMES]
            longest = max(longest, *(stretch for boards in levels for _, stretch in boards))
            yield _speed_row(target, [[whole for whole, _ in boards] for boards in levels])
    yield Row(
        "Longest stretch without a pause in all of those",
        f"{longest:.1f} ms",
        f"{LONGEST_STRETCH_MS} ms",
        longest < LONGEST_STRETCH_MS,
    )


def picture_boards(rig: Rig) -> Iterator[Row]:
    with rig.game("#/") as page:
        calls = (f"generating_with_figure({name!r}, {FIGURE_BOARDS})" for name in all_figures())
        boards = [board for call in calls for board in _timings_in_page(page, call)]
    wholes, longest = [whole for whole, _ in boards], max(stretch for _, stretch in boards)
    middle, tail = median(wholes), percentile_95(wholes)
    yield Row(
        "Generating a picture board in Chromium, over every figure and level",
        f"median {middle:.0f} ms; 95th percentile {tail:.0f} ms; longest stretch {longest:.1f} ms",
        f"{FIGURE_MEDIAN_MS} ms; {FIGURE_TAIL_MS} ms; {LONGEST_STRETCH_MS} ms",
        middle <= FIGURE_MEDIAN_MS and tail <= FIGURE_TAIL_MS and longest < LONGEST_STRETCH_MS,
    )


def two_star_daily(rig: Rig) -> Iterator[Row]:
    with rig.game("#/") as page:
        calls = (f"two_star_dailies({weekday}, {DAILY_WEEKS})" for weekday in range(7))
        weekdays = [_timings_in_page(page, call) for call in calls]
    medians = [median(whole for whole, _ in days) for days in weekdays]
    wholes, stretches = zip(*(day for days in weekdays for day in days), strict=True)
    yield Row(
        "The two-star daily in Chromium: all days, and Monday to Sunday",
        f"median {median(wholes):.0f} ms, and {_series(medians)} ms; slowest {max(wholes):.0f} ms; "
        f"longest stretch {max(stretches):.1f} ms",
        f"{DAILY_MEDIAN_MS} ms; {LONGEST_STRETCH_MS} ms",
        max(medians) <= DAILY_MEDIAN_MS and max(stretches) < LONGEST_STRETCH_MS,
    )


def rival(_: Rig) -> Iterator[Row]:
    from speed_stars import generate_speed_stars_puzzle  # only `make bench` installs it

    random.seed(0)
    with contextlib.redirect_stderr(io.StringIO()):
        theirs = median(
            timings.milliseconds(lambda: generate_speed_stars_puzzle(8))
            for _ in range(RIVAL_BOARDS)
        )
    ours = max(
        median(whole for whole, _ in timings.generating(8, level, 1, OUR_BOARDS))
        for level in LEVEL_NAMES
    )
    yield Row(
        "Against queens-generator at 8×8 on CPython, our slowest level",
        f"{theirs / ours:.0f}× faster ({ours:.1f} ms against {theirs:.0f} ms)",
        "25× faster",
        theirs / ours >= 25,
    )


def _speed_row(target: Target, times_by_level: list[list[float]]) -> Row:
    medians, tails = [*map(median, times_by_level)], [*map(percentile_95, times_by_level)]
    return Row(
        f"Generating a {target.name} in Chromium: {' / '.join(LEVEL_NAMES)}",
        f"median {_series(medians)} ms; 95th percentile {_series(tails)} ms",
        f"{target.median_ms} ms; {4 * target.median_ms} ms",
        max(medians) <= target.median_ms and max(tails) <= 4 * target.median_ms,
    )


def _in_page(page: Page, target: Target, level: str) -> list[list[float]]:
    call = f"generating({target.size}, {level!r}, {target.stars_per_unit}, {target.boards})"
    return _timings_in_page(page, call)


def _timings_in_page(page: Page, call: str) -> list[list[float]]:
    source = Path(timings.__file__).read_text(encoding="utf-8")
    times: list[list[float]] = json.loads(run_python(page, f"{source}\nstr({call})"))
    return times


def _series(values: Iterable[float]) -> str:
    return " / ".join(f"{value:.0f}" for value in values)
