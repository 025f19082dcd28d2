"""The layer that both puzzles share: moves, undo, the clock, and a save after every change."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from kuleyildiz.core.clock import Stopwatch
from kuleyildiz.core.fields import MAX_NUMBER
from kuleyildiz.core.shelf import G, Shelf, later_copy

M = TypeVar("M")


class Table(ABC, Generic[G, M]):
    """The game in front of the player."""

    def __init__(self, shelf: Shelf[G], game: G) -> None:
        self.shelf = shelf
        self._stopwatch = Stopwatch(shelf.time.steady_ms)
        self._attended = False
        self._take(game)

    @abstractmethod
    def _record_win(self) -> None: ...

    @abstractmethod
    def _clear_away(self) -> None:
        """Forget all that belonged to the game before."""

    @property
    def clock_runs(self) -> bool:
        return self._attended and not self.game.won

    @property
    def can_undo(self) -> bool:
        return not self.game.won and bool(self.game.history.moves or self.game.back)

    @property
    def can_redo(self) -> bool:
        return not self.game.won and bool(self.game.history.undone)

    def read_clock(self) -> int:
        passed = self._stopwatch.lap(keep_running=self.clock_runs)
        self.game.elapsed_ms = min(self.game.elapsed_ms + passed, MAX_NUMBER)
        return self.game.elapsed_ms

    def attend(self, attended: bool) -> None:
        """Say whether the player can see the game."""
        if attended != self._attended:
            self._attended = attended
            self.save_clock()

    def save_clock(self) -> None:
        before = self.game.elapsed_ms
        if self.read_clock() != before:
            self.shelf.put(self.game)

    def play(self, move: M) -> None:
        """Raises RefusalError, having changed nothing, if the move is illegal."""
        if not self.game.won:
            with self._changing():
                self.game.history.play(move)
                self.game.back = ""

    def undo(self) -> None:
        if not self.can_undo:
            return
        if self.game.history.moves:
            with self._changing():
                self.game.history.undo()
        elif (earlier := self.shelf.get(self.game.back)) and not earlier.won:
            self.resume(earlier)
        else:
            with self._changing():
                self.game.back = ""

    def redo(self) -> None:
        if self.can_redo:
            self.play(self.game.history.undone[-1])

    def start(self, game: G, *, give_up: bool = True) -> None:
        """Begin a new game. Unless it is given up, the present one waits on the shelf."""
        self.game.abandoned = give_up
        self.resume(self.shelf.follow(self.game, game))

    def resume(self, game: G) -> None:
        self.read_clock()
        self.shelf.put(self.game)
        # Another tab may have played on since this copy was read.
        self._take(self.shelf.get(game.name) or game)

    def catch_up(self) -> bool:
        """Stay in step with another tab that plays the same game. True if that one was ahead."""
        stored = self.shelf.get(self.game.name)
        if stored is None:
            return False
        self.read_clock()
        in_step = stored.touched == self.game.touched
        behind = later_copy(self.game, stored) is stored
        if behind:
            self._show(stored)
        # Two tabs whose clocks alone differ must not answer each other's saves for ever.
        if not in_step:
            self.shelf.put(self.game)
        return behind

    def _take(self, game: G) -> None:
        is_new = not game.touched
        self._show(game)
        self.shelf.touch(game)
        # Tidying reads every saved game, which a mere reload should not wait for.
        if is_new:
            self.shelf.tidy(game)

    def _show(self, game: G) -> None:
        self.game = game
        game.abandoned = False
        self._clear_away()
        self._stopwatch.lap(keep_running=self.clock_runs)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self.read_clock()
        was_won = self.game.won
        yield
        self.read_clock()
        if self.game.won and not was_won:
            self._record_win()
        self.shelf.touch(self.game)
