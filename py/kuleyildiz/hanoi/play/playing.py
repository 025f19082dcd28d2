"""Playing one game of Hanoi: by hand, with hints, or by the automatic solver."""

from enum import Enum, auto

from kuleyildiz.hanoi.play.disk_input import DiskInput
from kuleyildiz.hanoi.play.game import HanoiGame, SavedTowers
from kuleyildiz.hanoi.play.records import record_win
from kuleyildiz.hanoi.rules import Move
from kuleyildiz.hanoi.solver import Advice, advise, best_move
from kuleyildiz.saves.current_game import CurrentGame


class Solver(Enum):
    """What Çözüm is doing."""

    OFF = auto()
    RUNNING = auto()
    PAUSED = auto()


class HanoiPlay:
    """The current game, with what Hanoi adds to it: the lifted disk, the hint and the solver."""

    def __init__(self, game: HanoiGame, saved: SavedTowers) -> None:
        self.game = game
        self.current: CurrentGame[HanoiGame, Move] = CurrentGame(game, saved, self._record_win)
        self.input = DiskInput(game.rules, lambda: game.position, self._play_by_hand, self.pause)
        self.solver = Solver.OFF
        self._saved = saved
        self._watched = False

    @property
    def advice(self) -> Advice | None:
        return advise(self.game.rules, self.game.position) if self.input.suggested else None

    @property
    def can_redo(self) -> bool:
        return self.current.can_redo or self.solver is Solver.PAUSED

    def set_watched(self, watched: bool) -> None:
        self._watched = watched
        if not watched:
            self.pause()
        self._set_clock()

    def undo(self) -> None:
        self._take_over()
        self.current.undo()

    def redo(self) -> None:
        """While the solver is paused, forward is its next step."""
        self._take_over()
        if self.current.can_redo:
            self.current.redo()
        elif self.solver is Solver.PAUSED:
            self.solver_step()

    def hint(self) -> None:
        if not self.game.won:
            self.pause()
            self.current.note_hint()
            self.input.suggest(best_move(self.game.rules, self.game.position))

    def toggle_solver(self) -> None:
        if self.solver is Solver.RUNNING:
            self.pause()
        elif not self.game.won:
            self.input.cancel()
            self._set_solver(Solver.RUNNING)

    def pause(self) -> None:
        if self.solver is Solver.RUNNING:
            self._set_solver(Solver.PAUSED)

    def solver_step(self) -> None:
        if not self.game.won:
            self.game.solver_used = True
            self.current.play(best_move(self.game.rules, self.game.position))

    def _play_by_hand(self, move: Move) -> None:
        if self.game.rules.allows(self.game.position, move):
            self.game.timed = True
            self._set_solver(Solver.OFF)
        self.current.play(move)

    def _take_over(self) -> None:
        self.pause()
        self.input.cancel()

    def _set_solver(self, solver: Solver) -> None:
        self.solver = solver
        self._set_clock()

    def _set_clock(self) -> None:
        solving = self.solver is Solver.RUNNING
        self.current.run_clock(self._watched and self.game.timed and not solving)

    def _record_win(self) -> None:
        self.solver = Solver.OFF
        if self._saved.sets_records:
            self.game.set_record = record_win(
                self._saved.saves, self.game, self._saved.time.wall_ms()
            )
