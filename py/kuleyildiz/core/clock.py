"""Where time comes from, and a stopwatch for intervals of play."""

from collections.abc import Callable
from datetime import date
from typing import Protocol


class Time(Protocol):
    """The device's clocks, which a test replaces with its own."""

    def steady_ms(self) -> float:
        """Never runs backward, whatever is done to the device's clock."""

    def wall_ms(self) -> int:
        """Comparable between tabs."""

    def today(self) -> date:
        """The player's own calendar day."""

    def call_later(self, ms: float, callback: Callable[[], None]) -> None: ...

    def call_after_paint(self, callback: Callable[[], None]) -> None:
        """Once what has been changed so far is on the screen."""


class Stopwatch:
    """Measures the intervals in which a game is being played."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._since: int | None = None

    def lap(self, *, keep_running: bool) -> int:
        """The milliseconds for which it has run since the last lap."""
        now = int(self._now())
        passed = 0 if self._since is None else now - self._since
        self._since = now if keep_running else None
        return passed
