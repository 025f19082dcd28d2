"""How far a pupil has come in a set. That is simply the saved games of its puzzles."""

from binascii import crc32
from typing import Any

from kuleyildiz.core.clock import Time
from kuleyildiz.saves.game import G
from kuleyildiz.saves.keeping import Pool
from kuleyildiz.saves.saved_games import GameFormat, SavedGames
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.summary import S, Summary
from kuleyildiz.sets.packing import pack_item
from kuleyildiz.sets.puzzle_set import MOST_ITEMS, PuzzleSet, Tower

ONLY_SEEN = Pool("of sets, only seen", 3 * MOST_ITEMS)


def _pool(game: Summary[Any]) -> Pool | None:
    """A won game is work too: it is all that a pupil's card is made of."""
    return None if game.begun else ONLY_SEEN


def for_sets(games: GameFormat[G, S]) -> GameFormat[G, S]:
    """The same games under keys of their own, so that they never push the player's own out."""
    entry = games.entry._replace(name=f"set-{games.entry.name}")
    return GameFormat(entry, games.read_setup, _pool, sets_records=False)


def _format(kind: type) -> GameFormat[Any, Any]:
    """Imported on need: most sets have one kind of puzzle."""
    if kind is Tower:
        from kuleyildiz.hanoi.play.game import HANOI_GAMES

        return for_sets(HANOI_GAMES)
    from kuleyildiz.stars.play.game_format import STARS_GAMES

    return for_sets(STARS_GAMES)


class SetProgress:
    """Finds each puzzle's game by its family. Puzzles go by their numbers."""

    def __init__(self, puzzles: PuzzleSet, saves: Saves, time: Time) -> None:
        self._items = puzzles.numbered
        kinds = set(map(type, puzzles.items))
        self._saved = {kind: SavedGames(saves, _format(kind), time) for kind in kinds}
        # Not from the whole set: the link of one page and that of the set share their progress.
        names = {
            number: f"{puzzles.title} {puzzles.contest} {number} {pack_item(item)}"
            for number, item in self._items.items()
        }
        self._families = {number: f"{crc32(name.encode()):08x}" for number, name in names.items()}

    def saved(self, number: int) -> SavedGames[Any, Any]:
        return self._saved[type(self._items[number])]

    def attempts(self) -> dict[int, Summary[Any]]:
        """Of the puzzles that have been opened. Of two copies a won one counts, or the latest."""
        copies = sorted(self._copies(), key=lambda copy: (copy[1].won, copy[1].played_at))
        return dict(copies)

    def game(self, number: int) -> Any:
        """The puzzle's game, in the type of its kind, or None."""
        attempt = self.attempts().get(number)
        return self.saved(number).load(attempt.name) if attempt else None

    def begin(self, number: int, game: G) -> G:
        game.family = self._families[number]
        self.saved(number).add(game)
        return game

    def erase(self) -> None:
        for number, copy in self._copies():
            self.saved(number).delete(copy.name)

    def _copies(self) -> list[tuple[int, Summary[Any]]]:
        numbers = {family: number for number, family in self._families.items()}
        return [
            (numbers[summary.family], summary)
            for saved in self._saved.values()
            for summary in saved.summaries()
            if summary.family in numbers
        ]
