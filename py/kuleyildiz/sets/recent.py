"""The teacher's list: the sets that were handed out from this device, and the drafts."""

from binascii import crc32
from datetime import date
from enum import Enum
from typing import NamedTuple

from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.saves.fields import MAX_NUMBER, Data, Fields, Unreadable, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves
from kuleyildiz.sets.links import BadLink, read_head, write_set
from kuleyildiz.sets.puzzle_set import PuzzleSet

MOST_DRAFTS = 200


class CrowdedList(Enum):
    """What the teacher is told when there are too many drafts."""

    DRAFT_DROPPED = "sets.draft_dropped"


class Recent(NamedTuple):
    """A set in the list. Its puzzles are unpacked only when it is opened."""

    code: str
    day: date
    changed_at: int
    """It orders the list, and decides nothing else."""
    edits: int = 0
    handed_out: bool = False

    @property
    def is_draft(self) -> bool:
        """Version 1 did not note what was handed out, so any of its sets may have been."""
        return not self.handed_out and read_head(self.code)[0].version > 1


def entry_name(code: str) -> str:
    return f"{crc32(code.encode()):08x}"


def _read(fields: Fields) -> Recent:
    code = fields.get("code", str)
    try:
        read_head(code)
    except RefusalError as refusal:
        newer = refusal.cause is BadLink.NEWER
        raise RefusalError(Unreadable.NEWER if newer else Unreadable.DAMAGED) from refusal
    require(fields.item == entry_name(code))
    return Recent(
        code,
        fields.parse("day", date.fromisoformat),
        fields.number("changed_at"),
        fields.number("edits"),
        fields.get("handed_out", bool),
    )


def _write(recent: Recent) -> Data:
    return recent._asdict() | {"day": recent.day.isoformat()}


def _merge(here: Recent, arriving: Recent) -> Recent:
    return Recent(
        here.code,
        arriving.day if arriving.handed_out and not here.handed_out else here.day,
        max(here.changed_at, arriving.changed_at),
        max(here.edits, arriving.edits),
        here.handed_out or arriving.handed_out,
    )


def _to_version_2(fields: Fields) -> Data:
    return {"changed_at": fields.data.get("opened_at"), "edits": 0, "handed_out": False}


RECENT_SET = Format("recent-set", _read, _write, _merge, (_to_version_2,), of_device=True)


class RecentSets:
    """Every change reads its entry afresh, since another tab may have handed the set out."""

    def __init__(self, saves: Saves, time: Time) -> None:
        self._saves = saves
        self._time = time
        self._latest = max((entry.changed_at for entry in self.entries()), default=0)
        self._unstored: set[str] = set()
        """The codes that the storage had no room for."""

    def entries(self) -> list[Recent]:
        """The latest first."""
        return sorted(self._saves.load_all(RECENT_SET).values(), key=lambda e: -e.changed_at)

    def find(self, puzzles: PuzzleSet) -> Recent | None:
        return self._saves.load(RECENT_SET, entry_name(write_set(puzzles)))

    def add(self, puzzles: PuzzleSet) -> None:
        self._save(puzzles)
        self._tidy(spare=puzzles)

    def hand_out(self, puzzles: PuzzleSet) -> None:
        self._save(puzzles, handed_out=True)

    def delete(self, code: str) -> None:
        self._saves.remove(RECENT_SET, entry_name(code))

    def edit(self, before: PuzzleSet, after: PuzzleSet) -> None:
        """A draft is replaced. Any other set stays as it was, beside its new draft."""
        earlier = self.find(before)
        draft = earlier if earlier and earlier.is_draft else None
        if after.items:
            self._save(after, edits=draft.edits + 1 if draft else 1)
        if not draft:
            self._tidy(spare=after)
        # With full storage, the draft that is stored is all that a reload would find.
        elif write_set(after) not in self._unstored or draft.code in self._unstored:
            self._saves.remove(RECENT_SET, entry_name(draft.code))

    def _save(self, puzzles: PuzzleSet, *, edits: int = 0, handed_out: bool = False) -> None:
        """It goes first, even if the device's clock has been set back."""
        self._latest = min(max(self._time.wall_ms(), self._latest + 1), MAX_NUMBER)
        code = write_set(puzzles)
        entry = Recent(code, self._time.today(), self._latest, edits, handed_out)
        here = self.find(puzzles)
        if not self._saves.save(RECENT_SET, entry_name(code), _merge(here or entry, entry)):
            self._unstored.add(code)

    def _tidy(self, spare: PuzzleSet) -> None:
        """Past the limit the draft with the least work in it goes."""
        if len(self._saves.items(RECENT_SET)) <= MOST_DRAFTS:
            return
        code, entries = write_set(spare), self._saves.load_all(RECENT_SET).values()
        drafts = [entry for entry in entries if entry.is_draft and entry.code != code]
        if len(drafts) >= MOST_DRAFTS:
            least = min(drafts, key=lambda draft: (draft.edits, len(draft.code)))
            self._saves.remove(RECENT_SET, entry_name(least.code))
            title = read_head(least.code)[0].title or "–"
            self._saves.tell(RefusalError(CrowdedList.DRAFT_DROPPED, title=title))
