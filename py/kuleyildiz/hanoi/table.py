"""Playing Hanoi: the lifted disk, the hint and the automatic solver."""

from enum import Enum, auto

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.table import Table
from kuleyildiz.hanoi.game import HanoiGame
from kuleyildiz.hanoi.records import record_win
from kuleyildiz.hanoi.rules import Illegal, Move, Rod
from kuleyildiz.hanoi.solver import Advice, advise, best_move


class Solver(Enum):
    OFF = auto()
    RUNNING = auto()
    PAUSED = auto()


class HanoiTable(Table[HanoiGame, Move]):
    held: Rod | None
    """The rod whose top disk is lifted. Tap, drag and keys share it."""
    advice: Advice | None
    solver: Solver

    def _clear_away(self) -> None:
        self.solver = Solver.OFF
        self.let_go()

    def _record_win(self) -> None:
        self.solver = Solver.OFF
        self.game.set_record = record_win(self.shelf.saves, self.game)

    @property
    def clock_runs(self) -> bool:
        return super().clock_runs and self.game.timed and self.solver is not Solver.RUNNING

    @property
    def can_redo(self) -> bool:
        return super().can_redo or self.solver is Solver.PAUSED

    def let_go(self) -> None:
        self.held = self.advice = None
        self._offered = False

    def lift(self, rod: Rod) -> None:
        self.pause()
        if self.game.won:
            return
        if rod not in self.game.position:
            raise RefusalError(Illegal.EMPTY_ROD)
        if rod != self.held:
            self.let_go()
        self.held, self._offered = rod, False

    def place(self, rod: Rod) -> None:
        """Put the lifted disk down. If the rod refuses it, it goes back."""
        source = self.held
        self.let_go()
        if source is not None and source != rod:
            move = Move(source, rod)
            self.game.timed |= self.game.rules.allows(self.game.position, move)
            self.play(move)

    def would_lift(self, rod: Rod) -> bool:
        """A disk that the hint has lifted can still be picked, as if it lay on its rod."""
        return self.held is None or (self.held == rod and self._offered)

    def choose(self, rod: Rod) -> None:
        """A tap or a key: lift if the hand is empty, otherwise place."""
        if self.would_lift(rod):
            self.lift(rod)
        else:
            self.place(rod)

    def undo(self) -> None:
        self.pause()
        self.let_go()
        super().undo()

    def redo(self) -> None:
        """While the solver is paused, forward is its next step."""
        self.pause()
        self.let_go()
        if self.game.history.undone:
            super().redo()
        elif self.solver is Solver.PAUSED:
            self.solver_step()

    def hint(self) -> None:
        if self.game.won:
            return
        self.pause()
        with self._changing():
            self.game.hinted = True
        self.advice = advise(self.game.rules, self.game.position)
        self.held, self._offered = self.advice.move.source, True

    def toggle_solver(self) -> None:
        if self.solver is Solver.RUNNING:
            self.pause()
        elif not self.game.won:
            self.let_go()
            self.solver = Solver.RUNNING
            self.save_clock()

    def pause(self) -> None:
        if self.solver is Solver.RUNNING:
            self.solver = Solver.PAUSED
            self.save_clock()

    def solver_step(self) -> None:
        if not self.game.won:
            self.game.solver_used = True
            self.play(best_move(self.game.rules, self.game.position))
