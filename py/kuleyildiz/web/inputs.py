"""Hands clicks, keys and pointers to the view that they are meant for."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from js import document, window

from kuleyildiz.core.gestures import Frame, Gesture
from kuleyildiz.web import dom
from kuleyildiz.web.game_screen import AnyGameScreen, GameScreen
from kuleyildiz.web.loop import listen, note_touch
from kuleyildiz.web.page import Page
from kuleyildiz.web.view import Screen, View

if TYPE_CHECKING:
    from js import Element, Event

MAIN_BUTTON = 0
RIGHT_BUTTON = 2
NUMPAD = 3
CLICK_FOLLOWS_POINTER_MS = 400
REPEATING_KEYS = ("arrow", "undo", "redo", "z", "backspace")


def key_name(event: Event) -> str:
    """By the character and never the key's place, which Turkish F changes. Empty if not ours."""
    key = event.key.lower()
    if event.altKey:
        return ""
    if event.ctrlKey or event.metaKey:
        return ("redo" if event.shiftKey else "undo") if key == "z" else ""
    return key


class Inputs:
    def __init__(self, page: Page, screen: Callable[[], Screen | None]) -> None:
        self._page = page
        self._screen = screen
        self._pressed: Element | None = None
        self._clicked_control: Element | None = None
        """The screen's button that has the focus only because it was clicked."""
        self._pointer_up_at = float("-inf")
        self._space_taken = False
        for kind, handler in {
            "click": self._click,
            "input": self._input,
            "cancel": self._dialog_closed,
            "close": self._dialog_closed,
            "keydown": self._key_down,
            "keyup": self._key_up,
            "pointerdown": self._pointer_down,
            "pointermove": self._pointer_move,
            "pointerup": self._pointer_up,
            "pointercancel": self._interrupt,
            "contextmenu": self._context_menu,
        }.items():
            listen(document, kind, handler)
        listen(window, "resize", self._interrupt)
        # On the document these would be passive. The element lasts as long as the page.
        for kind in ("touchmove", "touchend"):
            listen(dom.find("#screen"), kind, self._keep_touch)

    @property
    def _view(self) -> View | None:
        return self._page.dialogs[-1] if self._page.dialogs else self._screen()

    @property
    def _game(self) -> AnyGameScreen | None:
        view = self._view
        return view if isinstance(view, GameScreen) else None

    def _click(self, event: Event) -> None:
        target, view, dialogs = event.target, self._view, self._page.dialogs
        if control := target.closest("[data-action]"):
            if self._page.notices.root.contains(control):
                self._page.notices.press(control)
            elif view and view.root.contains(control) and not control.getAttribute("aria-disabled"):
                view.perform(view.actions[dom.attribute(control, "data-action")])
        elif dialogs:
            # A text selection that ends on the backdrop also clicks the dialog; it began inside.
            if dialogs[-1].closes_on_backdrop and target == dialogs[-1].root == self._pressed:
                dialogs[-1].close()
        elif (game := self._game) and game.board.contains(target):
            # Only a keyboard or a screen reader clicks without a pointer gesture just before.
            by_pointer = event.timeStamp - self._pointer_up_at < CLICK_FOLLOWS_POINTER_MS
            if not by_pointer:
                game.perform(lambda: game.activate(target))

    def _input(self, event: Event) -> None:
        if view := self._view:
            view.changed(event.target)

    def _dialog_closed(self, event: Event) -> None:
        """`close` always comes, but late; acting on `cancel` lets the next key reach the game."""
        for dialog in list(self._page.dialogs):
            if dialog.root == event.target:
                dialog.close()

    def _key_down(self, event: Event) -> None:
        self._pointer_up_at = float("-inf")
        game, target = self._game, event.target
        if game is None or target.matches("input, textarea, select"):
            return
        key = key_name(event)
        if key == "tab":
            self._clicked_control = None
        reached_by_keyboard = target != self._clicked_control
        if target.matches("button, a") and (key == "enter" or (key == " " and reached_by_keyboard)):
            self._page.wake_speaker()
            return
        if len(key) == 1 and key != " " and not self._page.settings.shortcuts:
            return
        if event.location == NUMPAD and f"numpad {key}" in game.keys:
            key = f"numpad {key}"
        if action := game.keys.get(key):
            event.preventDefault()
            self._space_taken = key == " "
            if key != "escape":
                self._page.wake_speaker()
            if not event.repeat or key.startswith(REPEATING_KEYS):
                game.perform(action)

    def _key_up(self, event: Event) -> None:
        # Firefox presses the focused button when Space comes up, whatever became of the key down.
        if self._space_taken and event.key == " ":
            self._space_taken = False
            event.preventDefault()

    def _pointer_down(self, event: Event) -> None:
        target, game = event.target, self._game
        self._pressed = target
        if game is None:
            return
        self._clicked_control = target.closest("button, a") or None
        if game.gesture or not event.isPrimary:
            game.interrupt()
        elif game.board.contains(target) and not game.busy:
            note_touch()
            box = game.board.getBoundingClientRect()
            frame = Frame(box.left, box.top, box.width, box.height)
            x, y = event.clientX, event.clientY
            if event.button == RIGHT_BUTTON or (event.button == MAIN_BUTTON and event.ctrlKey):
                game.perform(lambda: game.right_click(frame.point(x, y)))
            elif event.button == MAIN_BUTTON:
                game.begin(Gesture(game.surface, frame, event.pointerId), x, y)

    def _pointer_move(self, event: Event) -> None:
        if (game := self._game) and game.gesture and game.gesture.pointer == event.pointerId:
            note_touch()
            game.move(event.clientX, event.clientY)

    def _pointer_up(self, event: Event) -> None:
        self._pointer_up_at = event.timeStamp
        if game := self._game:
            if game.gesture and game.gesture.pointer == event.pointerId:
                game.end(event.clientX, event.clientY)
            self._page.wake_speaker()

    def _keep_touch(self, event: Event) -> None:
        """Pointer events are all that the board needs of a touch.

        Chromium would take a quick drag for a fling, `touch-action` or not, and eat the next tap.
        It would also replay each tap as mouse events, which only an unfocused frame has a use for.
        """
        game = self._game
        if game is None or game.magnified or not game.board.contains(event.target):
            return
        if event.cancelable and (event.type == "touchmove" or document.hasFocus()):
            event.preventDefault()

    def _interrupt(self, _: Event) -> None:
        if game := self._game:
            game.interrupt()

    def _context_menu(self, event: Event) -> None:
        if (game := self._game) and game.board.contains(event.target):
            event.preventDefault()
