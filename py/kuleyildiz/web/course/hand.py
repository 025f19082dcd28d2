"""The pointing hand."""

from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element

_OUTLINE = (
    "M9 13.6V4.5a1.75 1.75 0 0 1 3.5 0V10.3a1.6 1.6 0 0 1 3.1.5a1.55 1.55 0 0 1 3 .7"
    "a1.5 1.5 0 0 1 2.9.6V16c0 4-2.4 6.5-6 6.5h-1.7c-2.2 0-3.5-.9-4.7-2.6L5 14.4"
    "a1.6 1.6 0 0 1 2.5-2zM12.5 10.3v2.4M15.6 10.8v2M18.6 11.5v1.6"
)


def hand(gesture: str | None = None) -> Markup:
    """It shows only while it has a gesture: `tap`, `twice` or `slide`."""
    drawing = tag("svg", tag("path", d=_OUTLINE), viewBox="0 0 24 24")
    return tag("span.hand", drawing, data_gesture=gesture, aria_hidden="true")


class Hand:
    """A hand over a board. Where it points is given in variables that the style sheet reads."""

    def __init__(self, board: Element) -> None:
        self._element = dom.append(board, hand())
        self._shown: object = None

    def point(self, gesture: str | None, **place: float) -> None:
        if (gesture, place) != self._shown:
            self._shown = gesture, place
            dom.set_variables(self._element, **place)
            dom.set_attribute(self._element, "data-gesture", gesture)
