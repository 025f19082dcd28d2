"""Steps through the whole reasoning of a board."""

from itertools import accumulate

from kuleyildiz.core.timers import Task
from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.replay import Replay
from kuleyildiz.presenters.stars.tutor import edit_for
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.ladder.analysis import walkthrough
from kuleyildiz.stars.ladder.explanation import reason_pictures
from kuleyildiz.stars.ladder.steps import Step
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.explain import why
from kuleyildiz.web.markup import Markup
from kuleyildiz.web.platform import dom
from kuleyildiz.web.stars.figure import figure
from kuleyildiz.web.stars.hint_drawing import hint_drawing
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.replay import open_replay

READING_PACE_MS = 4000


def marks_before(steps: list[Step]) -> list[Marks]:
    """The position before each step, and after the last."""
    return list(accumulate(map(edit_for, steps), Marks.after, initial=Marks()))


def step_figure(board: Board, marks: Marks, step: Step | None) -> Markup:
    drawing = hint_drawing(board, *marks, reason_pictures(step)[-1]) if step else None
    return figure(board, marks, drawing)


def open_walkthrough(page: Page, puzzle: Puzzle) -> None:
    Task(page.context.time).run(walkthrough(puzzle), lambda steps: _show(page, puzzle.board, steps))


def _show(page: Page, board: Board, steps: list[Step]) -> None:
    words, marks = page.words, marks_before(steps)
    replay = Replay(page.context.time, len(steps), READING_PACE_MS)

    def step() -> Step | None:
        return steps[replay.index] if replay.index < replay.last else None

    def caption() -> Message:
        shown = step()
        return Message(why(words, shown) if shown else words("stars.reasoning.end"))

    picture = open_replay(page, words("stars.reasoning.title"), replay, caption).find(
        ".replay-picture"
    )
    replay.changed.connect(
        lambda: dom.fill(picture, step_figure(board, marks[replay.index], step()))
    )
    replay.jump(0)
