"""`kuleyildiz generate`: prints new boards."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.generate.generator import generate
from kuleyildiz.stars.ladder.analysis import analyse_unstated
from kuleyildiz.stars.parameters import Parameters


def print_boards(parameters: Parameters, count: int, seed: int | None) -> None:
    for board in islice(_boards(parameters, seed), count):
        print("/".join(board.letter_rows()), flush=True)


def _boards(parameters: Parameters, seed: int | None) -> Iterator[Board]:
    # Counting up from the seed would make seeds 1 and 2 share all their boards but one.
    seeds = Random(seed)
    while True:
        board = finish(generate(parameters, int(seeds.random() * 2**53))).board
        # A line states no count, so a board that also works with fewer stars is passed over.
        if board.stars_per_unit == 1 or finish(analyse_unstated(board)).board == board:
            yield board
