"""`kuleyildiz generate`: prints new boards."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from kuleyildiz.core.work import Work, finish
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.ladder.analysis import analyse_unstated
from kuleyildiz.stars.puzzle import Puzzle


def print_boards(make: Callable[[int], Work[Puzzle]], count: int, seed: int | None) -> None:
    """`make` generates the board of a seed."""
    for board in islice(_boards(make, seed), count):
        print("/".join(board.letter_rows()), flush=True)


def _boards(make: Callable[[int], Work[Puzzle]], seed: int | None) -> Iterator[Board]:
    # Counting up from the seed would make seeds 1 and 2 share all their boards but one.
    seeds = Random(seed)
    while True:
        board = finish(make(int(seeds.random() * 2**53))).board
        # A line states no count, so a board that also works with fewer stars is passed over.
        if board.stars_per_unit == 1 or finish(analyse_unstated(board)).board == board:
            yield board
