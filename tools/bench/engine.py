"""Generating boards and finding hints, at full speed."""

import contextlib
import io
import json
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from kuleyildiz.stars.parameters import LEVELS
from tools.bench import timings
from tools.bench.rig import Rig, Row, percentile_95, run_python

LEVEL_NAMES = [level.value for level in LEVELS]
MEDIAN_TARGET_MS = {8: 60, 10: 300, 12: 1500}
BOARDS = 40
RIVAL_BOARDS = 7


def generating(rig: Rig) -> Iterator[Row]:
    with rig.game("#/") as page:
        for size, most in MEDIAN_TARGET_MS.items():
            times = [
                _in_page(page, f"generating({size}, {level!r}, {BOARDS})") for level in LEVEL_NAMES
            ]
            medians, tails = list(map(median, times)), list(map(percentile_95, times))
            yield Row(
                f"Generating {size}×{size} in Chromium: {' / '.join(LEVEL_NAMES)}",
                f"median {_series(medians)} ms; 95th percentile {_series(tails)} ms",
                f"{most} ms; {4 * most} ms",
                max(medians) <= most and max(tails) <= 4 * most,
            )


def rival(_: Rig) -> Iterator[Row]:
    from speed_stars import generate_speed_stars_puzzle  # only `make bench` installs it

    random.seed(0)
    with contextlib.redirect_stderr(io.StringIO()):
        theirs = median(
            timings.milliseconds(lambda: generate_speed_stars_puzzle(8))
            for _ in range(RIVAL_BOARDS)
        )
    ours = [median(timings.generating(8, level, BOARDS)) for level in LEVEL_NAMES]
    yield Row(
        "Against queens-generator at 8×8 on CPython, our slowest level",
        f"{theirs / max(ours):.0f}× faster ({max(ours):.1f} ms against {theirs:.0f} ms)",
        "25× faster",
        theirs / max(ours) >= 25,
    )


def hints(rig: Rig) -> Iterator[Row]:
    with rig.game("#/") as page:
        stars = _in_page(page, "star_hints(10)")
        classic = _in_page(page, "tower_hints('classic')")
        variants = ("four", "cyclic", "adjacent")
        firsts = [_in_page(page, f"tower_hints({variant!r})")[0] for variant in variants]
    yield Row(
        f"A hint on 12×12, slowest of {len(stars)}",
        f"{max(stars):.1f} ms",
        "50 ms",
        max(stars) < 50,
    )
    yield Row(
        f"A classic Hanoi hint, slowest of {len(classic)}",
        f"{max(classic):.1f} ms",
        "5 ms",
        max(classic) < 5,
    )
    yield Row(
        f"First hint of a variant at its most disks: {' / '.join(variants)}",
        f"{_series(firsts)} ms",
        "1000 ms",
        max(firsts) < 1000,
    )


def _in_page(page: Page, call: str) -> list[float]:
    source = Path(timings.__file__).read_text(encoding="utf-8")
    times: list[float] = json.loads(run_python(page, f"{source}\nstr({call})"))
    return times


def _series(values: list[float]) -> str:
    return " / ".join(f"{value:.0f}" for value in values)
