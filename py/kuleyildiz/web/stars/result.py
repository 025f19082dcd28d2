"""The result of a game of Yıldızlar."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kuleyildiz.stars.ladder.analysis import walkthrough
from kuleyildiz.stars.ladder.steps import Step
from kuleyildiz.stars.parameters import LEVELS, Level, offered_sizes
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.links import share_address
from kuleyildiz.stars.play.streak import load_streak
from kuleyildiz.text.stars import describe_game, describe_kind
from kuleyildiz.web.dialogs import ResultDialog, ShareDialog
from kuleyildiz.web.loop import Task
from kuleyildiz.web.stars.walkthrough import WalkthroughDialog
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.markup import Content, tag
from kuleyildiz.web.ui.widgets import button

if TYPE_CHECKING:
    from kuleyildiz.web.stars.screen import StarsScreen


def _next_challenge(game: StarsGame) -> tuple[int, Level] | None:
    """The next level at this size, or else the next size."""
    size, level, levels = game.board.size, game.offered_level, list(LEVELS)
    if level is None:
        return None
    steps_up = [(size, harder) for harder in levels[levels.index(level) + 1 :]]
    steps_up.append((size + 1, level))
    return next((kind for kind in steps_up if kind[0] in offered_sizes(kind[1])), None)


def _verdict(game: StarsGame) -> str:
    if game.hinted:
        return "stars.result.hinted"
    return "stars.result.unaided" if game.fresh else "stars.result.not_fresh"


class StarsResult(ResultDialog):
    def __init__(self, screen: StarsScreen) -> None:
        super().__init__(screen.page)
        words, game = self.words, screen.table.game
        self._game = game
        self._task: Task[list[Step]] = Task()
        self._streak = load_streak(self.page.saves).current(self.page.time.today())
        self.actions = {
            "again": self.closing(partial(screen.perform, screen.new_game)),
            "reasoning": self._open_reasoning,
            "share": self._share,
        }
        kind = describe_kind(words, game.board.size, game.puzzle.level)
        values: dict[str, Content] = {words("stars.result.board"): kind}
        labels = {"again": words("stars.result.new_board")}
        if game.day:
            values[words("progress.streak_now")] = words("progress.days", count=self._streak)
            labels = {"share": words("stars.result.share"), **labels}
        elif harder := _next_challenge(game):
            start = partial(screen.start, *harder)
            self.actions["next"] = self.closing(partial(screen.perform, start))
            labels["next"] = words("common.next_up", challenge=describe_kind(words, *harder))
        labels["reasoning"] = words("stars.reasoning.open")
        emblem = tag("span.rating", tag("span", icon("star"), data_earned=True))
        self.show(
            words("stars.result.title"),
            self.summary(emblem, values, game, words(_verdict(game))),
            foot=[
                button(action, label, style="" if index else "primary")
                for index, (action, label) in enumerate(labels.items())
            ],
            data_result=True,
        )

    def leave(self) -> None:
        self._task.cancel()

    def _open_reasoning(self) -> None:
        # Of several solutions, the one to explain is the player's own.
        puzzle = self._game.puzzle._replace(solution=self._game.position.stars)
        self.relabel("reasoning", "", self.words("stars.thinking"))
        self._task.run(walkthrough(puzzle), self._show_reasoning)

    def _show_reasoning(self, steps: list[Step]) -> None:
        self.relabel("reasoning", "", self.words("stars.reasoning.open"))
        WalkthroughDialog(self.page, self._game.board, steps)

    def _share(self) -> None:
        words, game = self.words, self._game
        facts = [words("stars.share.hinted" if game.hinted else "stars.share.unaided")]
        if self.page.settings.clock:
            facts.insert(0, words.duration(game.elapsed_ms))
        if self._streak:
            facts.append(words("stars.streak_of", count=self._streak))
        lines = (
            f"{words('page.stars')} · {describe_game(words, game)}",
            "⭐ " + " · ".join(facts),
            self.page.link(share_address(game)),
        )
        ShareDialog(self.page, words("stars.result.share"), "\n".join(lines))
