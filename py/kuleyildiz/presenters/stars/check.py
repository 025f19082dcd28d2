"""Kontrol et: says only whether the marks are right so far."""

from collections.abc import Iterator

from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.panel import Message
from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.marks import Edit
from kuleyildiz.stars.play.moves import GamePosition, Move, Return
from kuleyildiz.stars.play.playing import StarsPlay


def _way_back(game: StarsGame) -> Work[Return | None]:
    """None if the marks are right. Or else the move to the last position that was."""
    from kuleyildiz.stars.ladder.hints import is_right

    if (yield from is_right(game.puzzle, *game.marks)):
        return None
    # Going back stays in a trial only if dropping that would bring no mistake back.
    start = game.position.before_trial
    may_stay = start is not None and (yield from is_right(game.puzzle, *start.marks))
    for position in _earlier_positions(game):
        if (yield from is_right(game.puzzle, *position.marks)):
            stays = may_stay and position.before_trial == start
            return Return(position.without_trial, ends_trial=not stays)
    return Return(GamePosition(), ends_trial=True)


def _earlier_positions(game: StarsGame) -> Iterator[GamePosition]:
    """Latest first, without those between two taps on one cell.

    The star that a cell shows on the way to its dot was never meant, and may be the answer.
    """
    moves, positions = game.history.moves, game.history.positions
    for index in range(len(moves) - 1, 0, -1):
        cell = _tapped_cell(moves[index - 1])
        if not cell or cell != _tapped_cell(moves[index]):
            yield positions[index]


def _tapped_cell(move: Move) -> CellSet:
    return move.cells if isinstance(move, Edit) and move.cells.bit_count() == 1 else 0


class Check:
    """Its verdict lasts until the position changes."""

    def __init__(self, flow: GameFlow[StarsGame, StarsPlay]) -> None:
        self._flow = flow
        self._runner = Runner(flow.context.time)
        self._asked_at: tuple[StarsGame, GamePosition] | None = None
        self._has_answered = False
        self._way_back: Return | None = None
        flow.changed.connect(self._drop_if_outdated)

    @property
    def found_mistake(self) -> bool:
        return self._way_back is not None

    def ask(self) -> None:
        game = self._flow.game
        if not game.won:
            self._asked_at = game, game.position
            self._runner.run(_way_back(game), self._answer)

    def go_back(self) -> None:
        if self._way_back:
            self._flow.play.play(self._way_back)

    def hide(self) -> None:
        self._runner.cancel()
        self._has_answered, self._way_back = False, None

    def message(self) -> Message | None:
        words = self._flow.context.words
        if not self._has_answered:
            return Message(words("stars.thinking")) if self._runner.pending else None
        if self.found_mistake:
            return Message(words("stars.check.wrong"), "warning")
        return Message(words("stars.check.right"), "success")

    def _answer(self, way_back: Return | None) -> None:
        self._has_answered, self._way_back = True, way_back
        self._flow.play.current.note_hint()
        self._flow.context.play(sounds.WRONG if self.found_mistake else sounds.HINT)
        self._flow.update()

    def _drop_if_outdated(self) -> None:
        if self._asked_at != (self._flow.game, self._flow.game.position):
            self.hide()
