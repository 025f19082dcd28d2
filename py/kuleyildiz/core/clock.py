"""Where time comes from, and a stopwatch for intervals of play."""

from collections.abc import Callable
from datetime import date
from typing import Protocol


class Time(Protocol):
    def steady_ms(self) -> float:
        """Never runs backward, whatever is done to the device's clock."""

    def wall_ms(self) -> int:
        """Comparable between tabs."""

    def today(self) -> date:
        """The player's own calendar day."""


class Stopwatch:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._since: int | None = None

    def lap(self, *, keep_running: bool) -> int:
        """The milliseconds for which it has run since the last lap."""
        now = int(self._now())
        passed = 0 if self._since is None else now - self._since
        self._since = now if keep_running else None
        return passed
