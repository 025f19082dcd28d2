"""Going through a sequence by hand or by itself: a game's moves, or a board's reasoning."""

from collections.abc import Sequence

from kuleyildiz.core.clock import Time
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Timer


class Replay:
    """A place from 0 to `last`. Playing by itself, it halts at each of the `stops`."""

    def __init__(self, time: Time, last: int, pace_ms: int, stops: Sequence[int] = ()) -> None:
        self.index = 0
        self.last = last
        self.stops = stops
        self.changed = Signal()
        self._pace_ms = pace_ms
        self._beat = Timer(time)

    @property
    def playing(self) -> bool:
        return self._beat.pending

    def jump(self, index: int) -> None:
        self.stop()
        self.index = min(max(index, 0), self.last)
        self.changed.emit()

    def toggle(self) -> None:
        if self.playing:
            self.jump(self.index)
        else:
            self._play_on(0 if self.index == self.last else self.index + 1)

    def stop(self) -> None:
        self._beat.cancel()

    def _play_on(self, index: int) -> None:
        if index < self.last and index not in self.stops:
            self._beat.set(self._pace_ms, lambda: self._play_on(index + 1))
        self.index = index
        self.changed.emit()
