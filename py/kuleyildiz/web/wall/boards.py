"""A board on the wall."""

from functools import partial

from kuleyildiz.core.work import Work
from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.presenters.wall.boards import open_boards
from kuleyildiz.presenters.wall.side import Side
from kuleyildiz.presenters.wall.wall import Wall
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.web.stars.screen import StarsView, stars_layout
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.wall.frame import WallFrame


def show_boards(page: Page, wall: Wall, board: Board) -> Work[View]:
    presenters = yield from open_boards(wall, board)
    frame = WallFrame(page, wall)
    for team, presenter in presenters.items():
        game = frame.add_side(Side(wall, team, presenter), stars_layout(page.words))
        StarsView(page, presenter, game.view).connect(game, open_result=lambda: None)
    frame.connect(partial(_walk_through, page, wall, presenters[wall.teams[0]]))
    return frame.view


def _walk_through(page: Page, wall: Wall, presenter: StarsPresenter) -> None:
    """A class that is stuck goes on from its own marks."""
    from kuleyildiz.web.stars.walkthrough import open_walkthrough

    game = presenter.flow.game
    marks = Marks() if game.won or wall.is_duel else game.marks
    open_walkthrough(page, presenter.puzzle_to_explain(), marks)
