"""Hands clicks and pointers to the view that they are meant for."""

from collections import defaultdict
from math import inf
from typing import NamedTuple

from kuleyildiz.core.address import read_address
from kuleyildiz.core.gestures import Pixel
from kuleyildiz.core.tap_guard import TapGuard
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element, document, window
from kuleyildiz.web.platform.events import Event, listen, rehearse_tap
from kuleyildiz.web.ui.board_input import RIGHT_BUTTON, BoardInput
from kuleyildiz.web.ui.page import Page

CLICK_FOLLOWS_POINTER_MS = 400
LONGEST_TAP_MS = 600
WARM_UP_ROUNDS = 4
WARM_UP_PAUSE_MS = 250
TAPPABLE = "button, a, label, summary, input, select, textarea, [data-board], dialog"


def _meaning(target: Element) -> object:
    """What a tap on this element would press, as `TapGuard` compares it."""
    control = target.closest("label") or target.closest(TAPPABLE)
    return (control, dom.attribute(control, "data-icon")) if control else None


def _meaning_at(pixel: Pixel) -> object:
    target = document.elementFromPoint(*pixel)
    return _meaning(target) if target else None


class _Press(NamedTuple):
    """A pointer that is down."""

    guard: TapGuard
    is_stray: bool
    target: Element
    since_ms: float
    is_alone: bool
    """No other finger has been on the glass meanwhile."""


class Inputs:
    """The page's listeners for everything but keys."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._guards: dict[int, TapGuard] = defaultdict(lambda: TapGuard(_meaning_at))
        """One for each part of the screen, since each has a player of its own."""
        self._guard = self._guards[0]
        """That of the latest tap."""
        self._presses: dict[int, _Press] = {}
        self._stray = False
        """The latest tap is to do nothing."""
        self._untouched = True
        self._pressed: Element | None = None
        self._pointer_up_ms = -inf
        self._has_clicked = False
        """The latest tap has had its click from here, and needs none from the browser."""

    def start(self) -> None:
        self._page.game_won.connect(lambda: self._guard.expect_more())
        for name, handler in {
            "click": self._click,
            "input": self._input,
            "cancel": self._dialog_closed,
            "close": self._dialog_closed,
            "keydown": self._key_down,
            "pointerdown": self._pointer_down,
            "pointermove": self._pointer_move,
            "pointerup": self._pointer_up,
            "pointercancel": self._pointer_cancel,
            "mousedown": self._mouse_down,
            "touchmove": self._keep_touch,
            "touchend": self._keep_touch,
            "wheel": self._wheel,
            "contextmenu": self._context_menu,
        }.items():
            listen(document, name, handler)
        listen(window, "resize", self._interrupt)

    def warm_up(self, rounds: int = WARM_UP_ROUNDS) -> None:
        """Runs the way of a tap while the page is idle, so that the first real one is quick.

        V8 compiles Python's interpreter anew, for 20 ms on a slow phone, whenever it takes a
        path that it has not taken before. One round finds only the first such path.
        """
        if (board := next(iter(self._boards), None)) and self._untouched and rounds:
            rehearse_tap(board.element)
            board.gestures.cancel()
            self._untouched = True
            self._page.prepare_speaker()
            self._page.context.time.call_later(WARM_UP_PAUSE_MS, lambda: self.warm_up(rounds - 1))

    @property
    def _boards(self) -> list[BoardInput]:
        view = self._page.top_view
        return [each.board for each in (view, *view.parts) if each.board] if view else []

    def _board_at(self, target: Element) -> BoardInput | None:
        return next((board for board in self._boards if board.area.contains(target)), None)

    def _guard_at(self, pixel: Pixel) -> TapGuard:
        """By the place and not the element, since a dialog may lie over the part."""
        parts = self._page.screen.parts if self._page.screen else []
        under = (
            n for n, part in enumerate(parts) if n and dom.box(part.root).point(pixel).on_board
        )
        return self._guards[next(under, 0)]

    def _click(self, event: Event) -> None:
        page, target = self._page, event.target
        view = page.top_view.part_at(target) if page.top_view else None
        # Only a keyboard or a screen reader clicks without a pointer gesture just before.
        by_pointer = page.context.time.steady_ms() - self._pointer_up_ms < CLICK_FOLLOWS_POINTER_MS
        if self._stray and by_pointer:
            event.preventDefault()
        elif control := target.closest("[data-action]"):
            if page.notices.root.contains(control):
                page.notices.press(control)
            elif (owner := page.view_of(control)) and not control.getAttribute("aria-disabled"):
                part = owner.part_at(control)
                part.perform(part.actions[dom.attribute(control, "data-action")])
                page.wake_speaker()
        elif link := target.closest('a[href^="#"]'):
            # With a key held down, the player asks the browser for another tab or window.
            if not (event.ctrlKey or event.metaKey or event.shiftKey):
                event.preventDefault()
                page.context.follow(read_address(dom.attribute(link, "href")))
        elif view and (board := view.board) and board.element.contains(target):
            if not by_pointer:
                view.perform(lambda: board.activate(target))
        # A text selection that ends on the backdrop also clicks the dialog; it began inside.
        elif target == self._pressed and target.matches("dialog:modal"):
            page.close(page.dialogs[-1])

    def _input(self, event: Event) -> None:
        if view := self._page.top_view:
            view.on_input(event.target)

    def _dialog_closed(self, event: Event) -> None:
        """`close` always comes, but late; acting on `cancel` lets the next key reach the game."""
        for dialog in list(self._page.dialogs):
            if dialog.root == event.target:
                self._page.close(dialog)

    def _key_down(self, _: Event) -> None:
        self._pointer_up_ms, self._untouched = -inf, False

    def _pointer_down(self, event: Event) -> None:
        self._untouched = False
        self._pressed = target = event.target
        pixel, now_ms, is_first = (event.clientX, event.clientY), event.timeStamp, event.isPrimary
        guard = self._guard_at(pixel)
        self._stray = guard.is_stray(_meaning(target), pixel, now_ms)
        others = () if is_first else self._presses.items()
        self._presses = {pointer: press._replace(is_alone=False) for pointer, press in others}
        self._presses[event.pointerId] = _Press(guard, self._stray, target, now_ms, is_first)
        if not self._stray:
            for board in self._boards:
                board.pointer_down(event)

    def _pointer_move(self, event: Event) -> None:
        for board in self._boards:
            board.pointer_move(event)

    def _pointer_up(self, event: Event) -> None:
        if press := self._presses.pop(event.pointerId, None):
            self._guard, self._stray = press.guard, press.is_stray
        self._guard.lift(event.timeStamp)
        self._page.wake_speaker()
        for board in self._boards:
            board.pointer_up(event)
        self._pointer_up_ms = self._page.context.time.steady_ms()
        self._has_clicked = False
        if press and not press.is_alone:
            self._click_beside_finger(press, event)

    def _click_beside_finger(self, press: _Press, event: Event) -> None:
        """Chromium makes no click of a tap during which another finger was on the glass."""
        button = press.target.closest("button[data-action], a")
        if button and event.timeStamp - press.since_ms < LONGEST_TAP_MS:
            under = document.elementFromPoint(event.clientX, event.clientY)
            if under and button.contains(under):
                self._has_clicked = True
                button.click()

    def _pointer_cancel(self, event: Event) -> None:
        self._presses.pop(event.pointerId, None)
        for board in self._boards:
            board.gestures.lose(event.pointerId)

    def _mouse_down(self, event: Event) -> None:
        # Sliders, lists and text fields act on this, and not on the click.
        if self._stray:
            event.preventDefault()

    def _keep_touch(self, event: Event) -> None:
        """Pointer events are all that the board needs of a touch.

        Chromium would take a quick drag for a fling, `touch-action` or not, and eat the next tap.
        It would also replay each tap as mouse events, which only an unfocused frame has a use for.
        """
        on_board = self._board_at(event.target)
        unwanted = on_board and (event.type == "touchmove" or document.hasFocus())
        needs_no_click = event.type == "touchend" and (self._stray or self._has_clicked)
        if event.cancelable and (unwanted or needs_no_click):
            event.preventDefault()

    def _wheel(self, event: Event) -> None:
        if event.ctrlKey and (board := self._board_at(event.target)) and board.zoom:
            event.preventDefault()
            board.zoom.wheel(event)

    def _interrupt(self, _: Event) -> None:
        for board in self._boards:
            board.gestures.cancel()

    def _context_menu(self, event: Event) -> None:
        # Windows opens the menu where the button comes up, which after a drag may be anywhere.
        targets = event.target, self._pressed if event.button == RIGHT_BUTTON else None
        if any(map(self._board_at, filter(None, targets))):
            event.preventDefault()
