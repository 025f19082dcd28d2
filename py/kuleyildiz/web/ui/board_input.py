"""Makes a drawn board take pointers, on a screen or in a dialog."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kuleyildiz.core.gestures import Gestures, Surface
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.platform.events import Event

if TYPE_CHECKING:
    from kuleyildiz.web.ui.zoom import Zoom

MAIN_BUTTON = 0
RIGHT_BUTTON = 2


class BoardInput:
    """Set one as a view's `board`, and `Inputs` sends it the events that fall on the element."""

    def __init__(
        self,
        element: Element,
        surface: Surface,
        *,
        activate: Callable[[Element], object],
        choose_button: Callable[[bool], object] | None = None,
        zoom: "Zoom | None" = None,
        locked: Callable[[], bool] = lambda: False,
    ) -> None:
        """`activate` gets the part of the board that the keyboard or a screen reader presses.

        `choose_button` hears before each press whether it is by the right button. Without it,
        that button does nothing.
        """
        self.element = element
        self.area = zoom.viewport if zoom else element
        """Where a finger belongs to the board."""
        self.zoom = zoom
        self.activate = activate
        self.gestures = Gestures(surface, zoom)
        self._choose_button = choose_button
        self._locked = locked
        self.area.setAttribute("data-board", "")

    def pointer_down(self, event: Event) -> None:
        """A pointer elsewhere on the page, even on another board, is nothing to this one."""
        gestures, target = self.gestures, event.target
        if not self.area.contains(target):
            return
        # A first finger while one is thought to be down means that its end was never reported.
        if gestures.active and event.isPrimary:
            gestures.cancel()
        if self._locked():
            return
        box, place = dom.box(self.element), (event.clientX, event.clientY)
        on_board, button = self.element.contains(target), event.button
        is_right = button == RIGHT_BUTTON or (button == MAIN_BUTTON and event.ctrlKey)
        if self._choose_button:
            self._choose_button(is_right)
        if self._choose_button if is_right else button == MAIN_BUTTON:
            gestures.down(event.pointerId, place, box, on_surface=on_board)

    def pointer_move(self, event: Event) -> None:
        if self.gestures.active:
            self.gestures.move(event.pointerId, (event.clientX, event.clientY))

    def pointer_up(self, event: Event) -> None:
        self.gestures.up(event.pointerId, (event.clientX, event.clientY))
