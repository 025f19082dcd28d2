"""Where the puzzles of a set come from: the generator, a pasted text, or the set's own address."""

from collections.abc import Callable, Container
from random import Random

from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.hanoi.start import new_start
from kuleyildiz.sets.links import BadLink
from kuleyildiz.sets.puzzle_set import Item, PuzzleSet, Tower
from kuleyildiz.sets.recipes import Order, TowerOrder, nearest_offered
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.ladder.analysis import analyse, analyse_unstated
from kuleyildiz.stars.parameters import Parameters
from kuleyildiz.stars.puzzle import Puzzle

TRIES_FOR_A_NEW_ONE = 8
"""Three scrambled disks have only a few starts, so a repeat must be allowed in the end."""


def can_vary(item: Item) -> bool:
    return isinstance(item, Board) or item.variant is Variant.SCRAMBLED


class Supplier:
    """Makes and reads puzzles, and keeps the solution and the level of every board it has met."""

    def __init__(
        self, time: Time, make: Callable[[Parameters], Work[Puzzle]], random: Random
    ) -> None:
        self._time = time
        self._make = make
        self._random = random
        self.solved: dict[Board, Puzzle] = {}

    def solve_all(self, puzzles: PuzzleSet) -> Work[None]:
        for number, item in puzzles.numbered.items():
            if isinstance(item, Board) and item not in self.solved:
                try:
                    self._keep((yield from analyse(item)))
                except RefusalError as refusal:
                    raise RefusalError(BadLink.UNSOLVABLE, number=number) from refusal

    def make(self, order: Order, unlike: Container[Item]) -> Work[Item]:
        item: Item
        for _ in range(TRIES_FOR_A_NEW_ONE):
            if isinstance(order, TowerOrder):
                item = Tower(order.variant, new_start(*order, self._random))
            else:
                item = self._keep((yield from self._make(order)))
            if item not in unlike:
                break
        return item

    def order_like(self, item: Item) -> Order:
        if isinstance(item, Tower):
            return TowerOrder(item.variant, len(item.start))
        return nearest_offered(self.solved[item])

    def read(self, text: str, stars: int | None) -> Work[Board]:
        """The board of a grid or a link. `stars` overrules the count that it states."""
        from kuleyildiz.stars.formats import DailyLink, read_text
        from kuleyildiz.stars.generate.daily import daily_puzzle

        written = read_text(text)
        if isinstance(written, DailyLink):
            work = daily_puzzle(written.day or self._time.today())
        elif stars or written.states_stars:
            work = analyse(written.board.with_stars(stars or written.board.stars_per_unit))
        else:
            work = analyse_unstated(written.board)
        return self._keep((yield from work))

    def _keep(self, puzzle: Puzzle) -> Board:
        self.solved[puzzle.board] = puzzle
        return puzzle.board
