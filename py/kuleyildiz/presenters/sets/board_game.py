"""Opens a set's board."""

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.presenters.stars.next_board import random_puzzle
from kuleyildiz.sets.links import unplayable
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.play.game import Origin, StarsGame


def open_board(pupil: Pupil, number: int, board: Board) -> Work[StarsPresenter]:
    """Raises RefusalError for a board that has no solution, or is too hard to search."""
    progress = pupil.progress
    if (game := progress.game(number)) is None:
        from kuleyildiz.stars.ladder.analysis import analyse

        try:
            puzzle = yield from analyse(board)
        except RefusalError as refusal:
            raise unplayable(refusal, number) from refusal
        game = progress.begin(number, StarsGame(puzzle, Origin.BROUGHT))
    presenter = StarsPresenter(pupil.context, progress.saved(number), game, random_puzzle)
    presenter.strip.is_fixed = pupil.puzzles.contest
    return presenter
