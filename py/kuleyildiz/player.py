"""All that is stored for the player, taken together: backing it up and resetting it."""

from collections.abc import Iterable
from enum import Enum
from typing import Any

from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.course.bookmarks import BOOKMARK
from kuleyildiz.course.mastery import SKILL
from kuleyildiz.course.progress import COURSE
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.hanoi.play.records import HANOI_SCORE
from kuleyildiz.saves.backup import BadBackup, Entry, read_backup, stored_entries, write_backup
from kuleyildiz.saves.erasing import ERASED, erase, undoable
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.keeping import MOST_WITH_WORK
from kuleyildiz.saves.learnt import LEARNT
from kuleyildiz.saves.saved_games import GameFormat, SavedGames
from kuleyildiz.saves.settings import SETTINGS
from kuleyildiz.saves.store import Saves, Unwritable
from kuleyildiz.saves.wins import DEVICE, WINS
from kuleyildiz.saves.won_games import WON_GAMES
from kuleyildiz.sets.progress import for_sets
from kuleyildiz.sets.recent import RECENT_SET
from kuleyildiz.stars.editor.saved_drafts import DRAFTS
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.records import BEST_TIME
from kuleyildiz.stars.play.streak import LATE_DAYS, STREAK

_OWN_GAMES: tuple[GameFormat[Any, Any], ...] = (HANOI_GAMES, STARS_GAMES)
GAMES = (*_OWN_GAMES, *map(for_sets, _OWN_GAMES))
ACHIEVEMENTS: tuple[Format[Any], ...] = (
    HANOI_SCORE,
    BEST_TIME,
    STREAK,
    LATE_DAYS,
    WINS,
    COURSE,
    BOOKMARK,
    SKILL,
)
"""What a reset erases."""
OTHERS: tuple[Format[Any], ...] = (SETTINGS, LEARNT, DRAFTS, RECENT_SET, WON_GAMES)
FORMATS = (*OTHERS, *(games.entry for games in GAMES), *ACHIEVEMENTS)


class BadReset(Enum):
    """Why nothing was erased."""

    NO_ROOM = "saves.reset_no_room"


def export_backup(saves: Saves) -> Work[str]:
    return (yield from write_backup((yield from stored_entries(saves, FORMATS))))


def import_backup(
    saves: Saves, time: Time, text: str, in_place_of: Iterable[tuple[Format[Any], str]] = ()
) -> Work[None]:
    """Merge a backup into what is here. Nothing changes unless all of it is sound, and fits."""
    entries = yield from read_backup(text, FORMATS)
    puzzles = {games.entry.name: SavedGames(saves, games, time) for games in GAMES}
    try:
        with saves.all_or_nothing():
            for format, item in in_place_of:
                saves.remove(format, item)
            for format, item, value in entries:
                if format.name not in puzzles:
                    saves.merge(format, item, value)
            for name, saved in puzzles.items():
                saved.take_in(entry.value for entry in entries if entry.format.name == name)
                if saved.is_over_the_limit:
                    raise RefusalError(BadBackup.TOO_MANY_GAMES, games=MOST_WITH_WORK)
    except RefusalError as refusal:
        if refusal.cause is Unwritable.NOT_KEPT:
            raise RefusalError(BadBackup.NO_ROOM) from refusal
        raise
    for saved in puzzles.values():
        saved.tidy()


def reset_records(saves: Saves, time: Time) -> Work[None]:
    """Unfinished games stay. A solved daily board goes, so that the next player can have it."""
    entries = yield from stored_entries(saves, ACHIEVEMENTS)
    boards = SavedGames(saves, STARS_GAMES, time)
    for summary in boards.summaries():
        if summary.won and (game := boards.load(summary.name)):
            entries.append(Entry(boards.entry, game.name, game))
    try:
        yield from erase(saves, time, entries)
    except RefusalError as refusal:
        raise RefusalError(BadReset.NO_ROOM) from refusal
    # Wins from now on are counted under a new name, so that undoing the reset adds them up.
    saves.remove(DEVICE, "")


def undo_resets(saves: Saves, time: Time) -> Work[None]:
    """What has been achieved since stays too."""
    for moment, backup in undoable(saves, time).items():
        yield from import_backup(saves, time, backup, in_place_of=[(ERASED, moment)])
