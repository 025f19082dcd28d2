"""The list of unfinished games, from which the player resumes or deletes one."""

from collections.abc import Callable
from typing import Any, Generic

from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.panel import ListedGame
from kuleyildiz.saves.summary import S
from kuleyildiz.text.daily import dated


class GameList(Generic[S]):
    """A deleted game can be had back for as long as the list is open."""

    def __init__(self, flow: GameFlow[Any, Any], describe: Callable[[S], str]) -> None:
        self._flow = flow
        self.deleted: set[str] = set()
        words, today = flow.context.words, flow.context.time.today()
        self.games = [
            ListedGame(
                game.name,
                dated(words, describe(game.setup), game.daily, today),
                words("common.moves_made", count=game.moves),
            )
            for game in flow.saved.summaries()
            if game.unfinished and game.name != flow.game.name
        ]

    def resume(self, name: str) -> None:
        if game := self._flow.saved.load(name):
            self._flow.perform(lambda: self._flow.resume(game))

    def toggle_deleted(self, name: str) -> None:
        self.deleted ^= {name}

    def close(self) -> None:
        for name in self.deleted:
            self._flow.saved.delete(name)
