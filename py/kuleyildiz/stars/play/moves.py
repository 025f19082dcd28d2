"""The position of a game, which is all that undo restores, and the moves that change it."""

from enum import Enum
from functools import reduce
from typing import NamedTuple, TypeAlias

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.board import Board, CellSet
from kuleyildiz.stars.play.marks import Edit, Marks
from kuleyildiz.stars.play.notes import NoteEdit, Notes, StarBox, Tinting, Unbox


class GamePosition(NamedTuple):
    """What the player has written, and whether some of it is only being tried.

    A trial remembers a whole position, so it takes back any field that is added here.
    """

    marks: Marks = Marks()
    notes: Notes = Notes()
    before_trial: "GamePosition | None" = None
    """During a trial, the position that dropping it leads to. That one has no trial."""

    @property
    def stars(self) -> CellSet:
        return self.marks.stars

    @property
    def dots(self) -> CellSet:
        return self.marks.dots

    @property
    def is_blank(self) -> bool:
        return self.marks == Marks() and self.notes == Notes()

    @property
    def without_trial(self) -> "GamePosition":
        return self._replace(before_trial=None)


class Trial(Enum):
    """The moves that begin and end a trial."""

    BEGIN = "try"
    KEEP = "keep"
    DROP = "drop"


class Return(NamedTuple):
    """Back to what was written earlier."""

    to: GamePosition
    """It has no trial of its own."""
    ends_trial: bool = False


class Together(NamedTuple):
    """Several edits that one undo takes back, such as a hint's marks and boxes. See `together`."""

    edits: tuple[Edit | NoteEdit, ...]


def together(*edits: Edit | NoteEdit) -> "Move":
    """The one way to write these edits as a move, so that it equals itself after a reload."""
    real = tuple(edit for edit in edits if edit.cells)
    return real[0] if len(real) == 1 else Together(real)


Move: TypeAlias = Edit | NoteEdit | Together | Trial | Return
"""One undo step."""


class BadMove(Enum):
    """Why a move is refused."""

    OFF_BOARD = "stars.off_board"


def apply_move(board: Board, position: GamePosition, move: Move) -> GamePosition:
    """A star that breaks a rule is allowed: it only turns red. A win ends a trial."""
    after = _after(position, move)
    if (after.stars | after.dots) & ~board.grid.everything:
        raise RefusalError(BadMove.OFF_BOARD)
    if after.notes is not position.notes and not _lie_on(board, after.notes):
        raise RefusalError(BadMove.OFF_BOARD)
    if after.before_trial and board.is_solved_by(after.stars):
        return after.without_trial
    return after


def _lie_on(board: Board, notes: Notes) -> bool:
    return all(0 < edit.cells <= board.grid.everything for edit in notes.edits)


def _after(position: GamePosition, move: Move) -> GamePosition:
    match move:
        case Edit():
            return position._replace(marks=position.marks.after(move))
        case StarBox() | Unbox() | Tinting():
            return position._replace(notes=position.notes.after(move))
        case Together(edits):
            return reduce(_after, edits, position)
        case Return(to, ends_trial):
            return to if ends_trial else to._replace(before_trial=position.before_trial)
        case Trial.BEGIN:
            return position._replace(before_trial=position.before_trial or position)
        case Trial.KEEP:
            return position.without_trial
        case Trial.DROP:
            return position.before_trial or position
