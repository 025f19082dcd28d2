"""Kontrol et: says only whether the marks and the boxes are right so far."""

from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.panel import Message
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.meant_moves import meant_moves
from kuleyildiz.stars.play.moves import GamePosition, Return
from kuleyildiz.stars.play.playing import StarsPlay


def _is_right(game: StarsGame, position: GamePosition) -> Work[bool]:
    from kuleyildiz.stars.ladder.hints import is_right

    return is_right(game.puzzle, *position.marks, position.notes.boxes)


def _verdict(game: StarsGame) -> Work[tuple[str, Return | None]]:
    """What to say and, after a mistake, the move to the last position that was right."""
    if (yield from _is_right(game, game.position)):
        return "stars.check.right", None
    only_boxes = yield from _is_right(game, GamePosition(game.marks))
    text = "reasons.check_boxes" if only_boxes else "stars.check.wrong"
    return text, (yield from _way_back(game))


def _way_back(game: StarsGame) -> Work[Return]:
    # Going back stays in a trial only if dropping that would bring no mistake back.
    start = game.position.before_trial
    may_stay = start is not None and (yield from _is_right(game, start))
    for count in reversed(meant_moves(game.history.moves)[:-1]):
        position = game.history.positions[count]
        if (yield from _is_right(game, position)):
            stays = may_stay and position.before_trial == start
            return Return(position.without_trial, ends_trial=not stays)
    return Return(GamePosition(), ends_trial=True)


class Check:
    """Its verdict lasts until the position changes."""

    def __init__(self, flow: GameFlow[StarsGame, StarsPlay]) -> None:
        self._flow = flow
        self._runner = Runner(flow.context.time)
        self._asked_at: tuple[StarsGame, GamePosition] | None = None
        self._text = ""
        self._way_back: Return | None = None
        flow.changed.connect(self._drop_if_outdated)

    @property
    def found_mistake(self) -> bool:
        return self._way_back is not None

    def ask(self) -> None:
        game = self._flow.game
        if not game.won:
            self._asked_at = game, game.position
            self._runner.run(_verdict(game), self._answer)

    def go_back(self) -> None:
        if self._way_back:
            self._flow.play.play(self._way_back)

    def hide(self) -> None:
        self._runner.cancel()
        self._text, self._way_back = "", None

    def message(self) -> Message | None:
        words = self._flow.context.words
        if not self._text:
            return Message(words("stars.thinking")) if self._runner.pending else None
        return Message(words(self._text), "warning" if self.found_mistake else "success")

    def _answer(self, verdict: tuple[str, Return | None]) -> None:
        self._text, self._way_back = verdict
        self._flow.play.current.note_hint()
        self._flow.context.play(sounds.WRONG if self.found_mistake else sounds.HINT)
        self._flow.update()

    def _drop_if_outdated(self) -> None:
        if self._asked_at != (self._flow.game, self._flow.game.position):
            self.hide()
