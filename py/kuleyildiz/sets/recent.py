"""The sets that were made on this device lately."""

from binascii import crc32
from datetime import date
from typing import NamedTuple

from kuleyildiz.core.clock import Time
from kuleyildiz.saves.fields import MAX_NUMBER, Data, Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves
from kuleyildiz.sets.links import read_set, write_set
from kuleyildiz.sets.puzzle_set import PuzzleSet

MOST_RECENT = 12


class Recent(NamedTuple):
    """A set, the day on which it was made, and when it was last on the maker's screen."""

    puzzles: PuzzleSet
    day: date
    opened_at: int


def _item(puzzles: PuzzleSet) -> str:
    return f"{crc32(write_set(puzzles).encode()):08x}"


def _read(fields: Fields) -> Recent:
    puzzles = read_set(fields.get("code", str))
    require(fields.item == _item(puzzles))
    return Recent(puzzles, fields.parse("day", date.fromisoformat), fields.number("opened_at"))


def _write(recent: Recent) -> Data:
    return {
        "code": write_set(recent.puzzles),
        "day": recent.day.isoformat(),
        "opened_at": recent.opened_at,
    }


def _merge(here: Recent, arriving: Recent) -> Recent:
    return Recent(
        here.puzzles, min(here.day, arriving.day), max(here.opened_at, arriving.opened_at)
    )


RECENT_SET = Format("recent-set", _read, _write, _merge)


class RecentSets:
    """The list, latest first. It is read once, since every edit of a set changes it."""

    def __init__(self, saves: Saves, time: Time) -> None:
        self._saves = saves
        self._time = time
        self.entries = sorted(saves.load_all(RECENT_SET).values(), key=lambda e: -e.opened_at)

    def __contains__(self, puzzles: PuzzleSet) -> bool:
        return any(entry.puzzles == puzzles for entry in self.entries)

    def remember(self, puzzles: PuzzleSet) -> None:
        """It goes first, even if the device's clock has been set back."""
        latest = self.entries[0].opened_at if self.entries else 0
        now = min(max(self._time.wall_ms(), latest + 1), MAX_NUMBER)
        entry = Recent(puzzles, self._time.today(), now)
        kept = self._saves.merge(RECENT_SET, _item(puzzles), entry)
        self.entries = [kept, *(other for other in self.entries if other.puzzles != puzzles)]
        for oldest in self.entries[MOST_RECENT:]:
            self.forget(oldest.puzzles)

    def forget(self, puzzles: PuzzleSet) -> None:
        self._saves.remove(RECENT_SET, _item(puzzles))
        self.entries = [other for other in self.entries if other.puzzles != puzzles]
