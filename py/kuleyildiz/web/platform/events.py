"""Every way from the browser into Python: events, timers and promises.

All pass through one guard, so that a fault in a handler is reported and the page lives on.
Listeners go only on what lasts as long as the page, since Pyodide never frees them.
"""

import traceback
from asyncio import Future
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TypeVar

from js import Element, Event, EventTarget
from pyscript import ffi, window

from kuleyildiz.core.signal import Signal

__all__ = [
    "Event",
    "call_after_paint",
    "call_later",
    "fault",
    "listen",
    "rehearse_tap",
    "watch_content",
    "watch_sight",
    "when_settled",
]

T = TypeVar("T")

AFTER_FRAME_MS = 10
# Capturing also catches the events that do not bubble, such as a dialog's `close`.
_LISTENING = ffi.to_js({"capture": True, "passive": False})

fault = Signal()
"""A handler has raised an exception."""


def _guarded(handler: Callable[[T], object]) -> Callable[[T], None]:
    def run(argument: T) -> None:
        try:
            handler(argument)
        except Exception:
            window.console.error(traceback.format_exc())
            fault.emit()

    return run


def listen(target: EventTarget, name: str, handler: Callable[[Event], object]) -> None:
    target.addEventListener(name, ffi.create_proxy(_guarded(handler)), _LISTENING)


def watch_sight(element: Element, handler: Callable[[bool], object]) -> None:
    """Tells whether any of the element is on the screen, also from a frame of another site."""
    report = _guarded(handler)
    observe = ffi.create_proxy(lambda entries, _: report(entries[-1].isIntersecting))
    window.IntersectionObserver.new(observe).observe(element)


def watch_content(element: Element, handler: Callable[[], object]) -> None:
    """Tells, once for each batch, that elements or text inside it have come or gone."""
    report = _guarded(lambda _: handler())
    observer = window.MutationObserver.new(ffi.create_proxy(lambda records, _: report(records)))
    observer.observe(element, childList=True, subtree=True)


def when_settled(
    promise: Future[T],
    kept: Callable[[T], object] = lambda _: None,
    broken: Callable[[], object] = lambda: None,
) -> None:
    promise.add_done_callback(
        _guarded(lambda done: broken() if done.exception() else kept(done.result()))
    )


# One proxy serves all timers, so that none has to be made and freed for each.
_due: dict[int, Callable[[], None]] = {}
_tickets = count(1)


@ffi.create_proxy
@_guarded
def _call_due(ticket: int) -> None:
    _due.pop(ticket)()


def call_later(ms: float, callback: Callable[[], None]) -> None:
    ticket = next(_tickets)
    _due[ticket] = callback
    window.setTimeout(_call_due, ms, ticket)


_before_frame: list[Callable[[], None]] = []


@ffi.create_proxy
def _frame_begins(_: float) -> None:
    # The frame is drawn after this. The first timer waits for that, and the second lets input in.
    while _before_frame:
        call_later(0, partial(call_later, AFTER_FRAME_MS, _before_frame.pop(0)))


def call_after_paint(callback: Callable[[], None]) -> None:
    if not _before_frame:
        window.requestAnimationFrame(_frame_begins)
    _before_frame.append(callback)


def rehearse_tap(target: Element) -> None:
    """Send the element a touch that is called off at once, and has no button to act with."""
    options = ffi.to_js({"bubbles": True, "isPrimary": True, "button": -1})
    for name in ("pointerdown", "pointermove", "pointercancel"):
        target.dispatchEvent(window.PointerEvent.new(name, options))
