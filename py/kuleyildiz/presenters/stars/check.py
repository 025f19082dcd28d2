"""Kontrol et: says only whether the marks are right so far."""

from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.panel import Message
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.playing import StarsPlay


def _last_right(game: StarsGame) -> Work[Marks]:
    """The latest position with no mistake in it. The empty board is one."""
    from kuleyildiz.stars.ladder.hints import is_right

    for marks in game.history.positions[::-1]:
        if (yield from is_right(game.puzzle, *marks)):
            return marks
    return Marks()


class Check:
    """Its verdict lasts until the marks change."""

    def __init__(self, flow: GameFlow[StarsGame, StarsPlay]) -> None:
        self._flow = flow
        self._runner = Runner(flow.context.time)
        self._asked_at: tuple[StarsGame, Marks] | None = None
        self._last_right: Marks | None = None
        flow.changed.connect(self._drop_if_outdated)

    @property
    def found_mistake(self) -> bool:
        return self._last_right not in (None, self._flow.game.position)

    def ask(self) -> None:
        game = self._flow.game
        if not game.won:
            self._asked_at = game, game.position
            self._runner.run(_last_right(game), self._answer)

    def go_back(self) -> None:
        if self._last_right is not None:
            self._flow.play.play(self._last_right)

    def hide(self) -> None:
        self._runner.cancel()
        self._last_right = None

    def message(self) -> Message | None:
        words = self._flow.context.words
        if self._last_right is None:
            return Message(words("stars.thinking")) if self._runner.pending else None
        if self.found_mistake:
            return Message(words("stars.check.wrong"), "warning")
        return Message(words("stars.check.right"), "success")

    def _answer(self, last_right: Marks) -> None:
        self._last_right = last_right
        self._flow.play.current.note_hint()
        self._flow.context.play(sounds.WRONG if self.found_mistake else sounds.HINT)
        self._flow.update()

    def _drop_if_outdated(self) -> None:
        if self._asked_at != (self._flow.game, self._flow.game.position):
            self.hide()
