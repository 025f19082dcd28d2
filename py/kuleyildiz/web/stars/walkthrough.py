"""The dialog that steps through the whole reasoning of a board."""

from functools import partial

from kuleyildiz.presenters.stars.walkthrough import Walkthrough
from kuleyildiz.stars.board import Board, cells_of
from kuleyildiz.stars.play.mark_input import MarkInput
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.stars.board_drawing import coloured_board, line_numbers
from kuleyildiz.web.stars.hint_drawing import hint_drawing
from kuleyildiz.web.ui.board_input import BoardInput
from kuleyildiz.web.ui.magnifier import connect_magnifier, magnifier
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.replay import open_replay
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.zoom import Zoom

NO_MARKS = Marks()


def open_walkthrough(page: Page, puzzle: Puzzle, marks: Marks = NO_MARKS) -> None:
    """It goes on from those of the marks that are right."""
    board, walkthrough = puzzle.board, Walkthrough(page.context, puzzle, marks)
    dialog = open_replay(
        page,
        page.words("stars.reasoning.title"),
        walkthrough.replay,
        walkthrough.caption,
        tag("div.viewport", tag("div.extent", coloured_board(board, NO_MARKS))),
        (magnifier(page.words), tag("p.description.unseen", aria_live="polite")),
    )
    letters = page.context.settings.letters or board.has_split_regions
    dialog.set_attribute(".replay-drawing", "data-letters", letters)
    dialog.set_attribute(".replay-drawing", "data-numbers", page.context.settings.numbers)
    # The board takes no marks here, only taps on its crosses.
    taps = MarkInput(board, lambda: walkthrough.marks, lambda edit: None)
    taps.claim_tap = walkthrough.try_cross
    root = dialog.find(".stars-board")
    dom.append(root, line_numbers(board.size))
    zoom = Zoom(dialog.find(".viewport"), root, board.size)
    dialog.board = BoardInput(root, taps, activate=lambda target: None, zoom=zoom)
    dialog.keys |= {"+": partial(zoom.step, 1), "-": partial(zoom.step, -1)}
    connect_magnifier(dialog, zoom)
    dialog.left.connect(walkthrough.stop)
    walkthrough.replay.changed.connect(_WalkthroughView(dialog, board, walkthrough, zoom).draw)
    walkthrough.replay.jump(0)


class _WalkthroughView:
    """Changes only the cells that differ, since a large board is slow to draw anew."""

    def __init__(self, dialog: View, board: Board, walkthrough: Walkthrough, zoom: Zoom) -> None:
        self._zoom = zoom
        self._dialog = dialog
        self._board = board
        self._walkthrough = walkthrough
        self._cells = list(dialog.root.querySelectorAll(".cell"))
        self._shown = NO_MARKS

    def draw(self) -> None:
        marks, picture, old = self._walkthrough.marks, self._walkthrough.picture, self._shown
        self._shown = marks
        for cell in cells_of((marks.stars ^ old.stars) | (marks.dots ^ old.dots)):
            self._cells[cell].setAttribute("data-mark", marks.at(cell).value)
        drawing = hint_drawing(self._board, *marks, picture) if picture else Markup()
        self._dialog.fill(".drawing", drawing)
        if picture:
            self._zoom.bring_into_view(picture.focus)
        else:
            self._zoom.reset()
        self._dialog.set_text(".description", self._walkthrough.description)
