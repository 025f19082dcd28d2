"""The cards that a device has of a set."""

from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from typing import Any

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.saves.backup import Entry
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves
from kuleyildiz.sets.links import read_head, read_set
from kuleyildiz.sets.puzzle_set import PuzzleSet, Whole
from kuleyildiz.sets.recent import RECENT_SET
from kuleyildiz.sets.results.entries import ROW, SET_PART, Row, part_item, table_name
from kuleyildiz.sets.results.links import length_of, without_puzzles
from kuleyildiz.sets.results.report import Report


class CardEffect(Enum):
    """What a card has done to its table."""

    ADDED = "results.added"
    REPLACED = "results.replaced"
    KNOWN = "results.known"
    EARLIER = "results.earlier"


def all_tables(saves: Saves) -> list["Table"]:
    """Of each set that has cards here."""
    a_row_of = {item[:8]: item for item in saves.items(ROW)}
    tables = []
    for name, item in a_row_of.items():
        if row := saves.load(ROW, item):
            # A table whose title is damaged is still to be found.
            whole = Whole(int(name, 16), len(row.report.outcomes))
            untitled = PuzzleSet(page_of=whole, results=True)
            tables.append(Table(saves, saves.load(SET_PART, part_item(untitled)) or untitled))
    return tables


class Table:
    """Reads the store afresh each time, since other tabs add to it."""

    def __init__(self, saves: Saves, puzzles: PuzzleSet) -> None:
        self._saves = saves
        self.puzzles = puzzles
        self.name = table_name(puzzles)
        self.length = length_of(puzzles)

    @property
    def count(self) -> int:
        """Of its cards."""
        return len(self._items(ROW))

    def rows(self) -> list[Row]:
        rows = (self._saves.load(ROW, item) for item in self._items(ROW))
        return [row for row in rows if row and len(row.report.outcomes) == self.length]

    def add(self, report: Report, *, played_here: bool = False) -> CardEffect:
        self._note(without_puzzles(self.puzzles))
        self._note(self.puzzles)
        item, row = self._row_item(report), Row(report, played_here)
        here = self._saves.load(ROW, item)
        if (merged := ROW.merge(here or row, row)) != here:
            self._saves.save(ROW, item, merged)
        if here is None:
            return CardEffect.ADDED
        if report.revision < here.report.revision:
            return CardEffect.EARLIER
        return CardEffect.KNOWN if merged.report == here.report else CardEffect.REPLACED

    def learn_puzzles(self) -> bool:
        """Keep them with the cards, if there are any. True if they were not there yet."""
        return self.count > 0 and self._note(self.puzzles)

    def part_with(self, number: int) -> PuzzleSet | None:
        """The set, or its page, that has this puzzle, if the device has met it anywhere."""
        return next((part for part in self._parts() if number in part.numbered), None)

    def entries(self, only: Report | None = None) -> list[Entry]:
        """All that is stored of it, or of one pupil in it. The last pupil takes the rest along."""
        rows = [row for row in self.rows() if not only or row.report.pupil == only.pupil]
        parts = ((item, self._saves.load(SET_PART, item)) for item in self._items(SET_PART))
        return [
            *(Entry(ROW, self._row_item(row.report), row) for row in rows),
            *(Entry(SET_PART, *part) for part in parts if part[1] and len(rows) == self.count),
        ]

    def _parts(self) -> Iterable[PuzzleSet]:
        yield self.puzzles
        yield from filter(None, (self._saves.load(SET_PART, i) for i in self._items(SET_PART)))
        for recent in self._saves.load_all(RECENT_SET).values():
            head, count = read_head(recent.code)
            if head.results and (head.title, count) == (self.puzzles.title, self.length):
                with suppress(RefusalError):
                    if table_name(puzzles := read_set(recent.code)) == self.name:
                        yield puzzles

    def _note(self, part: PuzzleSet) -> bool:
        is_new = self._saves.text(SET_PART, part_item(part)) is None
        if is_new:
            self._saves.save(SET_PART, part_item(part), part)
        return is_new

    def _row_item(self, report: Report) -> str:
        return f"{self.name}-{report.pupil:08x}"

    def _items(self, format: Format[Any]) -> list[str]:
        return [item for item in self._saves.items(format) if item.startswith(self.name)]
