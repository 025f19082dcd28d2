"""A finished game move by move, with a better move wherever it left the shortest path."""

from kuleyildiz.hanoi.ghosts import Ghost, move_ghost
from kuleyildiz.hanoi.play.game import HanoiGame
from kuleyildiz.hanoi.review import detours
from kuleyildiz.hanoi.rules import Move, Position
from kuleyildiz.hanoi.solver import best_move
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Control, Message
from kuleyildiz.presenters.replay import Replay
from kuleyildiz.text.hanoi import move_facts

PACE_MS = 800


class Review:
    """Playing by itself, it stops at each detour."""

    def __init__(self, context: Context, game: HanoiGame) -> None:
        self._words = context.words
        self._game = game
        self.detours = detours(game.rules, game.history.positions)
        self.replay = Replay(context.time, len(game.history.moves), PACE_MS, stops=self.detours)

    @property
    def position(self) -> Position:
        return self._game.history.positions[self.replay.index]

    @property
    def better_move(self) -> Move | None:
        return best_move(self._game.rules, self.position) if self._is_at_detour else None

    @property
    def ghosts(self) -> list[Ghost]:
        """Where the right move from here goes, whether it was played or not."""
        if self.replay.index == self.replay.last:
            return []
        move = self.better_move or self._game.history.moves[self.replay.index]
        return [move_ghost(self.position, move)]

    def caption(self) -> Message:
        game, words, index = self._game, self._words, self.replay.index
        if index == self.replay.last:
            key = "hanoi.review.end" if self.detours else "hanoi.review.flawless"
            return Message(words(key, count=len(self.detours)))
        played = move_facts(words, game.rules, self.position, game.history.moves[index])
        if (better := self.better_move) is None:
            return Message(words("hanoi.review.good_move", **played))
        advised = move_facts(words, game.rules, self.position, better)
        sentences = words("hanoi.review.detour", **played), words("hanoi.review.better", **advised)
        return Message(" ".join(sentences), "warning")

    def detour_button(self) -> Control:
        """On a detour its first question is answered already, so it asks for another."""
        if not self._is_at_detour:
            return Control(self._words("hanoi.review.next_detour"), "")
        return Control(self._words("hanoi.review.other_detour"), "", len(self.detours) > 1)

    def next_detour(self) -> None:
        """The first detour, or from a detour the next one."""
        after = self.replay.index if self._is_at_detour else -1
        self.replay.jump(next((index for index in self.detours if index > after), self.detours[0]))

    @property
    def _is_at_detour(self) -> bool:
        return self.replay.index in self.detours
