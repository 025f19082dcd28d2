"""Every way from the browser into Python: events, timers, promises and sliced work.

All pass through one guard, so that a fault in a handler is reported and the page lives on.
Listeners go only on what lasts as long as the page, since Pyodide never frees them.
"""

from __future__ import annotations

import traceback
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Generic, TypeVar

from js import console, performance, window
from pyodide.ffi import create_proxy

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work

if TYPE_CHECKING:
    from asyncio import Future

    from js import Event, EventTarget

T = TypeVar("T")

AFTER_PAINT_MS = 35
SLICE_MS = 20
IDLE_SLICE_MS = 5
IDLE_REST_MS = 10
IDLE_AFTER_TOUCH_MS = 250

fault_watchers: list[Callable[[], None]] = []


def _guarded(handler: Callable[[T], None]) -> Callable[[T], None]:
    def run(argument: T) -> None:
        try:
            handler(argument)
        except Exception:
            console.error(traceback.format_exc())
            for watcher in fault_watchers:
                watcher()

    return run


def listen(target: EventTarget, kind: str, handler: Callable[[Event], None]) -> None:
    # Capturing also catches the events that do not bubble, such as a dialog's `close`.
    target.addEventListener(kind, create_proxy(_guarded(handler)), True)


def when_settled(
    promise: Future[T],
    kept: Callable[[T], None] = lambda _: None,
    broken: Callable[[], None] = lambda: None,
) -> None:
    promise.add_done_callback(
        _guarded(lambda done: broken() if done.exception() else kept(done.result()))
    )


_due: dict[int, Callable[[], None]] = {}
_tickets = count(1)


@create_proxy
@_guarded
def _ring(ticket: int) -> None:
    if callback := _due.pop(ticket, None):
        callback()


class Timer:
    """At most one pending call: setting it again replaces the last."""

    def __init__(self) -> None:
        self._ticket = 0

    @property
    def pending(self) -> bool:
        return self._ticket in _due

    def set(self, ms: float, callback: Callable[[], None]) -> None:
        self.cancel()
        self._ticket = next(_tickets)
        _due[self._ticket] = callback
        window.setTimeout(_ring, ms, self._ticket)

    def cancel(self) -> None:
        _due.pop(self._ticket, None)


_touch = Timer()


def note_touch() -> None:
    """Idle work keeps out of the way of a player who is marking the board."""
    _touch.set(IDLE_AFTER_TOUCH_MS, lambda: None)


def _reraise(refusal: RefusalError) -> None:
    raise refusal


class Task(Timer, Generic[T]):
    """Runs one piece of work at a time, in slices, and lets the page draw between them."""

    def __init__(self, *, idle: bool = False) -> None:
        super().__init__()
        self._idle = idle
        self._slice_ms, self._rest_ms = (IDLE_SLICE_MS, IDLE_REST_MS) if idle else (SLICE_MS, 0)

    def run(
        self,
        work: Work[T],
        done: Callable[[T], None],
        refused: Callable[[RefusalError], None] = _reraise,
    ) -> None:
        """Short work is over before this returns."""
        self.cancel()
        again = partial(self.run, work, done, refused)
        if self._idle and _touch.pending:
            self.set(IDLE_AFTER_TOUCH_MS, again)
            return
        deadline = performance.now() + self._slice_ms
        try:
            # The count bounds a slice even where the browser's clock is coarse or stands still.
            for _ in range(500):
                next(work)
                if performance.now() >= deadline:
                    break
        except StopIteration as end:
            done(end.value)
        except RefusalError as refusal:
            refused(refusal)
        else:
            self.set(self._rest_ms, again)
