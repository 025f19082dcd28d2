"""One game of Yıldızlar, and how it is saved."""

from datetime import date
from functools import lru_cache, partial

from kuleyildiz.core.fields import Fields, require
from kuleyildiz.core.game import Game, Rack
from kuleyildiz.core.saves import Format
from kuleyildiz.core.shelf import later_copy
from kuleyildiz.stars.board import SIZES, Board, CellSet, cell_set, cells_of
from kuleyildiz.stars.parameters import Level, offered_sizes
from kuleyildiz.stars.play.marks import Edit, Mark, Marks, apply_edit
from kuleyildiz.stars.puzzle import Puzzle

_MARKS = tuple(Mark)
_INITIALS = "".join(mark.value[0] for mark in _MARKS)


class StarsGame(Game[Marks, Edit]):
    def __init__(self, puzzle: Puzzle, *, fresh: bool, day: date | None = None) -> None:
        super().__init__(Marks(), partial(apply_edit, puzzle.board))
        self.puzzle = puzzle
        self.board = puzzle.board
        self.fresh = fresh
        """A generated board met for the first time, which alone can set a record."""
        self.day = day
        """Whose daily board this is."""

    @property
    def won(self) -> bool:
        return self.board.is_solved_by(self.position.stars)

    @property
    def waiting(self) -> bool:
        """A daily board is never given up: there is no other for its day."""
        return self.begun and not self.won if self.day else super().waiting

    @property
    def rack(self) -> Rack | None:
        if self.day is None:
            return super().rack
        if self.won:
            # A board that was solved ahead of its day must not pass for a new one on that day.
            return Rack("solved daily", 2) if self.fresh else Rack("solved on another day", 7)
        return Rack("daily", 7) if self.begun or self.hinted else Rack("daily, only seen", 7)

    @property
    def free_kind(self) -> tuple[int, Level] | None:
        """The size and level to go on with. A daily board, or one not offered, sets none."""
        level = self.offered_level
        return (self.board.size, level) if level and not self.day else None

    @property
    def offered_level(self) -> Level | None:
        """The level, if the generator offers it at this size."""
        level = self.puzzle.level
        return level if level and self.board.size in offered_sizes(level) else None


@lru_cache(maxsize=1)  # every move saves the same board again
def spell_board(board: Board) -> str:
    return "-".join(board.letter_rows())


def read_spelled_board(rows: str) -> Board:
    labels = rows.replace("-", "")
    require(len(labels) <= max(SIZES) ** 2)
    return Board(labels)


def _spell_cells(cells: CellSet) -> str:
    return ",".join(map(str, cells_of(cells)))


def _read_cells(text: str) -> CellSet:
    cells = [int(cell) for cell in text.split(",")]
    require(all(0 <= cell < max(SIZES) ** 2 for cell in cells))
    return cell_set(cells)


def _spell_edit(edit: Edit) -> str:
    return edit.mark.value[0] + _spell_cells(edit.cells)


def _read_edit(word: str) -> Edit:
    return Edit(_MARKS[_INITIALS.index(word[0])], _read_cells(word[1:]))


def _read(fields: Fields) -> StarsGame:
    board = fields.parse("board", read_spelled_board)
    solution = fields.parse("solution", _read_cells)
    require(board.size in SIZES and solution <= board.grid.everything)
    require(board.is_solved_by(solution))
    level = fields.parse("level", Level) if "level" in fields else None
    day = fields.parse("day", date.fromisoformat) if "day" in fields else None
    game = StarsGame(Puzzle(board, solution, level), fresh=False, day=day)
    with fields.salvage():
        game.fresh = fields.get("fresh", bool)
    game.restore_attempt(fields, _read_edit)
    return game


def _write(game: StarsGame) -> dict[str, object]:
    board, solution, level = game.puzzle
    return {
        "board": spell_board(board),
        "solution": _spell_cells(solution),
        **({"level": level.value} if level else {}),
        **({"day": game.day.isoformat()} if game.day else {}),
        "fresh": game.fresh,
        **game.attempt_data(_spell_edit),
    }


STARS_GAME = Format("stars", _read, _write, later_copy)
