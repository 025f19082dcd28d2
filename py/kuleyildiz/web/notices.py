"""Short messages over the top of the page, and words for screen readers alone."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from kuleyildiz.web import dom
from kuleyildiz.web.loop import Timer
from kuleyildiz.web.ui.markup import tag
from kuleyildiz.web.ui.widgets import button, icon_button

if TYPE_CHECKING:
    from js import Element

BASE_MS = 5000
READING_MS_PER_CHARACTER = 60


class Offer(NamedTuple):
    label: str
    accept: Callable[[], None]


class Notices:
    def __init__(self, covered: Callable[[], bool]) -> None:
        self._covered = covered
        self.root = dom.find("#notices")
        self._announcer = dom.find("#announcer")
        self._shown: dict[str, tuple[Element, Offer | None]] = {}
        self._waiting: dict[str, Callable[[], None]] = {}

    def show(self, text: str, close_label: str, offer: Offer | None, *, urgent: bool) -> None:
        """A notice fades by itself, unless it offers something."""
        self.remove(text)
        # Behind a dialog it would be neither seen nor read out.
        if self._covered() and not urgent:
            self._waiting[text] = partial(self.show, text, close_label, offer, urgent=False)
            return
        markup = tag(
            "div.notice",
            tag("p", text),
            button("accept", offer.label) if offer else None,
            icon_button("dismiss", close_label, "close"),
            role="alert" if urgent else None,
        )
        element = dom.append(self.root, markup)
        self._shown[text] = element, offer
        if offer is None:
            reading_ms = BASE_MS + READING_MS_PER_CHARACTER * len(text)
            Timer().set(reading_ms, lambda: self.remove(text) if element.isConnected else None)

    def show_waiting(self) -> None:
        for show in list(self._waiting.values()):
            show()

    def press(self, control: Element) -> None:
        for text, (element, offer) in list(self._shown.items()):
            if element.contains(control):
                self.remove(text)
                if offer and dom.attribute(control, "data-action") == "accept":
                    offer.accept()

    def announce(self, text: str) -> None:
        # A new element is read out even when its words are those of the last one.
        dom.fill(self._announcer, tag("p", text))

    def remove(self, text: str) -> None:
        self._waiting.pop(text, None)
        if text in self._shown:
            element, _ = self._shown.pop(text)
            if element.matches(":focus-within"):
                dom.find("main:not([hidden]) h1").focus()
            element.remove()
