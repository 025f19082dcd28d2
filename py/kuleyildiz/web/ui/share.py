"""The dialog that shares a link or a result."""

from kuleyildiz.presenters.panel import Message
from kuleyildiz.web.markup import tag
from kuleyildiz.web.platform import browser
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import button


def open_share(page: Page, title: str, text: str) -> None:
    """Copies the text, and shows it too, for where the clipboard is out of reach."""
    words = page.words
    dialog = page.open_dialog(
        title,
        tag("textarea", text, name="shared", readonly=True, rows=5, aria_label=title),
        tag("p.feedback", role="status"),
        foot=button("copy", words("common.copy"), "paste", style="primary"),
    )

    def copy_by_hand() -> None:
        dialog.find("textarea").select()
        dialog.feedback(Message(words("common.copy_by_hand")))

    def copy() -> None:
        copied = Message(words("common.copied"), "success")
        browser.copy(text, lambda: dialog.feedback(copied), copy_by_hand)

    dialog.actions["copy"] = copy
    copy()
