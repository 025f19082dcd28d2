"""Going through a sequence by hand or by itself: a game's moves, or a board's reasoning."""

from collections.abc import Sequence

from kuleyildiz.core.clock import Time
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Timer


class Replay:
    """A place from 0 to `last`. Playing by itself, it halts at each of the `stops`."""

    def __init__(
        self,
        time: Time,
        last: int,
        pace_ms: int,
        stops: Sequence[int] = (),
        *,
        is_whole: bool = True,
    ) -> None:
        self.index = 0
        self.last = last
        self.is_whole = is_whole
        """False while more may yet come after `last`."""
        self.stops = stops
        self.bars: Sequence[int] = ()
        """A height for each place, such as the time spent on it, to be drawn over the slider."""
        self.counts: Sequence[int] = ()
        """The counter's number for each place, where several places belong to one move."""
        self.changed = Signal()
        self.grew = Signal()
        self._pace_ms = pace_ms
        self._beat = Timer(time)

    @property
    def playing(self) -> bool:
        return self._beat.pending

    @property
    def is_at_end(self) -> bool:
        return self.is_whole and self.index == self.last

    @property
    def counter(self) -> str:
        counts = self.counts or range(self.last + 1)
        return f"{counts[self.index]} / {counts[-1]}{'' if self.is_whole else '+'}"

    def keep_pace_with(self, timer: Timer) -> None:
        """Before it plays, give it a timer that may hold a step back."""
        self._beat = timer

    def grow(self, last: int, *, is_whole: bool) -> None:
        self.last, self.is_whole = last, is_whole
        self.grew.emit()

    def jump(self, index: int) -> None:
        self.stop()
        self.index = min(max(index, 0), self.last)
        self.changed.emit()

    def toggle(self) -> None:
        if self.playing:
            self.jump(self.index)
        else:
            self._play_on(0 if self.is_at_end else self.index + 1)

    def stop(self) -> None:
        self._beat.cancel()

    def _play_on(self, index: int) -> None:
        self.index = min(index, self.last)
        if not self.is_at_end and index not in self.stops:
            self._beat.set(self._pace_ms, lambda: self._play_on(self.index + 1))
        self.changed.emit()
