"""Erasing that can be undone for a week."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kuleyildiz.core.clock import Time
from kuleyildiz.core.work import Work
from kuleyildiz.saves.backup import Entry, write_backup
from kuleyildiz.saves.fields import Data, Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves

DAY_MS = 24 * 60 * 60 * 1000
UNDOABLE_DAYS = 7
TRUSTED_DAYS = 300
"""A clock that has gone further than this since the erasing may be wrong."""


class Erased(NamedTuple):
    """What was erased at one go."""

    backup: str
    days: frozenset[str]
    """The dates on which it has been looked for. A wrong clock can add only a few of those."""


def _read(fields: Fields) -> Erased:
    require(fields.item.isascii() and fields.item.isdigit() and len(fields.item) < 16)
    days = fields.get("days", str) if "days" in fields else ""
    return Erased(fields.get("backup", str), frozenset(days.split()))


def _write(erased: Erased) -> Data:
    return {"backup": erased.backup, "days": " ".join(sorted(erased.days))}


ERASED: Format[Erased] = Format("erased", _read, _write, lambda here, _: here)
"""Its item is the moment of the erasing."""


def erase(
    saves: Saves, time: Time, entries: Sequence[Entry], undos: Format[Erased] = ERASED
) -> Work[None]:
    """Raises RefusalError, having erased nothing, if the undo cannot be stored."""
    if entries:
        erased = Erased((yield from write_backup(entries)), frozenset([str(time.today())]))
        with saves.all_or_nothing():
            for format, item, _ in entries:
                saves.remove(format, item)
            saves.save(undos, str(time.wall_ms()), erased)


def undoable(
    saves: Saves,
    time: Time,
    undos: Format[Erased] = ERASED,
    expire: Callable[[str], None] = lambda backup: None,
) -> dict[str, str]:
    """The backup of each recent erasing, by its item. The clock hides an old one, and no more.

    `expire` is given the backup of each one that is deleted.
    """
    backups = {}
    for moment, erased in saves.load_all(undos).items():
        days = erased.days | {str(time.today())}
        if len(days) > UNDOABLE_DAYS + 1:
            expire(erased.backup)
            saves.remove(undos, moment)
            continue
        if days != erased.days:
            saves.save(undos, moment, erased._replace(days=days))
        if not UNDOABLE_DAYS < (time.wall_ms() - int(moment)) / DAY_MS < TRUSTED_DAYS:
            backups[moment] = erased.backup
    return backups
