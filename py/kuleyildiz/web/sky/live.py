"""The picture on home, which is part of index.html."""

import re

from kuleyildiz.core.clock import Time
from kuleyildiz.sky.layers import Spot
from kuleyildiz.sky.preview import PREVIEW, Preview
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element, document, window


def show_sky(preview: Preview) -> None:
    """By the same script as before Python had started, so that nothing moves when it has."""
    window.kuleyildiz.showSky(window.JSON.parse(PREVIEW.text(preview)))


def move_focus(step: int) -> None:
    """From the constellation in focus to the next or the last one, column by column."""
    links = sorted(dom.ROOT.querySelectorAll("[data-constellation]"), key=_place)
    if document.activeElement in links:
        links[(links.index(document.activeElement) + step) % len(links)].focus()


def _place(link: Element) -> list[int]:
    return [int(number) for number in re.findall(r"-?\d+", dom.attribute(link, "transform"))]


def show_arrival(time: Time, at: Spot | None) -> None:
    """A light flies to this spot and leaves a ring there. None takes the last ring away."""
    arrival = dom.find(".sky-arrival")
    dom.set_attribute(arrival, "transform", at and f"translate({at.x} {at.y})")
    if at:
        # Not at once: the sky is centred on the tower when home is first laid out.
        time.call_after_paint(lambda: arrival.scrollIntoView(block="nearest", inline="nearest"))
