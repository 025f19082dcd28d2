"""All that is stored for the player, taken together: backing it up and resetting it."""

from typing import Any

from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.course.mastery import SKILL
from kuleyildiz.course.progress import COURSE
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.hanoi.play.records import HANOI_SCORE
from kuleyildiz.saves.backup import BadBackup, Entry, read_backup, stored_entries, write_backup
from kuleyildiz.saves.fields import Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.saved_games import GameFormat, SavedGames
from kuleyildiz.saves.settings import SETTINGS
from kuleyildiz.saves.store import Saves, Unwritable
from kuleyildiz.saves.wins import DEVICE, WINS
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
    SKILL,
)
"""What a reset erases."""
OTHERS: tuple[Format[Any], ...] = (SETTINGS, DRAFTS, RECENT_SET)
FORMATS = (*OTHERS, *(games.entry for games in GAMES), *ACHIEVEMENTS)

RESET_UNDOABLE_MS = 7 * 24 * 60 * 60 * 1000


def _read_erased(fields: Fields) -> str:
    require(fields.item.isascii() and fields.item.isdigit() and len(fields.item) < 16)
    return fields.get("backup", str)


ERASED: Format[str] = Format("erased", _read_erased, lambda text: {"backup": text}, lambda a, _: a)
"""A backup of what one reset erased. Its item is the time of the reset."""


def export_backup(saves: Saves) -> Work[str]:
    return (yield from write_backup((yield from stored_entries(saves, FORMATS))))


def import_backup(saves: Saves, time: Time, text: str) -> Work[None]:
    """Merge a backup into what is here. Nothing changes unless all of it is sound, and fits."""
    entries = yield from read_backup(text, FORMATS)
    puzzles = {games.entry.name: SavedGames(saves, games, time) for games in GAMES}
    try:
        with saves.all_or_nothing():
            for format, item, value in entries:
                if format.name not in puzzles:
                    saves.merge(format, item, value)
            for name, saved in puzzles.items():
                saved.take_in(entry.value for entry in entries if entry.format.name == name)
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
    backup = yield from write_backup(entries)
    for format, item, _ in entries:
        saves.remove(format, item)
    # Wins from now on are counted under a new name, so that undoing the reset adds them up.
    saves.remove(DEVICE, "")
    if entries:
        saves.save(ERASED, str(time.wall_ms()), backup)


def undoable_resets(saves: Saves, time: Time) -> dict[str, str]:
    """The backup of each recent reset. Older ones are forgotten here."""
    resets = saves.load_all(ERASED)
    for moment in [m for m in resets if time.wall_ms() - int(m) > RESET_UNDOABLE_MS]:
        saves.remove(ERASED, moment)
        del resets[moment]
    return resets


def undo_resets(saves: Saves, time: Time) -> Work[None]:
    """What has been achieved since stays too."""
    for moment, backup in undoable_resets(saves, time).items():
        yield from import_backup(saves, time, backup)
        saves.remove(ERASED, moment)
