"""Calls that come later, and long work that is run a slice at a time."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import MOST_STEPS_A_SLICE, Work

T = TypeVar("T")

SLICE_MS = 20
IDLE_SLICE_MS = 5
IDLE_REST_MS = 10
IDLE_WAIT_MS = 250


class Timer:
    """At most one pending call: setting it again replaces the last.

    With `wait_while`, a call that is due is put off for as long as that function says so.
    """

    def __init__(self, time: Time, wait_while: Callable[[], bool] | None = None) -> None:
        self._time = time
        self._wait_while = wait_while
        self._callback: Callable[[], object] | None = None
        self._serial = 0

    @property
    def pending(self) -> bool:
        return self._callback is not None

    def set(self, ms: float, callback: Callable[[], object]) -> None:
        self._time.call_later(ms, self._replace(callback))

    def set_after_paint(self, callback: Callable[[], object]) -> None:
        self._time.call_after_paint(self._replace(callback))

    def cancel(self) -> None:
        self._callback = None

    def _replace(self, callback: Callable[[], object]) -> Callable[[], None]:
        self._serial += 1
        self._callback = callback
        return partial(self._call, self._serial)

    def _call(self, serial: int) -> None:
        if serial == self._serial and (callback := self._callback):
            if self._wait_while and self._wait_while():
                self.set(IDLE_WAIT_MS, callback)
            else:
                self._callback = None
                callback()


def _reraise(refusal: RefusalError) -> None:
    raise refusal


class Runner:
    """Runs one piece of work at a time, in slices, and lets the page draw between them.

    With `wait_while`, it is work that nobody waits for: its slices are short, and none is run
    while that function says so.
    """

    def __init__(self, time: Time, wait_while: Callable[[], bool] | None = None) -> None:
        self._time = time
        self._timer = Timer(time)
        self._wait_while = wait_while
        self._slice_ms = IDLE_SLICE_MS if wait_while else SLICE_MS
        self._rest_ms = IDLE_REST_MS if wait_while else 0

    @property
    def pending(self) -> bool:
        return self._timer.pending

    def cancel(self) -> None:
        self._timer.cancel()

    def run(
        self,
        work: Work[T],
        done: Callable[[T], object],
        refused: Callable[[RefusalError], object] = _reraise,
    ) -> None:
        """Short work is over before this returns."""
        self.cancel()
        again = partial(self.run, work, done, refused)
        if self._wait_while and self._wait_while():
            self._timer.set(IDLE_WAIT_MS, again)
            return
        try:
            self._run_slice(work)
        except StopIteration as end:
            done(end.value)
        except RefusalError as refusal:
            refused(refusal)
        else:
            self._timer.set(self._rest_ms, again)

    def _run_slice(self, work: Work[T]) -> None:
        deadline = self._time.steady_ms() + self._slice_ms
        for _ in range(MOST_STEPS_A_SLICE):
            next(work)
            if self._time.steady_ms() >= deadline:
                break
