"""The board of a task with boxes, and the Kutu button that goes with it."""

from kuleyildiz.presenters.course.boxing import BoxingPresenter
from kuleyildiz.presenters.stars.tool_strip import TOOL_KEYS
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.course.boards import MarkingView
from kuleyildiz.web.ui.view import View


class BoxingView:
    """A board of Yıldızlar with the player's boxes on it."""

    def __init__(self, view: View, words: Words, presenter: BoxingPresenter) -> None:
        self._view = view
        self._presenter = presenter
        self._marking = MarkingView(view, words, presenter)
        view.actions["box"] = view.keys[TOOL_KEYS["box"]] = presenter.toggle_tool
        view.set_attribute('[data-action="box"]', "aria-keyshortcuts", TOOL_KEYS["box"].upper())

    def draw(self) -> None:
        presenter, marks = self._presenter, self._presenter.marks
        self._marking.draw()
        dotted = marks._replace(dots=marks.dots | presenter.exercise.automatic_dots)
        self._marking.board.show_notes(presenter.notes, dotted)
        self._marking.board.show_details()
        pressed = "true" if presenter.is_tool_on else "false"
        self._view.set_attribute('[data-action="box"]', "aria-pressed", pressed)
