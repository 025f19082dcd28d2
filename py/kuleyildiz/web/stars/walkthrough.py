"""The dialog that steps through a board: its whole reasoning, or the moves of a review."""

from functools import partial

from kuleyildiz.presenters.stars.board_replay import BoardReplay
from kuleyildiz.presenters.stars.walkthrough import Walkthrough
from kuleyildiz.stars.board import Board, cells_of
from kuleyildiz.stars.play.mark_input import MarkInput
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.stars.board_drawing import coloured_board, line_numbers
from kuleyildiz.web.stars.hint_drawing import hint_drawing
from kuleyildiz.web.stars.notes_view import NotesView
from kuleyildiz.web.ui.board_input import BoardInput
from kuleyildiz.web.ui.magnifier import connect_magnifier, magnifier
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.replay import open_replay
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.zoom import Zoom

NO_MARKS = Marks()


def open_walkthrough(page: Page, puzzle: Puzzle, marks: Marks = NO_MARKS) -> None:
    """It goes on from those of the marks that are right."""
    walkthrough = Walkthrough(page.context, puzzle, marks)
    open_board_replay(page, page.words("stars.reasoning.title"), puzzle.board, walkthrough)
    walkthrough.replay.jump(0)


def open_board_replay(
    page: Page, title: str, board: Board, shown: BoardReplay, extra: Content = None
) -> View:
    """The caller starts the replay off."""
    dialog = open_replay(
        page,
        title,
        shown.replay,
        shown.caption,
        tag("div.viewport", tag("div.extent", coloured_board(board, NO_MARKS))),
        (magnifier(page.words), extra, tag("p.description.unseen", aria_live="polite")),
    )
    letters = page.context.settings.letters or board.has_split_regions
    dialog.set_attribute(".replay-drawing", "data-letters", letters)
    dialog.set_attribute(".replay-drawing", "data-numbers", page.context.settings.numbers)
    # The board takes no marks here, only taps on its crosses.
    taps = MarkInput(board, lambda: shown.marks, lambda edit: None)
    taps.claim_tap = shown.try_cross
    root = dialog.find(".stars-board")
    dom.append(root, line_numbers(board.size))
    zoom = Zoom(dialog.find(".viewport"), root, board.size)
    dialog.board = BoardInput(root, taps, activate=lambda target: None, zoom=zoom)
    dialog.keys |= {"+": partial(zoom.step, 1), "-": partial(zoom.step, -1)}
    connect_magnifier(dialog, zoom)
    dialog.left.connect(shown.stop)
    shown.replay.changed.connect(_ReplayView(dialog, board, shown, zoom).draw)
    return dialog


class _ReplayView:
    """Changes only the cells that differ, since a large board is slow to draw anew."""

    def __init__(self, dialog: View, board: Board, shown: BoardReplay, zoom: Zoom) -> None:
        self._zoom = zoom
        self._dialog = dialog
        self._board = board
        self._shown = shown
        self._cells = list(dialog.root.querySelectorAll(".cell"))
        self._notes = NotesView(dialog.find(".stars-board"), self._cells, board)
        self._marks = NO_MARKS

    def draw(self) -> None:
        marks, picture, old = self._shown.marks, self._shown.picture, self._marks
        self._marks = marks
        for cell in cells_of((marks.stars ^ old.stars) | (marks.dots ^ old.dots)):
            self._cells[cell].setAttribute("data-mark", marks.at(cell).value)
        self._notes.show(self._shown.frame.position.notes, marks, None)
        drawing = hint_drawing(self._board, *marks, picture) if picture else Markup()
        self._dialog.fill(".drawing", drawing)
        if picture:
            self._zoom.bring_into_view(picture.focus)
        else:
            self._zoom.reset()
        self._dialog.set_text(".description", self._shown.description)
