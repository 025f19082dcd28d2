"""How much the generated one-star boards differ in the reasoning that they ask for."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import permutations
from statistics import mean

from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Kind
from kuleyildiz.stars.generate.cost import past_groups
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.ladder.sieve import Sieve
from kuleyildiz.stars.ladder.solver import walkthrough
from kuleyildiz.stars.ladder.steps import Enclosure
from kuleyildiz.stars.parameters import TOP_RUNG, Level, Parameters
from kuleyildiz.stars.puzzle import Puzzle
from tools.bench.rig import Rig, Row

SIZES = range(9, 13)
BOARDS = 40
LINKEDIN_DOMINOES = 0.4


def measures(_: Rig) -> Iterator[Row]:
    boards = {
        (size, level): [finish(generate(Parameters(size, level), seed)) for seed in range(BOARDS)]
        for level in TOP_RUNG
        for size in SIZES
    }
    hard = [boards[size, level] for level in (Level.HARD, Level.EXPERT) for size in SIZES]
    tricks, stalls = _shares(has_opening_trick, hard), _shares(stalls_twice, hard)
    subject = "Hard and expert boards from 9×9 up"
    yield Row(f"{subject} with an opening trick", _spread(tricks), "50%", max(tricks) <= 0.5)
    yield Row(f"{subject} that stall twice", _spread(stalls), "at least 25%", min(stalls) >= 0.25)
    yield from _group_rows([puzzle for puzzles in hard for puzzle in puzzles])
    dominoes = [mean(map(two_cell_regions, puzzles)) for puzzles in boards.values()]
    yield Row(
        "Regions of two cells on a board from 9×9 up",
        f"{mean(dominoes):.2f} (at most {max(dominoes):.2f} at one size and level)",
        f"under {LINKEDIN_DOMINOES}",
        max(dominoes) < LINKEDIN_DOMINOES,
    )


def has_opening_trick(puzzle: Puzzle) -> bool:
    sieve = Sieve(puzzle.board.grid, puzzle.board.region_of)
    return finish(past_groups(sieve, sieve.grid.everything)) == puzzle.solution


def stalls_twice(puzzle: Puzzle) -> bool:
    sieve = Sieve(puzzle.board.grid, puzzle.board.region_of)
    first_stall = finish(sieve.sift(sieve.grid.everything, 2))
    return finish(past_groups(sieve, first_stall)) != puzzle.solution


def two_cell_regions(puzzle: Puzzle) -> int:
    return sum(region.cells.bit_count() == 2 for region in puzzle.board.regions)


def _group_rows(puzzles: list[Puzzle]) -> Iterator[Row]:
    groups = [
        (puzzle.board.size, step.evidence)
        for puzzle in puzzles
        for step in finish(walkthrough(puzzle))
        if step.rung > 2 and isinstance(step.evidence, Enclosure)
    ]
    counts = Counter((group.units[0].kind, group.covers[0].kind) for _, group in groups)
    pairings = list(permutations(Kind, 2))
    yield Row(
        f"Pairings of the {len(groups)} groups in their walkthroughs",
        ", ".join(
            f"{a.value}s in {b.value}s {counts[a, b] / len(groups):.0%}" for a, b in pairings
        ),
        "all six",
        all(counts[pairing] for pairing in pairings),
    )
    inland = mean(not _uses_an_outer_line(size, group) for size, group in groups)
    yield Row(
        "Those that use no outer row or column", f"{inland:.0%}", "at least 25%", inland >= 0.25
    )


def _uses_an_outer_line(size: int, group: Enclosure) -> bool:
    lines = (unit for unit in group.units + group.covers if unit.kind is not Kind.REGION)
    return any(line.number in (0, size - 1) for line in lines)


def _shares(test: Callable[[Puzzle], bool], samples: list[list[Puzzle]]) -> list[float]:
    return [mean(map(test, puzzles)) for puzzles in samples]


def _spread(shares: list[float]) -> str:
    return f"{mean(shares):.0%} ({min(shares):.0%} to {max(shares):.0%} by size and level)"
