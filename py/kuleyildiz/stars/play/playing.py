"""Playing one game of Yıldızlar."""

from collections.abc import Callable

from kuleyildiz.saves.current_game import CurrentGame
from kuleyildiz.saves.streak import was_on_time
from kuleyildiz.stars.play.game import SavedBoards, StarsGame
from kuleyildiz.stars.play.lit_figures import light_figure
from kuleyildiz.stars.play.mark_input import MarkInput
from kuleyildiz.stars.play.marks import Edit
from kuleyildiz.stars.play.moves import GamePosition, Move, Return, apply_move
from kuleyildiz.stars.play.note_pen import NotePen
from kuleyildiz.stars.play.records import record_win


class StarsPlay:
    """The current game, with what Yıldızlar adds to it: marking, and its records."""

    def __init__(
        self,
        game: StarsGame,
        saved: SavedBoards,
        dot_first: Callable[[], bool],
        on_marked: Callable[[Edit], None] = lambda edit: None,
    ) -> None:
        """`on_marked` hears of each mark that is made by hand."""
        self.game = game
        self.current: CurrentGame[StarsGame, Move] = CurrentGame(game, saved, self._record_win)
        self.pen = NotePen(lambda: game.marks, lambda: game.position.notes, self.play)
        self.input = MarkInput(game.board, lambda: game.marks, self._mark, dot_first, self.pen)
        self._saved = saved
        self._on_marked = on_marked

    @property
    def can_redo(self) -> bool:
        return self.current.can_redo

    def set_watched(self, watched: bool) -> None:
        self.current.run_clock(watched)

    def play(self, move: Move, *, is_hint: bool = False) -> None:
        """A move that changes nothing is no undo step."""
        if apply_move(self.game.board, self.game.position, move) != self.game.position:
            self.game.note_mover(move, is_hint=is_hint)
            self.current.play(move)

    def undo(self) -> None:
        self.current.undo()

    def redo(self) -> None:
        self.current.redo()

    def clear(self) -> None:
        self.play(Return(GamePosition()))

    def _mark(self, edit: Edit) -> None:
        self.play(edit)
        self._on_marked(edit)

    def _record_win(self) -> None:
        if self.game.daily:
            # It may have been solved on another device, whose backup came in meanwhile.
            self.game.met_before |= was_on_time(self._saved.saves, self.game.daily)
        light_figure(self._saved.saves, self.game.board)
        if self._saved.sets_records:
            self.game.set_record = record_win(
                self._saved.saves, self.game, self._saved.time.wall_ms()
            )
