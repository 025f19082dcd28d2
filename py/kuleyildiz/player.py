"""All that is stored for one player, taken together: merging a backup into it, and erasing it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from typing import Any

from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.course.bookmarks import BOOKMARK
from kuleyildiz.course.mastery import SKILL
from kuleyildiz.course.notebook import FINDINGS, SET_FINDINGS
from kuleyildiz.course.progress import COURSE
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.hanoi.play.records import HANOI_SCORE
from kuleyildiz.saves.backup import BadBackup, Entry, read_backup, stored_entries
from kuleyildiz.saves.erasing import ERASED, erase, undoable
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.game import Game
from kuleyildiz.saves.keeping import MOST_WITH_WORK
from kuleyildiz.saves.learnt import LEARNT
from kuleyildiz.saves.saved_games import GameFormat, SavedGames
from kuleyildiz.saves.settings import SETTINGS
from kuleyildiz.saves.store import Saves, Unwritable
from kuleyildiz.saves.streak import DAY_FORMATS
from kuleyildiz.saves.wins import DEVICE, WINS
from kuleyildiz.saves.won_games import WON_GAMES
from kuleyildiz.sets.naming import NAMED_PUPIL
from kuleyildiz.sets.progress import ERASED_CARD, for_sets
from kuleyildiz.sets.recent import RECENT_SET
from kuleyildiz.sets.results.entries import ROW, SET_PART
from kuleyildiz.sets.stage_game import STAGE_GAMES
from kuleyildiz.sky.earned import CELEBRATED
from kuleyildiz.sky.preview import PREVIEW, keep_preview
from kuleyildiz.stars.editor.saved_drafts import DRAFTS, SCREENSHOT
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.lit_figures import LIT_FIGURES
from kuleyildiz.stars.play.records import BEST_TIME

OWN_GAMES: tuple[GameFormat[Any, Any], ...] = (HANOI_GAMES, STARS_GAMES)
GAMES = (*OWN_GAMES, *map(for_sets, (*OWN_GAMES, STAGE_GAMES)))
ACHIEVEMENTS: tuple[Format[Any], ...] = (
    HANOI_SCORE,
    BEST_TIME,
    *DAY_FORMATS,
    WINS,
    COURSE,
    LIT_FIGURES,
    CELEBRATED,
    BOOKMARK,
    FINDINGS,
    SKILL,
)
"""What a reset erases."""
OTHERS: tuple[Format[Any], ...] = (SETTINGS, LEARNT, DRAFTS, RECENT_SET, SET_FINDINGS, WON_GAMES)
RESULTS: tuple[Format[Any], ...] = (NAMED_PUPIL, ROW, SET_PART)
FORMATS = (*OTHERS, *RESULTS, *(games.entry for games in GAMES), *ACHIEVEMENTS)
"""What a backup holds."""
IN_NO_BACKUP: tuple[Format[Any], ...] = (DEVICE, ERASED, ERASED_CARD, SCREENSHOT, PREVIEW)


class BadReset(Enum):
    """Why nothing was erased."""

    NO_ROOM = "saves.reset_no_room"


def is_work(entry: Entry) -> bool:
    """Whether a player has done something to bring the entry about."""
    if isinstance(entry.value, Game):
        return entry.value.begun
    return not entry.format.of_device and entry.format not in (SETTINGS, LEARNT)


@contextmanager
def loading(saves: Saves) -> Iterator[list[SavedGames[Any, Any]]]:
    """Nothing in this block lasts unless all of it fits. Games put in the list are then tidied."""
    merged: list[SavedGames[Any, Any]] = []
    try:
        with saves.all_or_nothing():
            yield merged
    except RefusalError as refusal:
        if refusal.cause is Unwritable.NOT_KEPT:
            raise RefusalError(BadBackup.NO_ROOM) from refusal
        raise
    for saved in merged:
        saved.tidy()


def merge_entries(saves: Saves, time: Time, entries: Sequence[Entry]) -> list[SavedGames[Any, Any]]:
    """Only while `loading`. Returns the games that it has added to."""
    puzzles = {games.entry.name: SavedGames(saves, games, time) for games in GAMES}
    for format, item, value in entries:
        if format.name not in puzzles:
            saves.merge(format, item, value)
    for name, saved in puzzles.items():
        saved.take_in(entry.value for entry in entries if entry.format.name == name)
        if saved.is_over_the_limit:
            raise RefusalError(BadBackup.TOO_MANY_GAMES, games=MOST_WITH_WORK)
    keep_preview(saves)
    return list(puzzles.values())


def remove_everything(saves: Saves) -> None:
    """For good. The device's entries stay."""
    saves.remove_all(format for format in (*FORMATS, *IN_NO_BACKUP) if not format.of_device)


def reset_records(saves: Saves, time: Time) -> Work[None]:
    """Unfinished games stay. A solved daily goes, so that the next player can have it."""
    entries = yield from stored_entries(saves, ACHIEVEMENTS)
    for games in OWN_GAMES:
        saved = SavedGames(saves, games, time)
        for summary in saved.summaries():
            if summary.won and (game := saved.load(summary.name)):
                entries.append(Entry(saved.entry, game.name, game))
    try:
        yield from erase(saves, time, entries)
    except RefusalError as refusal:
        raise RefusalError(BadReset.NO_ROOM) from refusal
    # Wins from now on are counted under a new name, so that undoing the reset adds them up.
    saves.remove(DEVICE, "")
    keep_preview(saves)


def undo_resets(saves: Saves, time: Time) -> Work[None]:
    """What has been achieved since stays too."""
    for moment, backup in undoable(saves, time).items():
        entries = yield from read_backup(backup, FORMATS)
        with loading(saves) as merged:
            saves.remove(ERASED, moment)
            merged += merge_entries(saves, time, entries)
