"""Playing Yıldızlar: marks, and the hint that unfolds in three presses."""

from kuleyildiz.core.table import Table
from kuleyildiz.stars.ladder.steps import Mistake, Step
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.marks import Edit, Mark
from kuleyildiz.stars.play.records import record_win
from kuleyildiz.stars.play.streak import load_streak, record_day


def edit_for(hint: Step | Mistake) -> Edit:
    if isinstance(hint, Mistake):
        return Edit(Mark.EMPTY, 1 << hint.cell)
    return Edit(Mark.STAR, hint.place) if hint.place else Edit(Mark.DOT, hint.eliminate)


class StarsTable(Table[StarsGame, Edit]):
    hint: Step | Mistake | None
    explained: bool
    """False while the hint only says where to look."""

    def _clear_away(self) -> None:
        self.hide_hint()

    def _record_win(self) -> None:
        game, saves = self.game, self.shelf.saves
        if game.day:
            # The day may have been solved on another device, whose backup came in meanwhile.
            game.fresh &= not load_streak(saves).has(game.day)
            days_late = (self.shelf.time.today() - game.day).days
            # A daily board is fresh only if it was begun on its day, so midnight breaks no streak.
            if days_late == 0 or (game.fresh and days_late <= 1):
                record_day(saves, game.day)
        game.set_record = record_win(saves, game)

    def play(self, move: Edit) -> None:
        if self.game.position.after(move) != self.game.position:
            self.hide_hint()
            super().play(move)

    def undo(self) -> None:
        self.hide_hint()
        super().undo()

    def clear(self) -> None:
        marks = self.game.position
        self.play(Edit(Mark.EMPTY, marks.stars | marks.dots))

    def hide_hint(self) -> None:
        self.hint, self.explained = None, False

    def show_hint(self, hint: Step | Mistake) -> None:
        with self._changing():
            self.game.hinted = True
        self.hint, self.explained = hint, False

    def advance_hint(self) -> None:
        """Explain the hint that is showing, or apply it if it has been explained."""
        if self.hint and self.explained:
            self.play(edit_for(self.hint))
        elif self.hint:
            self.explained = True
