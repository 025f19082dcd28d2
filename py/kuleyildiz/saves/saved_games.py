"""The saved games of one puzzle: finding them, switching between them and merging their copies."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from typing import Generic, NamedTuple

from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.saves.fields import MAX_NUMBER, Fields, parse_json
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.game import G, new_name
from kuleyildiz.saves.keeping import Pool, needless, over_the_limit, usual_pool
from kuleyildiz.saves.lineage import Lineage
from kuleyildiz.saves.merging import further_copy
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.summary import S, Summary, read_summary

CLOCKS_DIFFER_MS = 24 * 60 * 60 * 1000
"""A game that was played further in the future than this was played under a wrong clock."""


class Crowded(Enum):
    """What the player is told when too many games hold work."""

    LEAST_DROPPED = "saves.least_dropped"


class GameFormat(NamedTuple, Generic[G, S]):
    """How one puzzle's games are stored and summarised, and which of them hold no work."""

    entry: Format[G]
    read_setup: Callable[[Fields], S]
    pool: Callable[[Summary[S]], Pool | None] = usual_pool
    sets_records: bool = True


class SavedGames(Generic[G, S]):
    """All the games of one puzzle. Only a game that is opened or merged is ever replayed."""

    def __init__(self, saves: Saves, format: GameFormat[G, S], time: Time) -> None:
        self.saves = saves
        self.time = time
        self.entry, self._read_setup, self._pool, self.sets_records = format
        self._summaries: dict[str, tuple[str, Summary[S]]] = {}
        self._latest_play = 0
        self._in_step: tuple[G, str | None] | None = None
        """A game in memory and its entry, while no other tab is known to have changed that."""

    # Finding

    def summaries(self) -> list[Summary[S]]:
        """The game that was played last comes first, and those from the future last."""
        horizon = self.time.wall_ms() + CLOCKS_DIFFER_MS
        games = list(self.unsorted_summaries())
        games.sort(key=lambda game: (game.played_at > horizon, -game.played_at))
        if games and games[0].played_at <= horizon:
            self._latest_play = max(self._latest_play, games[0].played_at)
        return games

    def unsorted_summaries(self) -> Iterator[Summary[S]]:
        """Each is read only when it is reached."""
        return filter(None, map(self._summary, self.saves.items(self.entry)))

    def summary(self, name: str) -> Summary[S] | None:
        return self._summary(name) or self._summary(self._migrated_name(name))

    def load(self, name: str) -> G | None:
        if not name:
            return None
        load, entry = self.saves.load, self.entry
        if game := load(entry, name) or load(entry, self._migrated_name(name)):
            self._note_in_step(game)
        return game

    def to_go_on_with(self, games: Sequence[Summary[S]]) -> G | None:
        """The first of these that is unfinished or, failing that, the very first if it is blank."""
        candidates = [game for game in games if game.unfinished]
        candidates += [game for game in games[:1] if not game.begun]
        return next(filter(None, (self.load(game.name) for game in candidates)), None)

    def _summary(self, name: str) -> Summary[S] | None:
        if (text := self.saves.text(self.entry, name)) is None:
            return None
        if name not in self._summaries or self._summaries[name][0] != text:
            try:
                fields = self.entry.migrated(Fields(parse_json(text), name))
                self._summaries[name] = text, read_summary(fields, self._read_setup)
            except RefusalError:
                # Loading it whole mends a damaged entry, or sets it aside.
                if (game := self.saves.load(self.entry, name)) is None:
                    return None
                fields = Fields(self.entry.encode(game), name)
                self._summaries[name] = text, read_summary(fields, self._read_setup)
        return self._summaries[name][1]

    # Switching

    def add(self, game: G, replacing: Summary[S] | None = None) -> G:
        """Store a new game. Its first undo leads back to the unfinished one that it replaces."""
        if replacing and not replacing.won:
            # Pressing New Game twice must not cut the way back to real progress.
            if (earlier := self.summary(replacing.back)) and earlier.unfinished:
                game.back = earlier.name
            elif replacing.begun or replacing.hinted or replacing.elapsed_ms:
                game.back = replacing.name
        self.save_as_played(game)
        self.tidy(spare=(game.name, game.back))
        return game

    def way_back(self, game: G) -> G | None:
        earlier = self.load(game.back)
        return earlier if earlier and not earlier.won else None

    # Keeping

    @property
    def is_over_the_limit(self) -> bool:
        return bool(over_the_limit(self._with_work(self.summaries()), ()))

    def delete(self, name: str) -> None:
        self.saves.remove(self.entry, name)
        self._summaries.pop(name, None)

    def tidy(self, spare: tuple[str, ...] = ()) -> None:
        """Drop the games that need not be kept, and say so if any held work."""
        games = self.summaries()
        lost = over_the_limit(self._with_work(games), spare)
        going = [game for game in needless(games, self._pool) + lost if game.name not in spare]
        if won := [game for game in going if game.won]:
            from kuleyildiz.saves.won_games import remember_wins

            remember_wins(self.saves, self.entry.name, won)
        # What makes these games needless may be in memory only, and then a reload needs them.
        if self.saves.has_unstored:
            return
        for game in going:
            self.delete(game.name)
        if lost:
            moves = max(game.work for game in lost)
            self.saves.tell(RefusalError(Crowded.LEAST_DROPPED, count=len(lost), moves=moves))

    def _with_work(self, games: Iterable[Summary[S]]) -> list[Summary[S]]:
        return [game for game in games if self._pool(game) is None]

    def _was_won(self) -> Callable[[str, Lineage], bool]:
        """Tells whether a copy was played on to a win whose game has gone since."""
        from kuleyildiz.saves.won_games import WonGames

        return WonGames(self.saves, self.entry.name).include

    # Saving and merging

    def save_as_played(self, game: G) -> None:
        """Save it, and put it first in the list even if the device's clock has been set back."""
        now = self.time.wall_ms()
        earlier = (now - 1, self._latest_play, game.played_at)
        self._latest_play = 1 + max(at for at in earlier if at <= now + CLOCKS_DIFFER_MS)
        game.played_at = min(self._latest_play, MAX_NUMBER)
        self.save(game)

    def save(self, game: G) -> None:
        """Never overwrites a move that another tab has made, and never takes back its win."""
        is_in_step = self._is_in_step(game)
        stored = None if is_in_step else self.load(game.name)
        is_gone = not stored and game.begun and not is_in_step
        if is_gone and self._was_won()(game.family, game.lineage):
            return
        kept = self._reconcile(game, stored) if stored else game
        self._write(kept)
        self._note_in_step(kept)

    def catch_up(self, game: G) -> G:
        """The copy to go on with: this one, or another tab's that has been played on from it."""
        if self._is_in_step(game) or (stored := self.load(game.name)) is None:
            return game
        before = self.entry.encode(stored)
        kept = self._reconcile(game, stored)
        after = self.entry.encode(kept)
        # Two tabs that differ only in such things must not answer each other's saves for ever.
        for minor in ("elapsed_ms", "played_at", "given_up", "started_over", "back"):
            after[minor] = before[minor]
        if after != before:
            self._write(kept)
        self._note_in_step(kept)
        return kept

    def take_in(self, arriving: Iterable[G]) -> list[G]:
        """Merge games from elsewhere with their copies here. Returns what stands for each.

        No copy stays, from here or from there, that has been played on to a win.
        """
        families = defaultdict(list)
        names = set()
        for summary in self.summaries():
            families[summary.family].append(summary.name)
            names.add(summary.name)
        results = []
        for game in arriving:
            kept = self._merge_into_family(game, families[game.family])
            if kept is None:
                kept = game
                kept.name = new_name() if game.name in names else game.name
                families[game.family].append(kept.name)
                names.add(kept.name)
            self._write(kept)
            results.append(kept)
        was_won = self._was_won()
        for summary in self.summaries():
            if not summary.won and was_won(summary.family, Lineage(summary.lineage)):
                self.delete(summary.name)
        return results

    def _merge_into_family(self, game: G, names: list[str]) -> G | None:
        """A copy here that includes the game or, failing that, the game in place of an ancestor."""
        ancestor = None
        for here in filter(None, map(self.load, names)):
            further = further_copy(here, game)
            if further is here:
                return here
            if further is None:
                self._write(here)  # It has taken on the other's time and help.
            elif ancestor is None:
                ancestor = here
        if ancestor is None:
            return None
        game.name = ancestor.name
        return game

    def _reconcile(self, game: G, stored: G) -> G:
        further = further_copy(game, stored)
        game.name = stored.name if further else new_name()
        return further or game

    def _write(self, game: G) -> None:
        """A tab of an older release cannot save over a newer entry, so its key is left to it."""
        name, stored = game.name, self.saves.text(self.entry, game.name)
        if stored and self.entry.is_older(stored):
            migrated = self._migrated_name(name)
            game.name = new_name() if self.saves.text(self.entry, migrated) else migrated
        if self.saves.save(self.entry, game.name, game) and game.name != name:
            self.delete(name)

    def _migrated_name(self, name: str) -> str:
        return f"{name}v{self.entry.version}"

    def _is_in_step(self, game: G) -> bool:
        text = self.saves.text(self.entry, game.name)
        return text is not None and self._in_step == (game, text)

    def _note_in_step(self, game: G) -> None:
        self._in_step = game, self.saves.text(self.entry, game.name)
