"""Replays a finished game, and shows a better move wherever it left the shortest path."""

from kuleyildiz.hanoi.game import HanoiGame
from kuleyildiz.hanoi.review import detours
from kuleyildiz.hanoi.solver import best_move
from kuleyildiz.text.hanoi import move_facts
from kuleyildiz.web.hanoi.map import PositionMap
from kuleyildiz.web.hanoi.scene import Scene
from kuleyildiz.web.page import Page
from kuleyildiz.web.replay import ReplayDialog
from kuleyildiz.web.ui.markup import tag
from kuleyildiz.web.ui.widgets import button


class ReviewDialog(ReplayDialog):
    def __init__(self, page: Page, game: HanoiGame) -> None:
        super().__init__(page, len(game.history.moves), page.settings.pace_ms)
        self._game = game
        self._detours = detours(game.rules, game.history.positions)
        self.actions["detour"] = self._next_detour
        words = self.words
        self.show_replay(
            words("hanoi.review.title"),
            tag("div.scene-holder"),
            self._detours,
            button("detour", words("hanoi.review.next_detour")) if self._detours else None,
        )
        self._scene = Scene(
            self.find(".scene-holder"), words, game.variant, game.start, playable=False
        )
        self._scene.set_pace(page.settings.pace_ms)
        three_rods = game.rules.rods == 3
        self._map = PositionMap(self.find(".replay-picture"), words, game) if three_rods else None
        self.jump(0)

    def draw(self) -> str:
        game, words, index = self._game, self.words, self.index
        position = game.history.positions[index]
        better = best_move(game.rules, position) if index in self._detours else None
        self._scene.show(position, better.source if better else None)
        self._scene.mark_rods({}, better.target if better else None)
        if self._map:
            self._map.show(position)
        self.set_attribute(".caption", "data-tone", "warning" if better else "plain")
        if index == self.last:
            key = "hanoi.review.end" if self._detours else "hanoi.review.flawless"
            return words(key, count=len(self._detours))
        played = move_facts(words, game.rules, position, game.history.moves[index])
        if better is None:
            return words("hanoi.review.good_move", **played)
        advice = words("hanoi.review.better", **move_facts(words, game.rules, position, better))
        return f"{words('hanoi.review.detour', **played)} {advice}"

    def _next_detour(self) -> None:
        self.jump(next((index for index in self._detours if index > self.index), self._detours[0]))
