"""Whether this device can play without the internet, and how the game is installed on it."""

from collections.abc import Callable
from enum import Enum
from typing import Protocol

from kuleyildiz.core.clock import Time
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Timer
from kuleyildiz.presenters.panel import Message
from kuleyildiz.text.catalog import Words

ANSWER_MS = 10_000
"""The service worker of `make dev`, or of an older release, never answers."""


class Copy(Enum):
    """What is known of the offline copy."""

    CHECKING = "checking"
    FETCHING = "fetching"
    WHOLE = "whole"
    PARTIAL = "partial"
    NONE = "none"
    UNKNOWN = "unknown"
    NO_HTTPS = "no_https"
    UNSUPPORTED = "unsupported"


class InstallWay(Enum):
    """How the game gets an icon of its own."""

    INSTALLED = "installed"
    OFFERED = "offered"
    IOS = "ios"
    MENU = "menu"


class Worker(Protocol):
    """The service worker, which keeps the offline copy."""

    def obstacle(self) -> Copy | None:
        """Why this page can have none."""

    def start(self, started: Callable[[], None], failed: Callable[[], None]) -> None:
        """Install it, or wait for the installation that is under way, unless it runs already."""

    def count_missing(self, counted: Callable[[int], None], *, fetch_first: bool) -> None:
        """Look for each file of the site in its cache."""


class OfflineCheck:
    """Says that the copy is whole only once the worker has found every file."""

    def __init__(self, words: Words, time: Time, worker: Worker) -> None:
        self._words = words
        self._worker = worker
        self._patience = Timer(time)
        self._missing = 0
        self.copy = Copy.CHECKING
        self.changed = Signal()

    @property
    def message(self) -> Message:
        text = self._words(f"offline.copy.{self.copy.value}", count=self._missing)
        if self.copy in (Copy.CHECKING, Copy.FETCHING):
            return Message(text)
        return Message(text, "success" if self.copy is Copy.WHOLE else "warning")

    @property
    def can_retry(self) -> bool:
        return self.copy in (Copy.PARTIAL, Copy.NONE, Copy.UNKNOWN)

    @property
    def can_install(self) -> bool:
        """An icon would promise offline play."""
        return self.copy is not Copy.NO_HTTPS

    def check(self) -> None:
        obstacle = self._worker.obstacle()
        self._show(obstacle or Copy.CHECKING)
        if not obstacle:
            self._worker.start(self._count, lambda: self._show(Copy.NONE))

    def _count(self) -> None:
        self._patience.set(ANSWER_MS, lambda: self._show(Copy.UNKNOWN))
        self._worker.count_missing(self._counted, fetch_first=False)

    def _counted(self, missing: int) -> None:
        self._patience.cancel()
        self._show(Copy.FETCHING if missing else Copy.WHOLE)
        if missing:
            self._worker.count_missing(self._fetched, fetch_first=True)

    def _fetched(self, missing: int) -> None:
        self._missing = missing
        self._show(Copy.PARTIAL if missing else Copy.WHOLE)

    def _show(self, copy: Copy) -> None:
        self.copy = copy
        self.changed.emit()
