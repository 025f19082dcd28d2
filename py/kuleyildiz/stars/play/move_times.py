"""How long the player took over each move, for the review."""

from kuleyildiz.saves.fields import MAX_NUMBER, require


class MoveTimes:
    """The whole seconds on the clock from each move to the next. Saved, they read `4 0 1 37`."""

    def __init__(self, written: str = "") -> None:
        self._seconds = [int(word) for word in written.split()]
        require(all(0 <= seconds <= MAX_NUMBER // 1000 for seconds in self._seconds))

    def __str__(self) -> str:
        return " ".join(map(str, self._seconds))

    def note(self, moves_before: int, clock_ms: int) -> None:
        """A move is made now. The time spent on any that were undone counts towards it."""
        if self.of_first(moves_before) is not None:
            del self._seconds[moves_before:]
            self._seconds.append(max(0, clock_ms // 1000 - sum(self._seconds)))

    def of_first(self, moves: int) -> list[int] | None:
        """None if some of them come from a save that kept no times."""
        return self._seconds[:moves] if moves <= len(self._seconds) else None
