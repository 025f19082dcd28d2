"""One game of Yıldızlar, and where its board came from."""

from enum import Enum
from functools import lru_cache, partial
from typing import NamedTuple, Self, TypeAlias

from kuleyildiz.saves.game import Game
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.figures import BoardChoice, Figure, FigureParameters, figure_on
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.move_times import MoveTimes
from kuleyildiz.stars.play.moves import GamePosition, Move, apply_move
from kuleyildiz.stars.puzzle import Puzzle


class Origin(Enum):
    """How the player came by a board."""

    GENERATED = "generated"
    DAILY = "daily"
    BROUGHT = "brought"


class StarsSetup(NamedTuple):
    """What is played, in a form that is quick to read from a save."""

    rows: str
    """As `write_board_rows` writes them."""
    stars_per_unit: int
    level: Level | None
    origin: Origin

    @property
    def size(self) -> int:
        return self.rows.count("-") + 1

    @property
    def figure(self) -> Figure | None:
        """The one that the board shows, if it is a picture board."""
        return _figure_on_rows(self.rows, self.stars_per_unit)

    @property
    def free_play(self) -> BoardChoice | None:
        """The choice to go on with. A daily board, or one that is not offered, sets none."""
        if self.origin is Origin.DAILY or self.level is None:
            return None
        if figure := self.figure:
            return FigureParameters(figure, figure.nearest_level(self.level))
        parameters = Parameters(self.size, self.level, self.stars_per_unit)
        return parameters if parameters.is_offered else None


class StarsGame(Game[GamePosition, Move]):
    """An attempt at one board."""

    def __init__(self, puzzle: Puzzle, origin: Origin) -> None:
        super().__init__(GamePosition(), partial(apply_move, puzzle.board))
        self.puzzle = puzzle
        self.board = board = puzzle.board
        self.origin = origin
        self.setup = StarsSetup(write_board_rows(board), board.stars_per_unit, puzzle.level, origin)
        self.move_times = MoveTimes()
        self.hint_moves: set[int] = set()
        """The numbers, from 1, of the moves that a hint made, undone ones among them."""
        self.met_before = origin is Origin.BROUGHT
        """The player may know the board already, so its time is no record."""

    @property
    def won(self) -> bool:
        return self.board.is_solved_by(self.position.stars)

    @property
    def marks(self) -> Marks:
        return self.position.marks

    @property
    def is_in_trial(self) -> bool:
        return self.position.before_trial is not None

    @property
    def move_seconds(self) -> list[int] | None:
        """The time before each move, unless the game was begun in a save that kept none."""
        return self.move_times.of_first(len(self.history.moves))

    def is_like(self, other: Self) -> bool:
        both_generated = self.origin is other.origin is Origin.GENERATED
        return both_generated and self.setup.free_play == other.setup.free_play

    def note_move_time(self) -> None:
        self.move_times.note(len(self.history.moves) - 1, self.elapsed_ms)

    def note_mover(self, move: Move, *, is_hint: bool) -> None:
        """This move is about to be made. Unless redo would make it too, the undone ones go."""
        number, keeps_undone = len(self.history.moves) + 1, self.history.undone[-1:] == [move]
        kept = {n for n in self.hint_moves if n < number or (n > number and keeps_undone)}
        self.hint_moves = kept | {number} if is_hint else kept

    def share_attempt(self, copy: Self) -> None:
        super().share_attempt(copy)
        self.met_before |= copy.met_before


SavedBoards: TypeAlias = SavedGames[StarsGame, StarsSetup]


@lru_cache(maxsize=2)  # The game's subtitle asks at every tap.
def _figure_on_rows(rows: str, stars_per_unit: int) -> Figure | None:
    try:
        return figure_on(read_board_rows(rows, stars_per_unit))
    except ValueError:  # The rows of a damaged save may be no board.
        return None


def write_board_rows(board: Board) -> str:
    """`AABB-AABB-CCDD-CCDD`."""
    return "-".join(board.letter_rows())


def read_board_rows(rows: str, stars_per_unit: int = 1) -> Board:
    return Board(rows.replace("-", ""), stars_per_unit)
