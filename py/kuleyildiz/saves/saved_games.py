"""The saved games of one puzzle: finding them, switching between them and merging their copies."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from typing import Generic, NamedTuple

from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.saves.fields import MAX_NUMBER, Fields, parse_json, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.game import G, new_name
from kuleyildiz.saves.merging import further_copy
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.summary import UNFINISHED, Quota, S, Summary, read_summary, usual_quota


class Crowded(Enum):
    """What the player is told when there are too many unfinished games."""

    OLDEST_DROPPED = "saves.oldest_dropped"


class GameFormat(NamedTuple, Generic[G, S]):
    """How one puzzle's games are stored, summarised and limited in number."""

    entry: Format[G]
    read_setup: Callable[[Fields], S]
    quota: Callable[[Summary[S]], Quota] = usual_quota
    sets_records: bool = True


class SavedGames(Generic[G, S]):
    """All the games of one puzzle. Only a game that is opened or merged is ever replayed."""

    def __init__(self, saves: Saves, format: GameFormat[G, S], time: Time) -> None:
        self.saves = saves
        self.time = time
        self.entry, self._read_setup, self._quota, self.sets_records = format
        self._summaries: dict[str, tuple[str, Summary[S]]] = {}
        self._latest_play = 0
        self._in_step: tuple[G, str | None] | None = None
        """A game in memory and its entry, while no other tab is known to have changed that."""

    # Finding

    def summaries(self) -> list[Summary[S]]:
        """The game that was played last comes first."""
        games = sorted(self.unsorted_summaries(), key=lambda game: -game.played_at)
        self._latest_play = max(self._latest_play, games[0].played_at if games else 0)
        return games

    def unsorted_summaries(self) -> Iterator[Summary[S]]:
        """Each is read only when it is reached."""
        return filter(None, map(self.summary, self.saves.items(self.entry)))

    def summary(self, name: str) -> Summary[S] | None:
        with suppress(RefusalError):
            return self._summarise(name)
        # Loading it whole migrates an older entry, and mends a damaged one or sets it aside.
        if (game := self.load(name)) is None:
            return None
        self._write(game)
        return self._summarise(name)

    def load(self, name: str) -> G | None:
        game = self.saves.load(self.entry, name) if name else None
        if game:
            self._note_in_step(game)
        return game

    def to_go_on_with(self, games: Sequence[Summary[S]]) -> G | None:
        """The first of these that is unfinished or, failing that, the very first if it is blank."""
        candidates = [game for game in games if game.unfinished]
        candidates += [game for game in games[:1] if not game.begun]
        return next(filter(None, (self.load(game.name) for game in candidates)), None)

    def _summarise(self, name: str) -> Summary[S] | None:
        if (text := self.saves.text(self.entry, name)) is None:
            return None
        if name not in self._summaries or self._summaries[name][0] != text:
            fields = Fields(parse_json(text), name)
            require(fields.version == self.entry.version)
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

    def delete(self, name: str) -> None:
        self.saves.remove(self.entry, name)
        self._summaries.pop(name, None)

    def tidy(self, spare: tuple[str, ...] = ()) -> None:
        """Drop what exceeds a quota, and say so if the player had not finished with it."""
        counts: Counter[Quota] = Counter()
        lost = 0
        for game in self.summaries():
            quota = self._quota(game)
            counts[quota] += 1
            if counts[quota] > quota.capacity and game.name not in spare:
                self.delete(game.name)
                lost += quota is UNFINISHED
        if lost:
            self.saves.tell(RefusalError(Crowded.OLDEST_DROPPED, count=lost))

    # Saving and merging

    def save_as_played(self, game: G) -> None:
        """Save it, and put it first in the list even if the device's clock has been set back."""
        self._latest_play = max(self.time.wall_ms(), self._latest_play + 1, game.played_at + 1)
        game.played_at = min(self._latest_play, MAX_NUMBER)
        self.save(game)

    def save(self, game: G) -> None:
        """Never overwrites a move that another tab has made."""
        stored = self._changed_elsewhere(game)
        kept = self._reconcile(game, stored) if stored else game
        self._write(kept)
        self._note_in_step(kept)

    def catch_up(self, game: G) -> G:
        """The copy to go on with: this one, or another tab's that has been played on from it."""
        if (stored := self._changed_elsewhere(game)) is None:
            return game
        before = self.entry.encode(stored)
        kept = self._reconcile(game, stored)
        after = self.entry.encode(kept)
        # Two tabs that differ only in such things must not answer each other's saves for ever.
        for minor in ("elapsed_ms", "played_at", "given_up", "back"):
            after[minor] = before[minor]
        if after != before:
            self._write(kept)
        self._note_in_step(kept)
        return kept

    def take_in(self, arriving: Iterable[G]) -> list[G]:
        """Merge games from elsewhere with their copies here. Returns what stands for each."""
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

    def _changed_elsewhere(self, game: G) -> G | None:
        if self._in_step == (game, self.saves.text(self.entry, game.name)):
            return None
        return self.load(game.name)

    def _reconcile(self, game: G, stored: G) -> G:
        further = further_copy(game, stored)
        if further is None:
            game.name = new_name()
        return further or game

    def _write(self, game: G) -> None:
        self.saves.save(self.entry, game.name, game)

    def _note_in_step(self, game: G) -> None:
        self._in_step = game, self.saves.text(self.entry, game.name)
