"""`kuleyildiz generate`: prints new boards."""

from random import Random

from kuleyildiz.core.work import finish
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.parameters import Level, Parameters


def print_boards(size: int, level: Level, count: int, seed: int | None) -> None:
    # Counting up from the seed would make seeds 1 and 2 share all their boards but one.
    seeds = Random(seed)
    for _ in range(count):
        puzzle = finish(generate(Parameters(size, level), int(seeds.random() * 2**53)))
        print("/".join(puzzle.board.letter_rows()), flush=True)
