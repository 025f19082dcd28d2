"""Where the puzzles of a set come from: the generator, a pasted text, or the set's own address."""

from collections.abc import Callable, Container, Iterable
from random import Random

from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.hanoi.start import new_start
from kuleyildiz.sets.links import unplayable
from kuleyildiz.sets.puzzle_set import SERIAL_BITS, CourseStage, Item, PuzzleSet, Tower
from kuleyildiz.sets.recipes import Order, TowerOrder, nearest_offered
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.figures import BoardChoice, figure_parameters
from kuleyildiz.stars.ladder.analysis import analyse, analyse_unstated
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.sieve import LAST_CELLS, Sieve
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.puzzle import Puzzle

TRIES_FOR_A_NEW_ONE = 8
"""Three scrambled disks have only a few starts, so a repeat must be allowed in the end."""


def can_vary(item: Item) -> bool:
    return isinstance(item, Board) or (
        isinstance(item, Tower) and item.variant is Variant.SCRAMBLED
    )


class Supplier:
    """Makes and reads puzzles, and keeps the solution and the level of every board it has met."""

    def __init__(
        self, time: Time, make: Callable[[BoardChoice], Work[Puzzle]], random: Random
    ) -> None:
        self._time = time
        self._make = make
        self._random = random
        self.solved: dict[Board, Puzzle] = {}

    def new_serial(self) -> int:
        return self._random.getrandbits(SERIAL_BITS)

    def solve_all(self, puzzles: PuzzleSet, known: Iterable[Puzzle]) -> Work[None]:
        self.solved |= {puzzle.board: puzzle for puzzle in known}
        for number, item in puzzles.numbered.items():
            if isinstance(item, Board) and item not in self.solved:
                try:
                    yield from self._keep((yield from analyse(item)))
                except RefusalError as refusal:
                    raise unplayable(refusal, number) from refusal

    def make(self, order: Order, unlike: Container[Item]) -> Work[Item]:
        if isinstance(order, CourseStage):
            return order
        item: Item
        for _ in range(TRIES_FOR_A_NEW_ONE):
            if isinstance(order, TowerOrder):
                item = Tower(order.variant, new_start(*order, self._random))
            else:
                item = yield from self._keep((yield from self._make(order)))
            if item not in unlike:
                break
        return item

    def order_like(self, item: Item) -> Order:
        if isinstance(item, CourseStage):
            return item
        if isinstance(item, Tower):
            return TowerOrder(item.variant, len(item.start))
        puzzle = self.solved[item]
        return figure_parameters(item, puzzle.level) or nearest_offered(puzzle)

    def read(self, text: str, stars: int | None) -> Work[Board]:
        """The board of a grid or a link. `stars` overrules the count that it states."""
        from kuleyildiz.stars.formats import DailyLink, read_text
        from kuleyildiz.stars.generate.daily import daily_puzzle

        written = read_text(text)
        if isinstance(written, DailyLink):
            work = daily_puzzle(written.daily(self._time.today()))
        elif stars or written.states_stars:
            work = analyse(written.board.with_stars(stars or written.board.stars_per_unit))
        else:
            work = analyse_unstated(written.board)
        return (yield from self._keep((yield from work)))

    def _keep(self, puzzle: Puzzle) -> Work[Board]:
        """A code holds no level, and grading calls Başlangıç Kolay, so it is told apart here."""
        board = puzzle.board
        may_be_beginner = Parameters(board.size, Level.BEGINNER, board.stars_per_unit).is_offered
        if puzzle.level is Level.EASY and may_be_beginner:
            sieve = Sieve(board.grid, board.region_of, board.stars_per_unit)
            known = yield from sieve.narrow(Candidates(board.grid.everything), LAST_CELLS)
            if known.possible == puzzle.solution:
                puzzle = puzzle._replace(level=Level.BEGINNER)
        self.solved[puzzle.board] = puzzle
        return puzzle.board
