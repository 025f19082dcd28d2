"""All that is stored for the player, taken together: backing it up and resetting it."""

import json
from enum import Enum
from typing import Any

from kuleyildiz.core.address import excerpt
from kuleyildiz.core.fields import VERSION, Fields, Unreadable, parse_json, require
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.saves import PREFIX, Format, Saves
from kuleyildiz.core.settings import SETTINGS
from kuleyildiz.hanoi.game import HANOI_GAME
from kuleyildiz.hanoi.records import HANOI_SCORE
from kuleyildiz.stars.play.game import STARS_GAME
from kuleyildiz.stars.play.records import BEST_TIME
from kuleyildiz.stars.play.streak import STREAK

MAX_BACKUP_BYTES = 1_000_000
MAX_BACKUP_ENTRIES = 500
SIGNATURE = "kuleyildiz"

_RECORDS: tuple[Format[Any], ...] = (HANOI_SCORE, BEST_TIME, STREAK)
_ALL: tuple[Format[Any], ...] = (SETTINGS, HANOI_GAME, STARS_GAME, *_RECORDS)
_KINDS = {kind.name: kind for kind in _ALL}


class BadBackup(Enum):
    TOO_LARGE = "saves.backup_too_large"
    NOT_A_BACKUP = "saves.not_a_backup"
    NEWER = "saves.backup_newer"
    DAMAGED_ENTRY = "saves.backup_damaged"


def export_backup(saves: Saves) -> str:
    entries = {
        kind.key(item).removeprefix(PREFIX): kind.data(value)
        for kind in _ALL
        for item, value in saves.load_all(kind).items()
    }
    return json.dumps({"backup": SIGNATURE, "version": VERSION, "entries": entries}, indent=1)


def check_backup_size(size: int) -> None:
    if size > MAX_BACKUP_BYTES:
        raise RefusalError(BadBackup.TOO_LARGE)


def import_backup(saves: Saves, text: str) -> None:
    """Merge a backup into what is here. Nothing changes unless all of it is sound."""
    check_backup_size(len(text))
    try:
        fields = Fields(parse_json(text))
        entries: dict[str, object] = fields.get("entries", dict)
        require(fields.get("backup", str) == SIGNATURE and len(entries) <= MAX_BACKUP_ENTRIES)
    except RefusalError as refusal:
        raise _refused(refusal, BadBackup.NOT_A_BACKUP) from refusal
    for kind, item, value in [_read_entry(key, data) for key, data in entries.items()]:
        saves.merge(kind, item, value)


def reset_records(saves: Saves) -> None:
    """Unfinished games stay. A solved daily board goes, so that the next player can have it."""
    for kind in _RECORDS:
        for item in saves.load_all(kind):
            saves.remove(kind, item)
    for item, game in saves.load_all(STARS_GAME).items():
        if game.won:
            saves.remove(STARS_GAME, item)


def _read_entry(key: str, data: object) -> tuple[Format[Any], str, object]:
    name, _, item = key.partition(":")
    try:
        fields = Fields(data, item)
        require(name in _KINDS)
        value = _KINDS[name].read(fields)
        require(not fields.salvaged)
    except RefusalError as refusal:
        raise _refused(refusal, BadBackup.DAMAGED_ENTRY, entry=excerpt(key)) from refusal
    return _KINDS[name], item, value


def _refused(refusal: RefusalError, otherwise: BadBackup, **facts: str) -> RefusalError:
    newer = refusal.cause is Unreadable.NEWER
    return RefusalError(BadBackup.NEWER) if newer else RefusalError(otherwise, **facts)
