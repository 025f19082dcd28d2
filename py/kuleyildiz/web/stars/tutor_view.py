"""Draws the tutor's hint on the board in play."""

from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.stars.ladder.steps import Mistake, Step
from kuleyildiz.web.markup import Markup
from kuleyildiz.web.stars.board_view import BoardView
from kuleyildiz.web.ui.view import View


class TutorView:
    """The drawing over the board, and the count of presses on İpucu."""

    def __init__(self, presenter: StarsPresenter, view: View, board: BoardView) -> None:
        self._presenter = presenter
        self._view = view
        self._board = board
        self._drawn: tuple[Step | Mistake | None, bool] = (None, False)

    def draw(self) -> None:
        tutor, game = self._presenter.tutor, self._presenter.flow.game
        hint, explained = tutor.hint, tutor.explained
        presses = 1 + explained if hint else None
        self._view.set_attribute('[data-action="hint"]', "data-presses", presses)
        if (hint, explained) == self._drawn:
            return
        self._drawn = hint, explained
        if hint is None:
            self._board.draw_over(Markup())
            return
        from kuleyildiz.stars.ladder.explanation import hint_pictures
        from kuleyildiz.web.stars.hint_drawing import hint_drawing

        picture = hint_pictures(hint)[-1 if explained else 0]
        self._board.draw_over(hint_drawing(game.board, *game.position, picture))
        self._board.bring_into_view(picture.focus)
