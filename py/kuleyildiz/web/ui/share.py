"""Passing on a link, a text or a picture: by the device's share sheet, or in a dialog."""

from functools import partial

from kuleyildiz.presenters.panel import Message
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import browser
from kuleyildiz.web.platform.sharing import Sheet, make_png, png_file, share_sheet
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, icon_and_label

FILE_NAME = "kule-ve-yildiz.png"


def open_share(page: Page, title: str, text: str) -> None:
    """Copies the text at once."""
    _open(page, title, text, "", share_sheet(text)).actions["copy"]()


def send(page: Page, title: str, text: str, png: str = "") -> None:
    """By the share sheet. The dialog opens only if there is none, or if it has sent nothing."""
    sender = page.top_view
    sheet = share_sheet(text, png_file(FILE_NAME, png) if png else None)

    def offer_other_ways() -> None:
        if page.top_view is sender:
            _open(page, title, text, png, sheet)

    if sheet:
        sheet(lambda: None, offer_other_ways)
    else:
        _open(page, title, text, png, None).actions["copy"]()


def send_picture(page: Page, title: str, svg: Markup, text: str) -> None:
    sender = page.top_view

    def drawn(png: str) -> None:
        if page.top_view is sender:
            send(page, title, text, png)

    make_png(svg, drawn)


def _open(page: Page, title: str, text: str, png: str, sheet: Sheet | None) -> View:
    """The text is shown too, for where the clipboard is out of reach."""
    words = page.words
    picture = tag("div.shared-picture", tag("img", src=png, alt=text.partition("\n")[0]))
    save = icon_and_label("export", words("sharing.save"))
    foot = (
        button("copy", words("common.copy"), "paste", style="" if sheet else "primary"),
        tag("a.button", save, href=png, download=FILE_NAME) if png else None,
        # A browser may open its sheet only straight after a tap.
        button("send", words("common.share"), "share", style="primary") if sheet else None,
    )
    dialog = page.open_dialog(
        title,
        picture if png else None,
        tag("textarea", text, name="shared", readonly=True, rows=4, aria_label=title),
        tag("p.feedback", role="status"),
        foot=foot,
        data_sharing=True,
    )

    def copy_by_hand() -> None:
        dialog.find("textarea").select()
        dialog.feedback(Message(words("common.copy_by_hand")))

    def copy() -> None:
        copied = Message(words("common.copied"), "success")
        browser.copy(text, lambda: dialog.feedback(copied), copy_by_hand)

    def close_when_sent() -> None:
        if dialog in page.dialogs:
            page.close(dialog)

    dialog.actions["copy"] = copy
    if sheet:
        dialog.actions["send"] = partial(sheet, close_when_sent, lambda: None)
    return dialog
