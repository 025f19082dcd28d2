"""Lets a lower layer tell a higher one that something happened, without importing it."""

from collections.abc import Callable


class Signal:
    """A list of listeners, which `emit` calls in the order in which they were connected."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []

    def connect(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[[], object]) -> None:
        # A new list, since `emit` may be going through the old one.
        self._listeners = [other for other in self._listeners if other is not listener]

    def emit(self) -> None:
        for listener in self._listeners:
            listener()
