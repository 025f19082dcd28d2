"""Draws the tutor's hint on the board in play."""

from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.web.markup import Markup
from kuleyildiz.web.platform import dom
from kuleyildiz.web.stars.board_view import BoardView
from kuleyildiz.web.ui.view import View


class TutorView:
    """The drawing over the board, and on İpucu how far its presses have got."""

    def __init__(self, presenter: StarsPresenter, view: View, board: BoardView) -> None:
        self._presenter = presenter
        self._view = view
        self._board = board
        self._drawn: object = None

    def draw(self) -> None:
        pages, game = self._presenter.tutor.pages, self._presenter.flow.game
        presses = pages.page + 1 if pages else None
        self._view.set_attribute('[data-action="hint"]', "data-presses", presses)
        picture = pages.picture if pages else None
        if picture is self._drawn:
            return
        self._drawn = picture
        if pages is None:
            self._board.draw_over(Markup())
            return
        from kuleyildiz.web.stars.hint_drawing import hint_drawing

        dom.set_variables(self._view.control("hint"), progress=(pages.page + 1) / pages.count)
        self._board.draw_over(hint_drawing(game.board, *game.marks, pages.picture))
        self._board.bring_into_view(pages.picture.focus)
