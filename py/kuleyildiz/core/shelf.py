"""The saved games of one puzzle."""

from collections import Counter
from enum import Enum
from typing import Generic, TypeVar

from kuleyildiz.core.clock import Time
from kuleyildiz.core.fields import MAX_NUMBER
from kuleyildiz.core.game import AnyGame, Rack
from kuleyildiz.core.saves import Format, Saves

G = TypeVar("G", bound=AnyGame)

JUST_LEFT = Rack("just left", 3)
"""Another tab may still show one of these, and has to learn how it ended."""


class Crowded(Enum):
    OLDEST_DROPPED = "saves.oldest_dropped"


def later_copy(here: G, arriving: G) -> G:
    later, earlier = (arriving, here) if arriving.touched > here.touched else (here, arriving)
    if not later.won:
        later.share_attempt(earlier)
    return later


class Shelf(Generic[G]):
    def __init__(self, saves: Saves, kind: Format[G], time: Time) -> None:
        self.saves = saves
        self.kind = kind
        self.time = time
        self._latest = 0

    def games(self) -> list[G]:
        """The one played last comes first."""
        games = sorted(self.saves.load_all(self.kind).values(), key=lambda game: -game.touched)
        self._latest = max([self._latest, *(game.touched for game in games)])
        return games

    def waiting(self) -> list[G]:
        return [game for game in self.games() if game.waiting]

    def get(self, name: str) -> G | None:
        return self.saves.load(self.kind, name) if name else None

    def put(self, game: G) -> None:
        self.saves.save(self.kind, game.name, game)

    def touch(self, game: G) -> None:
        self._latest = max(self.time.wall_ms(), self._latest + 1, game.touched + 1)
        game.touched = min(self._latest, MAX_NUMBER)
        self.put(game)

    def follow(self, previous: G | None, game: G) -> G:
        """Let a new game's first undo lead back to the unfinished one that it replaces."""
        if previous is None or previous.won or game.touched:
            return game
        # Pressing New Game twice must not cut the way back to real progress.
        if (earlier := self.get(previous.back)) and earlier.begun and not earlier.won:
            game.back = earlier.name
        elif previous.begun or previous.hinted or previous.elapsed_ms:
            game.back = previous.name
        return game

    def tidy(self, current: G) -> None:
        """Forget the games that nobody can want any more."""
        filled: Counter[Rack] = Counter()
        for game in self.games():
            if game.name == current.name:
                continue
            rack = game.rack or JUST_LEFT
            filled[rack] += 1
            if filled[rack] > rack.capacity and game.name != current.back:
                self.saves.remove(self.kind, game.name)
                if game.waiting:
                    self.saves.tell_once(Crowded.OLDEST_DROPPED)
