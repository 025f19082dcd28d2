"""Lets a lower layer tell a higher one that something happened, without importing it."""

from collections.abc import Callable


class Signal:
    """A list of listeners, which `emit` calls in the order in which they were connected."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []

    def connect(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def emit(self) -> None:
        for listener in self._listeners:
            listener()
