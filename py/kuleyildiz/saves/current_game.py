"""The one path that every move takes: through the rules, onto the clock and into the store."""

from collections.abc import Callable
from typing import Any, Generic

from kuleyildiz.core.clock import Stopwatch
from kuleyildiz.saves.dailies import record_daily_win
from kuleyildiz.saves.fields import MAX_NUMBER
from kuleyildiz.saves.game import G, M
from kuleyildiz.saves.saved_games import SavedGames


class CurrentGame(Generic[G, M]):
    """The game in front of the player: its moves and its clock, saved after every change."""

    def __init__(self, game: G, saved: SavedGames[G, Any], on_win: Callable[[], None]) -> None:
        self.game = game
        self._saved = saved
        self._on_win = on_win
        self._stopwatch = Stopwatch(saved.time.steady_ms)
        self._clock_wanted = False
        self._unsaved_ms = 0

    @property
    def clock_runs(self) -> bool:
        return self._clock_wanted and not self.game.won

    @property
    def can_undo(self) -> bool:
        return bool(self.game.history.moves) and not self.game.won

    @property
    def can_redo(self) -> bool:
        return bool(self.game.history.undone) and not self.game.won

    def note_seen(self) -> None:
        """The player is at the game, which lets a daily count after midnight."""
        if daily := self.game.daily:
            self.game.open_on_its_day |= daily.day == self._saved.time.today()

    def run_clock(self, running: bool) -> None:
        if running != self._clock_wanted:
            self._clock_wanted = running
            self.save_clock()

    def read_clock(self) -> int:
        passed = self._stopwatch.lap(keep_running=self.clock_runs)
        self._unsaved_ms += passed
        self.game.elapsed_ms = min(self.game.elapsed_ms + passed, MAX_NUMBER)
        return self.game.elapsed_ms

    def save_clock(self) -> None:
        self.read_clock()
        if self._unsaved_ms:
            self._unsaved_ms = 0
            self._saved.save(self.game)

    def play(self, move: M) -> None:
        """Raises RefusalError, having changed nothing, if the move is illegal."""
        if not self.game.won:
            self.game.history.play(move)
            self.game.back = ""
            self.read_clock()
            self.game.note_move_time()
            self.note_change()

    def undo(self) -> None:
        if self.can_undo:
            self.game.history.undo()
            self.note_change()

    def redo(self) -> None:
        if self.can_redo:
            self.play(self.game.history.undone[-1])

    def note_hint(self) -> None:
        self.game.hinted = True
        self.read_clock()
        self._saved.save_as_played(self.game)

    def note_change(self) -> None:
        """The player has changed the game, so this copy is no longer like any other."""
        self.game.lineage.advance()
        self.game.given_up = self.game.started_over = False
        self.read_clock()
        self.note_seen()
        if self.game.won:
            self._on_win()
            record_daily_win(self._saved.saves, self.game, self._saved.time.today())
        self._saved.save_as_played(self.game)
