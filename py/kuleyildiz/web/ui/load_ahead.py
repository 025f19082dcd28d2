"""Imports what a view is about to need, while the player is still looking at it."""

from collections.abc import Callable

from kuleyildiz.core.clock import Time
from kuleyildiz.core.timers import Timer
from kuleyildiz.web.ui.view import View

ENTRANCE_ENDS_MS = 600


def load_ahead(time: Time, view: View, load: Callable[[], None]) -> None:
    timer = Timer(time)
    timer.set(ENTRANCE_ENDS_MS, load)
    view.left.connect(timer.cancel)
