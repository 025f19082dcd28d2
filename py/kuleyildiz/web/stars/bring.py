"""The dialog in which a player pastes a board."""

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.timers import Task
from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.play.links import STAR_COUNTS
from kuleyildiz.web.markup import tag
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import button, select


def open_bring(page: Page, presenter: StarsPresenter, board: Board | None = None) -> None:
    """With a board, its text is there already, so that its number of stars can be changed."""
    words, task = page.words, Task(page.context.time)
    field = tag(
        "textarea",
        "\n".join(board.letter_rows()) if board else None,
        id="board-text",
        name="board",
        rows=6,
        placeholder="AABBB\nACCBB\nACDDB\nECCDD\nEEEED",
        autocapitalize="off",
        spellcheck="false",
    )
    counts = {"": words("stars.import.any_count")}
    counts |= {str(count): words("stars.count", count=count) for count in STAR_COUNTS}
    dialog = page.open_dialog(
        words("stars.import.title"),
        tag("label", words("stars.import.how"), for_="board-text"),
        field,
        select("stars", words("stars.in_each"), counts, str(board.stars_per_unit) if board else ""),
        foot=(
            tag("p.feedback", role="alert"),
            button("open", words("stars.import.open"), style="primary"),
        ),
    )

    def refuse(refusal: RefusalError) -> None:
        dialog.feedback(Message(words.refusal(refusal), "warning"))

    def open_board() -> None:
        dialog.feedback(Message(words("stars.import.solving")))
        stars = int(dialog.value("stars") or 0) or None
        task.run(
            presenter.bring(dialog.value("board"), stars), lambda _: page.close(dialog), refuse
        )

    dialog.actions["open"] = open_board
    dialog.left.connect(task.cancel)
