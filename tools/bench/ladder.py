"""Finding hints, and solving and explaining whole boards, at full speed."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from statistics import mean, median
from time import perf_counter
from typing import Any

from playwright.sync_api import Page

from kuleyildiz.core.work import finish
from kuleyildiz.presenters.stars.hint_pages import hint_for
from kuleyildiz.stars.board import Board, cells_of
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.ladder import room
from kuleyildiz.stars.ladder.analysis import analyse
from kuleyildiz.stars.ladder.solver import walkthrough
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.parameters import TOP_RUNG, Level, Parameters
from kuleyildiz.stars.play.moves import GamePosition, apply_move
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import why
from tools.bench import ladder_timings
from tools.bench.rig import Rig, Row, run_python

BOARDS = 10


def hints(rig: Rig) -> Iterator[Row]:
    yield from _star_hints(rig)
    yield _explaining()
    yield _presses()
    yield from _tower_hints(rig)


def _star_hints(rig: Rig) -> Iterator[Row]:
    one_star = _generated(Parameters(12, Level.EXPERT))
    two_stars = _generated(Parameters(10, Level.EXPERT, 2))
    with rig.game("#/") as page:
        plain = _in_page(page, "star_hints", _as_plain_data(one_star))
        double = _in_page(
            page, "star_hints", _as_plain_data([*two_stars, *map(_with_chain, two_stars)])
        )
        firsts = _in_page(page, "first_steps", _as_plain_data(_largest_boards()))
    chain = Technique.CHAIN.rung
    for name, times, most in (
        ("A one-star hint on 12×12", [ms for _, ms in plain], 50),
        ("A two-star hint on 10×10", [ms for rung, ms in double if rung < chain], 50),
        ("A two-star hint with a chain", [ms for rung, ms in double if rung == chain], 1000),
        ("First step of a walkthrough on 25×25", [first for first, _ in firsts], 1000),
        ("Longest stretch without a pause in it", [stretch for _, stretch in firsts], 25),
    ):
        yield _slowest(name, times, most)


def _tower_hints(rig: Rig) -> Iterator[Row]:
    with rig.game("#/") as page:
        yield _slowest("A classic Hanoi hint", _in_page(page, "tower_hints", "classic"), 5)
        variants = ("four", "cyclic", "adjacent")
        firsts = [_in_page(page, "tower_hints", variant)[0] for variant in variants]
    yield Row(
        f"First hint of a variant at its most disks: {' / '.join(variants)}",
        f"{' / '.join(f'{ms:.0f}' for ms in firsts)} ms",
        "1000 ms",
        max(firsts) < 1000,
    )


def _explaining() -> Row:
    puzzles = [puzzle for level in TOP_RUNG for puzzle in _generated(Parameters(10, level, 2))]
    room.fit.cache_clear()  # Generating has just met these very shapes.
    room.room.cache_clear()
    words, times = Words(), []
    for puzzle in puzzles:
        began = perf_counter()
        for step in finish(walkthrough(finish(analyse(puzzle.board)))):
            why(words, step)
        times.append((perf_counter() - began) * 1000)
    return Row(
        f"Counting, grading and explaining a two-star 10×10 on CPython, mean of {len(times)}",
        f"{mean(times):.1f} ms",
        "15 ms",
        mean(times) <= 15,
    )


def _presses() -> Row:
    puzzles = [puzzle for level in TOP_RUNG for puzzle in _generated(Parameters(10, level, 2))]
    full, short = (
        median(_presses_to_win(puzzle, short=short) for puzzle in puzzles)
        for short in (False, True)
    )
    return Row(
        f"Presses of İpucu that solve a two-star 10×10, median of {len(puzzles)}: full / short",
        f"{full:g} / {short:g}",
        "60 short",
        short <= 60,
    )


def _presses_to_win(puzzle: Puzzle, *, short: bool) -> int:
    """One for each picture of each hint, and one for its move."""
    board, position, presses = puzzle.board, GamePosition(), 0
    while not board.is_solved_by(position.stars):
        pages = finish(hint_for(Words(), puzzle, position, lambda technique: short))
        position, presses = apply_move(board, position, pages.move), presses + pages.count + 1
    return presses


def _slowest(name: str, times: list[float], most: int) -> Row:
    measure = f"{name}, slowest of {len(times)}"
    return Row(measure, f"{max(times):.1f} ms", f"{most} ms", max(times) < most)


def _generated(parameters: Parameters) -> list[Puzzle]:
    return [finish(generate(parameters, seed)) for seed in range(BOARDS)]


def _with_chain(puzzle: Puzzle) -> Puzzle:
    """The generator makes no board that needs a chain, so move borders until this one does."""
    random, grid = Random(0), puzzle.board.grid
    starless = list(cells_of(grid.everything ^ puzzle.solution))
    while puzzle.level is not Level.CHAIN:
        regions, cell = list(puzzle.board.region_of), random.choice(starless)
        regions[cell] = regions[random.choice(list(cells_of(grid.beside(1 << cell))))]
        redrawn = finish(analyse(Board(regions, puzzle.board.stars_per_unit)))
        puzzle = redrawn if redrawn.level else puzzle
    return puzzle


def _largest_boards() -> Iterator[Puzzle]:
    """Regions strewn at random leave rungs 1 to 4 nothing, so the first step tries every cell."""
    for stars_per_unit in (1, 2):
        cells = [cell % 25 for cell in range(25 * 25)]
        Random(stars_per_unit).shuffle(cells)
        yield finish(analyse(Board(cells, stars_per_unit)))


def _as_plain_data(puzzles: Iterable[Puzzle]) -> list[ladder_timings.PlainPuzzle]:
    return [(board.region_of, board.stars_per_unit, solution) for board, solution, _ in puzzles]


def _in_page(page: Page, function: str, argument: object) -> Any:
    source = Path(ladder_timings.__file__).read_text(encoding="utf-8")
    return json.loads(run_python(page, f"{source}\nstr({function}({argument!r}))"))
