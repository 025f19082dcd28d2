"""İpucu: works a hint out, and unfolds it press by press.

The reasoning and its wording are imported at the first press, to keep them out of start-up.
"""

from kuleyildiz.core.timers import Task
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.panel import Message
from kuleyildiz.stars.ladder.steps import Mistake, Step
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.marks import Edit, Mark, Marks
from kuleyildiz.stars.play.playing import StarsPlay
from kuleyildiz.text.stars import describe_cells


def edit_for(hint: Step | Mistake) -> Edit:
    if isinstance(hint, Mistake):
        return Edit(Mark.EMPTY, 1 << hint.cell)
    return Edit(Mark.STAR, hint.place) if hint.place else Edit(Mark.DOT, hint.eliminate)


class Tutor:
    """The first press says where to look, the second why, and the third takes the step."""

    def __init__(self, flow: GameFlow[StarsGame, StarsPlay]) -> None:
        self._flow = flow
        self._context = flow.context
        self._thinking = Task(flow.context.time)
        self._asked_at: tuple[StarsGame, Marks] | None = None
        self.hint: Step | Mistake | None = None
        self.explained = False
        flow.changed.connect(self._drop_if_outdated)

    def press(self) -> None:
        game = self._flow.game
        if self.hint and self.explained:
            self._flow.play.play(edit_for(self.hint))
        elif self.hint:
            self.explained = True
            words = self._context.words
            cells = describe_cells(words, game.board.size, edit_for(self.hint).cells)
            self._context.shell.announce(words("stars.affected", cells=cells))
        elif not game.won and not self._thinking.pending:
            from kuleyildiz.stars.ladder.hints import next_hint

            self._asked_at = game, game.position
            self._thinking.run(next_hint(game.puzzle, *game.position), self._show)

    def hide(self) -> None:
        self._thinking.cancel()
        self.hint, self.explained = None, False

    def message(self) -> Message | None:
        words, size = self._context.words, self._flow.game.board.size
        if self.hint is None:
            return Message(words("stars.thinking")) if self._thinking.pending else None
        from kuleyildiz.stars.ladder.explanation import hint_pictures
        from kuleyildiz.text.explain import caption

        look, *_, why = (caption(words, size, picture) for picture in hint_pictures(self.hint))
        if self.explained:
            return Message(why, "hint")
        return Message(f"{look} {words('stars.press_again')}", "hint")

    def _show(self, hint: Step | Mistake) -> None:
        self.hint = hint
        self._flow.play.current.note_hint()
        self._context.play(sounds.HINT)
        self._flow.update()

    def _drop_if_outdated(self) -> None:
        if self._asked_at != (self._flow.game, self._flow.game.position):
            self.hide()
