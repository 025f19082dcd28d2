"""Steps through the whole reasoning of a solved board."""

from itertools import accumulate

from kuleyildiz.stars.board import Board
from kuleyildiz.stars.ladder.explanation import reason_pictures
from kuleyildiz.stars.ladder.steps import Step
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.table import edit_for
from kuleyildiz.text.explain import why
from kuleyildiz.web import dom
from kuleyildiz.web.page import Page
from kuleyildiz.web.replay import ReplayDialog
from kuleyildiz.web.stars.figure import figure
from kuleyildiz.web.stars.hint_drawing import hint_drawing
from kuleyildiz.web.ui.markup import Markup

READING_PACE_MS = 4000


def marks_before(steps: list[Step]) -> list[Marks]:
    """The position before each step, and after the last."""
    return list(accumulate(map(edit_for, steps), Marks.after, initial=Marks()))


def step_figure(board: Board, marks: Marks, step: Step | None) -> Markup:
    drawing = hint_drawing(board, *marks, reason_pictures(step)[-1]) if step else None
    return figure(board, marks, drawing)


class WalkthroughDialog(ReplayDialog):
    def __init__(self, page: Page, board: Board, steps: list[Step]) -> None:
        super().__init__(page, len(steps), READING_PACE_MS)
        self._board = board
        self._steps = steps
        self._marks = marks_before(steps)
        self.show_replay(self.words("stars.reasoning.title"), None)
        self.jump(0)

    def draw(self) -> str:
        step = self._steps[self.index] if self.index < self.last else None
        picture = step_figure(self._board, self._marks[self.index], step)
        dom.fill(self.find(".replay-picture"), picture)
        return why(self.words, step) if step else self.words("stars.reasoning.end")
