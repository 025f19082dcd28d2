"""The dialogs that pass on a link, a text or a picture."""

from collections.abc import Callable

from kuleyildiz.presenters.panel import Message
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.platform import browser, dom
from kuleyildiz.web.platform.sharing import make_png, png_file, share_sheet
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, icon_and_label

FILE_NAME = "kule-ve-yildiz.png"


def open_share(page: Page, title: str, text: str, *, by_sheet: bool = False) -> None:
    """Copies the text at once or, `by_sheet`, hands it to the share sheet where there is one."""
    dialog = _open(page, title, text, None)
    sheet = share_sheet(text)
    _offer(page, dialog, sheet)
    (sheet if sheet and by_sheet else dialog.actions["copy"])()


def open_share_picture(page: Page, title: str, svg: Markup, text: str) -> None:
    """Hands both to the share sheet. With none, the text is copied and the picture can be saved."""
    dialog = _open(page, title, text, tag("div.shared-picture"))

    def show(png: str) -> None:
        if dialog not in page.dialogs:
            return
        dialog.fill(".shared-picture", tag("img", src=png, alt=text.partition("\n")[0]))
        label = icon_and_label("export", page.words("sharing.save"))
        dom.append(
            dialog.find(".dialog-foot"), tag("a.button", label, href=png, download=FILE_NAME)
        )
        sheet = share_sheet(text, png_file(FILE_NAME, png))
        _offer(page, dialog, sheet)
        (sheet or dialog.actions["copy"])()

    make_png(svg, show)


def _open(page: Page, title: str, text: str, picture: Content) -> View:
    """The text is shown too, for where the clipboard is out of reach."""
    words = page.words
    dialog = page.open_dialog(
        title,
        picture,
        tag("textarea", text, name="shared", readonly=True, rows=4, aria_label=title),
        tag("p.feedback", role="status"),
        foot=button("copy", words("common.copy"), "paste", style="primary"),
        data_sharing=True,
    )

    def copy_by_hand() -> None:
        dialog.find("textarea").select()
        dialog.feedback(Message(words("common.copy_by_hand")))

    def copy() -> None:
        copied = Message(words("common.copied"), "success")
        browser.copy(text, lambda: dialog.feedback(copied), copy_by_hand)

    dialog.actions["copy"] = copy
    return dialog


def _offer(page: Page, dialog: View, sheet: Callable[[], None] | None) -> None:
    """As a button too, since a browser may open its sheet only straight after a tap."""
    if sheet:
        dialog.control("copy").setAttribute("class", "button")
        send = button("send", page.words("common.share"), "share", style="primary")
        dom.append(dialog.find(".dialog-foot"), send)
        dialog.actions["send"] = sheet
