"""The screen on which Yıldızlar is played. Its dialogs are imported on need."""

from kuleyildiz.core.work import Work
from kuleyildiz.presenters.panel import Action
from kuleyildiz.presenters.stars.game import StarsPresenter, open_stars
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.game.frame import GameFrame, Layout, stat
from kuleyildiz.web.stars.board_view import BoardView
from kuleyildiz.web.stars.strip_view import StripView
from kuleyildiz.web.stars.tutor_view import TutorView
from kuleyildiz.web.ui.magnifier import connect_magnifier, magnifier
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View


def show_stars(page: Page) -> Work[View]:
    presenter = yield from open_stars(page.context)
    frame = GameFrame(page, presenter, stars_layout(page.words))
    StarsView(page, presenter, frame.view).connect(frame)
    return frame.view


def stars_layout(words: Words) -> Layout:
    return Layout(
        "stars",
        words("page.stars"),
        buttons=("undo", "hint", "new", "setup", "keep", "drop", "more"),
        message_buttons=("go-back", "why"),
        tally=stat(words("stars.placed"), "placed", "wanted"),
        tools=magnifier(words),
    )


class StarsView:
    """The board in the frame's stage, and the ways to Yıldızlar's dialogs."""

    _board: BoardView
    _tutor: TutorView
    _strip: StripView

    def __init__(self, page: Page, presenter: StarsPresenter, view: View) -> None:
        self._page = page
        self._presenter = presenter
        self._flow = presenter.flow
        self._view = view

    def connect(self, frame: GameFrame, open_result: Action | None = None) -> None:
        frame.connect(self._set_up, open_result or self._open_result)
        self._view.actions |= {
            "setup": self._open_setup,
            "more": self._open_menu,
            "help": self._open_help,
        }
        self._strip = StripView(self._view, self._page.words, self._presenter.strip)
        self._flow.changed.connect(self._draw)
        self._flow.dragged.connect(self._draw_marks)
        self._flow.painted.connect(self._draw_the_rest)

    def _set_up(self) -> None:
        view, flow, words = self._view, self._flow, self._page.words
        board = flow.game.board
        self._board = BoardView(view.find(".stage"), words, board)
        self._board.take_input(view, flow, flow.play.input, lambda: self._presenter.busy)
        connect_magnifier(view, self._board.zoom)
        self._tutor = TutorView(self._presenter, view, self._board)

    def _draw(self) -> None:
        settings = self._page.context.settings
        self._view.set_attribute(
            ".stage", "data-letters", settings.letters or self._flow.game.board.has_split_regions
        )
        self._view.set_attribute(".stage", "data-numbers", settings.numbers)
        self._view.set_attribute(".stage", "aria-busy", "true" if self._presenter.busy else None)
        self._draw_marks()
        self._strip.draw()
        self._tutor.draw()

    def _draw_marks(self) -> None:
        marks, presenter = self._flow.play.input.preview, self._presenter
        automatic, before = presenter.automatic_dots, self._flow.game.position.before_trial
        self._board.show(marks, automatic, presenter.trial_marks)
        self._board.show_notes(
            self._flow.play.input.preview_notes,
            marks._replace(dots=marks.dots | automatic & ~marks.stars),
            before.notes if before else None,
        )

    def _draw_the_rest(self) -> None:
        self._board.show_status(self._flow.game.position.stars)
        self._board.show_details()

    def _open_help(self) -> None:
        from kuleyildiz.web.stars.help import open_help

        open_help(self._page)

    def _open_result(self) -> None:
        from kuleyildiz.web.stars.result import open_stars_result

        open_stars_result(self._page, self._presenter)

    def _open_setup(self) -> None:
        from kuleyildiz.web.stars.setup import open_setup

        open_setup(self._page, self._presenter)

    def _open_menu(self) -> None:
        from kuleyildiz.web.stars.menu import open_menu

        open_menu(self._page, self._presenter)
