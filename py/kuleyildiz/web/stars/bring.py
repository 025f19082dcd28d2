"""The dialog in which a player brings a board, as a text or as a screenshot."""

from typing import Protocol

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.panel import Message
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.editor.addresses import EDITOR
from kuleyildiz.stars.editor.draft import Draft
from kuleyildiz.web.markup import tag
from kuleyildiz.web.stars.parameter_fields import chosen_star_count, star_count_list
from kuleyildiz.web.stars.screenshot_input import ScreenshotInput
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import button, menu_item


class TextTaker(Protocol):
    """The presenter of the screen under the dialog."""

    def bring(self, text: str, stars: int | None) -> Work[None]: ...


def open_bring(page: Page, presenter: TextTaker, board: Board | None = None) -> None:
    """With a board, its text is there already, so that its number of stars can be changed."""
    context, words, task = page.context, page.words, Runner(page.context.time)
    field = tag(
        "textarea",
        "\n".join(board.letter_rows()) if board else None,
        id="board-text",
        name="board",
        rows=5,
        placeholder="AABBB\nACCBB\nACDDB\nECCDD\nEEEED",
        autocapitalize="off",
        spellcheck="false",
    )
    dialog = page.open_dialog(
        words("stars.import.title"),
        menu_item(
            "screenshot", "screenshot", words("screenshots.choose"), words("screenshots.or_drop")
        ),
        tag("label", words("stars.import.how"), for_="board-text"),
        field,
        star_count_list(words, board.stars_per_unit if board else None),
        foot=(
            tag("p.feedback", role="alert"),
            button("mend", words("editor.mend"), "pencil"),
            button("open", words("stars.import.open"), style="primary"),
        ),
    )

    def tell(message: Message, *, can_mend: bool = False) -> None:
        dialog.feedback(message)
        dialog.set_attribute('[data-action="mend"]', "hidden", not can_mend)

    def refuse(refusal: RefusalError) -> None:
        from kuleyildiz.stars.editor.sources import MENDABLE

        tell(Message(words.refusal(refusal), "warning"), can_mend=refusal.cause in MENDABLE)

    def typed() -> tuple[str, int | None]:
        return dialog.value("board"), chosen_star_count(dialog)

    def open_board() -> None:
        tell(Message(words("stars.import.solving")))
        task.run(presenter.bring(*typed()), lambda _: page.close(dialog), refuse)

    def mend() -> None:
        from kuleyildiz.stars.editor.sources import draft_in_text

        task.run(draft_in_text(*typed(), context.time.today()), open_in_editor, refuse)

    def open_in_editor(draft: Draft) -> None:
        context.handed_over = draft
        if context.address.screen == EDITOR.screen:
            page.reopen()
        else:
            context.follow(EDITOR)

    ScreenshotInput(page, dialog, open_in_editor, tell)
    dialog.actions |= {"open": open_board, "mend": mend}
    dialog.left.connect(task.cancel)
    tell(Message(""))
