"""Hands keys to the topmost view, and notes whether keys, a mouse or a finger are in use."""

from kuleyildiz.core.input_kind import InputKind
from kuleyildiz.web.platform.dom import Element, document, window
from kuleyildiz.web.platform.events import Event, listen
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View

NUMPAD = 3
REPEATING_KEYS = ("arrow", "shift arrow", "undo", "redo", "z", "backspace")
POINTERS = {"mouse": InputKind.MOUSE, "touch": InputKind.FINGER, "pen": InputKind.FINGER}
PLAYING_KEYS = ("arrow", "tab", "1", "2", "3", "4")
"""Only these show that the keyboard plays. H and Z are pressed beside a mouse too."""


def key_name(event: Event) -> str:
    """By the character and never the key's place, which Turkish F changes. Empty if not ours."""
    key = event.key.lower()
    if event.altKey:
        return ""
    if event.ctrlKey or event.metaKey:
        return ("redo" if event.shiftKey else "undo") if key == "z" else ""
    return key


class Keyboard:
    """The page's listeners for keys."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._focus_from_pointer = False
        """Wherever the focus is now, the keyboard has not taken it there."""
        self._space_taken = False

    def start(self) -> None:
        if window.matchMedia("(pointer: fine)").matches:
            self._page.context.input_kind = InputKind.MOUSE
        listen(document, "keydown", self._key_down)
        listen(document, "keyup", self._key_up)
        listen(document, "pointerdown", self._pointer_down)

    def _pointer_down(self, event: Event) -> None:
        self._focus_from_pointer = True
        if kind := POINTERS.get(event.pointerType):
            self._page.context.input_kind = kind

    def _key_down(self, event: Event) -> None:
        page, view, target = self._page, self._page.top_view, event.target
        if view is None:
            return
        if target.matches('input:not([type="range"]), textarea, select'):
            if event.key == "Enter" and target.matches("input") and "submit" in view.keys:
                event.preventDefault()
                view.perform(view.keys["submit"])
            return
        key = key_name(event)
        if key.startswith(PLAYING_KEYS):
            page.context.input_kind = InputKind.KEYBOARD
        if key == "tab":
            self._focus_from_pointer = False
        presses_control = key == "enter" or (key == " " and not self._focus_from_pointer)
        if presses_control and target.matches("button, a"):
            page.wake_speaker()
            return
        if len(key) == 1 and key != " " and not page.context.settings.shortcuts:
            return
        on_numpad = event.location == NUMPAD
        names = (
            f"shift {key}" if event.shiftKey else "",
            f"numpad {key}" if on_numpad else "",
            key,
        )
        takers = ((v, name) for v in self._takers(view, target) for name in names if name in v.keys)
        taker, key = next(takers, (None, key))
        if taker:
            event.preventDefault()
            self._space_taken = key == " "
            if not event.repeat or key.startswith(REPEATING_KEYS):
                taker.perform(taker.keys[key])
            if key != "escape":
                page.wake_speaker()

    def _takers(self, view: View, target: Element) -> tuple[View, ...]:
        """A view comes before its part, unless the keyboard has gone onto that part's board."""
        part = view.parts[0] if len(view.parts) == 1 else view.part_at(target)
        on_board = part is not view and part.board and part.board.area.contains(target)
        return (part, view) if on_board and not self._focus_from_pointer else (view, part)

    def _key_up(self, event: Event) -> None:
        # Firefox presses the focused button when Space comes up, whatever became of the key down.
        if self._space_taken and event.key == " ":
            self._space_taken = False
            event.preventDefault()
