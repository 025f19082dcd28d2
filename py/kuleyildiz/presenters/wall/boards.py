"""Opens the wall's board, once for each side."""

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.presenters.stars.next_board import random_puzzle
from kuleyildiz.presenters.wall.side import SideContext
from kuleyildiz.presenters.wall.wall import Wall
from kuleyildiz.sets.answers import load_answers
from kuleyildiz.sets.duel import Team, turned
from kuleyildiz.sets.links import unplayable
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.play.game import Origin, StarsGame
from kuleyildiz.stars.puzzle import Puzzle


def open_boards(wall: Wall, board: Board) -> Work[dict[Team | None, StarsPresenter]]:
    """Raises RefusalError for a board that has no solution, or is too hard to search."""
    presenters: dict[Team | None, StarsPresenter] = {}
    for team in wall.teams:
        progress = wall.progress_of(team)
        if (game := progress.game(wall.number)) is None:
            if team is Team.MOON:
                puzzle = turned(presenters[Team.SUN].flow.game.puzzle)
            else:
                puzzle = yield from _solved(wall, board)
            game = progress.begin(wall.number, StarsGame(puzzle, Origin.BROUGHT))
        context = SideContext(wall.context, wall.saves_of(team), wall.context.words)
        presenters[team] = StarsPresenter(context, progress.saved(wall.number), game, random_puzzle)
        presenters[team].strip.is_fixed = True
    return presenters


def _solved(wall: Wall, board: Board) -> Work[Puzzle]:
    for puzzle in load_answers(wall.context.saves, wall.puzzles):
        if puzzle.board == board:
            return puzzle
    from kuleyildiz.stars.ladder.analysis import analyse

    try:
        return (yield from analyse(board))
    except RefusalError as refusal:
        raise unplayable(refusal, wall.number) from refusal
