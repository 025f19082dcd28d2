"""Short messages over the foot of the page, and words for screen readers alone."""

from collections.abc import Callable

from kuleyildiz.core.clock import Time
from kuleyildiz.presenters.context import Notice
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.ui.widgets import button, icon_button

BASE_MS = 5000
READING_MS_PER_CHARACTER = 60


class Notices:
    """The notices on show, and those that wait for a dialog to close. No text shows twice."""

    def __init__(self, time: Time, covered: Callable[[], bool]) -> None:
        self._time = time
        self._covered = covered
        self.root = dom.find("#notices")
        self._announcer = dom.find("#announcer")
        self._shown: dict[str, tuple[Element, Notice]] = {}
        self._waiting: dict[str, tuple[Notice, str]] = {}

    def show(self, notice: Notice, close_label: str) -> None:
        text, offer, urgent = notice
        self.remove(text)
        # Behind a dialog it would be neither seen nor read out.
        if self._covered() and not urgent:
            self._waiting[text] = notice, close_label
            return
        markup = tag(
            "div.notice",
            tag("p", text),
            button("accept", offer.label) if offer else None,
            icon_button("dismiss", close_label, "close"),
            role="alert" if urgent else None,
        )
        element = dom.append(self.root, markup)
        self._shown[text] = element, notice
        if offer is None:
            reading_ms = BASE_MS + READING_MS_PER_CHARACTER * len(text)
            self._time.call_later(reading_ms, lambda: self._fade(element, text))

    def _fade(self, element: Element, text: str) -> None:
        if element.isConnected:
            self.remove(text)

    def show_waiting(self) -> None:
        for notice, close_label in list(self._waiting.values()):
            self.show(notice, close_label)

    def press(self, control: Element) -> None:
        for element, notice in list(self._shown.values()):
            if element.contains(control):
                self.remove(notice.text)
                if notice.offer and dom.attribute(control, "data-action") == "accept":
                    notice.offer.accept()

    def announce(self, text: str) -> None:
        # A new element is read out even when its words are those of the last one.
        dom.fill(self._announcer, tag("p", text))

    def clear_announcement(self) -> None:
        dom.fill(self._announcer, Markup())

    def remove(self, text: str) -> None:
        self._waiting.pop(text, None)
        if text in self._shown:
            element, _ = self._shown.pop(text)
            if element.matches(":focus-within"):
                dom.find("main:not([hidden]) h1").focus()
            element.remove()
