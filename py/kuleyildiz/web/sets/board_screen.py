"""A set's board, on the screen of Yıldızlar."""

from functools import partial

from kuleyildiz.core.work import Work
from kuleyildiz.presenters.sets.board_game import open_board
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.presenters.sets.set_game import SetGame
from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.stars.board import Board
from kuleyildiz.web.game.result import Extra
from kuleyildiz.web.sets.frame import open_set_result, set_frame
from kuleyildiz.web.stars.screen import StarsView, stars_layout
from kuleyildiz.web.stars.status_drawing import night_sky
from kuleyildiz.web.stars.strip_view import menu_tools
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View


def show_board(page: Page, pupil: Pupil, number: int, board: Board) -> Work[View]:
    presenter = yield from open_board(pupil, number, board)
    game = SetGame(pupil, presenter)
    frame = set_frame(page, game, stars_layout(page.words), board.stars_per_unit)
    review = Extra(page.words("stars.reasoning.open"), "book", partial(_explain, page, presenter))

    def open_result() -> None:
        emblem = night_sky(game.flow.game)
        open_set_result(page, game, page.words("stars.result.title"), emblem, review)

    StarsView(page, presenter, frame.view).connect(frame, open_result)
    frame.view.actions["more"] = partial(_open_tools, page, presenter, game)
    return frame.view


def _open_tools(page: Page, presenter: StarsPresenter, game: SetGame) -> None:
    """The usual menu's tools, without its ways to other boards."""
    tools = game.allowed(presenter.tools())
    dialog = page.open_dialog(page.words("stars.more_title"), menu_tools(tools))
    actions = game.actions | {"reasoning": partial(_explain, page, presenter)}
    for name, control in tools.items():
        dialog.show_control(name, control)
        dialog.actions[name] = page.closing(partial(game.flow.perform, actions[name]))


def _explain(page: Page, presenter: StarsPresenter) -> None:
    from kuleyildiz.web.stars.walkthrough import open_walkthrough

    open_walkthrough(page, presenter.puzzle_to_explain())
