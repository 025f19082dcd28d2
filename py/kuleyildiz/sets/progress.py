"""How far a pupil has come in a set. That is simply the saved games of its puzzles."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import Any, NamedTuple

from kuleyildiz.core.clock import Time
from kuleyildiz.core.work import finish
from kuleyildiz.course.notebook import SET_FINDINGS
from kuleyildiz.saves.backup import Entry, read_backup, write_backup
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.game import G
from kuleyildiz.saves.keeping import Pool
from kuleyildiz.saves.lineage import count_changes
from kuleyildiz.saves.saved_games import GameFormat, SavedGames
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.summary import S, Summary
from kuleyildiz.sets.families import earlier_tries, families_of, family_of_next_try
from kuleyildiz.sets.naming import NAMED_PUPIL, NamedPupil
from kuleyildiz.sets.puzzle_set import MOST_ITEMS, CourseStage, PuzzleSet, Tower
from kuleyildiz.stars.board import Board

ONLY_SEEN = Pool("of sets, only seen", 3 * MOST_ITEMS)
BESIDE_GAMES: tuple[Format[Any], ...] = (NAMED_PUPIL, SET_FINDINGS)
"""A pupil's other entries of a set, under its name. They go wherever its games go."""


class ErasedCard(NamedTuple):
    """The games that made way for the next pupil, and the name of their set."""

    set: str
    backup: str


ERASED_CARD: Format[ErasedCard] = Format(
    "erased-card",
    lambda fields: ErasedCard(fields.get("set", str), fields.get("backup", str)),
    lambda card: card._asdict(),
    lambda here, _: here,
)


def has_work(game: Summary[Any]) -> bool:
    """Whether the card has something to tell of it: a move, a win or a hint."""
    return game.begun or game.hinted


def for_sets(games: GameFormat[G, S]) -> GameFormat[G, S]:
    """The same games under keys of their own, so that they never push the player's own out."""
    entry = games.entry._replace(name=f"set-{games.entry.name}")
    return GameFormat(
        entry,
        games.read_setup,
        lambda game: None if has_work(game) else ONLY_SEEN,
        sets_records=False,
    )


def _format(kind: type) -> GameFormat[Any, Any]:
    """Imported on need: most sets have one kind of puzzle."""
    if kind is CourseStage:
        from kuleyildiz.sets.stage_game import STAGE_GAMES

        return for_sets(STAGE_GAMES)
    if kind is Tower:
        from kuleyildiz.hanoi.play.game import HANOI_GAMES

        return for_sets(HANOI_GAMES)
    from kuleyildiz.stars.play.game_format import STARS_GAMES

    return for_sets(STARS_GAMES)


def _standing(game: Summary[Any]) -> tuple[int, ...]:
    """Of two copies the later try counts, then a win, then the one with more work in it."""
    return earlier_tries(game), game.won, game.work, game.hinted, game.elapsed_ms


class SetProgress:
    """Finds each puzzle's game by its family. Puzzles go by their numbers."""

    def __init__(self, puzzles: PuzzleSet, saves: Saves, time: Time) -> None:
        self._saves = saves
        self._items = puzzles.numbered
        self._families = families_of(puzzles)
        self.name = self._families.name
        self.hides_minimum = puzzles.hides_minimum
        self.length = self._families.length
        """Of the whole set. None for a code of version 1 that may be one page of a longer set."""
        is_whole = self.length == len(puzzles.items)
        kinds = set(map(type, puzzles.items)) if is_whole else (Board, Tower, CourseStage)
        self._saved = {kind: SavedGames(saves, _format(kind), time) for kind in kinds}

    def saved(self, number: int) -> SavedGames[Any, Any]:
        return self._saved[type(self._items[number])]

    def attempts(self) -> dict[int, Summary[Any]]:
        """Of the puzzles that have been opened, on any page."""
        games = sorted((game for _, game in self._games(self._families.number)), key=_standing)
        return {number: game for game in games if (number := self._families.number(game))}

    def load(self, attempt: Summary[Any]) -> Any:
        """Its game, in the type of its kind, or None."""
        return next(filter(None, (s.load(attempt.name) for s in self._saved.values())), None)

    def game(self, number: int) -> Any:
        attempt = self.attempts().get(number)
        return self.saved(number).load(attempt.name) if attempt else None

    def begin(self, number: int, game: G) -> G:
        game.family = self._families.family(number)
        self.saved(number).add(game)
        return game

    def begin_again(self, number: int, game: G) -> None:
        """A further try, which counts in place of the earlier ones."""
        if earlier := self.attempts().get(number):
            game.family = family_of_next_try(earlier)
            self.saved(number).add(game)

    @property
    def amount_of_play(self) -> int:
        """Every change, second and hint of every try adds to it, and nothing takes from it."""
        games = self._games(lambda game: has_work(game) and self._families.number(game))
        return sum(
            count_changes(game.lineage) + game.elapsed_ms // 1000 + game.hinted for _, game in games
        )

    # Whose games they are, in a set that asks for results

    @property
    def pupil(self) -> NamedPupil | None:
        return self._saves.load(NAMED_PUPIL, self._families.name)

    def give_name(self, name: str) -> None:
        """A pupil who has one already stays the same pupil."""
        pupil = self.pupil
        named = pupil.renamed(name) if pupil else NamedPupil.new(name)
        self._saves.save(NAMED_PUPIL, self._families.name, named)

    # To another tab

    def export(self) -> str:
        """The games as text, for `take_in`."""
        return self._backup(self._games(self._families.number))

    def take_in(self, text: str) -> None:
        """Raises RefusalError, having changed nothing, if the text is not sound."""
        formats = [*BESIDE_GAMES, *(saved.entry for saved in self._saved.values())]
        entries = finish(read_backup(text, formats))
        for entry in entries:
            if entry.format in BESIDE_GAMES:
                self._saves.merge(*entry)
        for saved in self._saved.values():
            saved.take_in(entry.value for entry in entries if entry.format is saved.entry)

    # For the next pupil

    @property
    def has_other_pages(self) -> bool:
        """Whether erasing would take work that the card does not show."""
        games = self._games(lambda game: has_work(game) and self._families.may_hold(game))
        return any(self._families.number(game) is None for _, game in games)

    def erase(self, keep: Callable[[], object] = lambda: None) -> None:
        """Every page of the set, once `keep` has saved what is to outlast it.

        Raises RefusalError, having changed nothing, if that or the undo does not fit.
        """
        saves, games = self._saves, self._games(self._families.may_hold)
        card = ErasedCard(self._families.name, self._backup(games))
        had_findings = saves.load(SET_FINDINGS, self.name) is not None
        # Where the games themselves are only in memory, their undo may be too.
        with nullcontext() if saves.has_unstored else saves.all_or_nothing():
            keep()
            self.delete()
            if any(has_work(game) for _, game in games) or had_findings:
                saves.save(ERASED_CARD, "", card)

    def delete(self) -> None:
        """Every page of the set, with no undo."""
        for saved, game in self._games(self._families.may_hold):
            saved.delete(game.name)
        for format in BESIDE_GAMES:
            self._saves.remove(format, self.name)

    @property
    def can_undo_erasing(self) -> bool:
        """Until the next pupil has done something."""
        card = self._saves.load(ERASED_CARD)
        is_ours = card is not None and card.set == self._families.name
        return is_ours and not any(map(has_work, self.attempts().values()))

    def undo_erasing(self) -> None:
        if self.can_undo_erasing and (card := self._saves.load(ERASED_CARD)):
            self.erase()  # The boards that have only been looked at since.
            self.take_in(card.backup)
            if not self._saves.has_unstored:
                self._saves.remove(ERASED_CARD, "")

    def _games(
        self, wanted: Callable[[Summary[Any]], object]
    ) -> list[tuple[SavedGames[Any, Any], Summary[Any]]]:
        return [
            (saved, game)
            for saved in self._saved.values()
            for game in saved.unsorted_summaries()
            if wanted(game)
        ]

    def _backup(self, games: Iterable[tuple[SavedGames[Any, Any], Summary[Any]]]) -> str:
        loaded = ((saved, saved.load(game.name)) for saved, game in games)
        entries = [Entry(saved.entry, game.name, game) for saved, game in loaded if game]
        for format in BESIDE_GAMES:
            if value := self._saves.load(format, self.name):
                entries.append(Entry(format, self.name, value))
        return finish(write_backup(entries))
