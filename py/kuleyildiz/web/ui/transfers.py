"""Hands what is pasted or dropped to the topmost view."""

from kuleyildiz.web.platform import browser
from kuleyildiz.web.platform.browser import DataTransfer
from kuleyildiz.web.platform.dom import document
from kuleyildiz.web.platform.events import Event, listen
from kuleyildiz.web.ui.page import Page


def listen_for_transfers(page: Page) -> None:
    def receive(event: Event, data: DataTransfer) -> None:
        view, file = page.top_view, browser.first_file(data.files)
        # A spreadsheet copies a picture of its cells along with their text.
        text = data.getData("text/plain")
        if view and view.on_file and file is not None and "\n" not in text.strip():
            event.preventDefault()
            view.on_file(file)
        elif view and view.on_text and text:
            event.preventDefault()
            view.on_text(text)

    def allow_drop(event: Event) -> None:
        if (view := page.top_view) and view.on_file:
            event.preventDefault()

    listen(document, "paste", lambda event: receive(event, event.clipboardData))
    listen(document, "drop", lambda event: receive(event, event.dataTransfer))
    listen(document, "dragover", allow_drop)
