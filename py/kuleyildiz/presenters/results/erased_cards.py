"""Erasing cards from a table, and bringing them back within a week."""

from contextlib import suppress
from typing import NamedTuple

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Message
from kuleyildiz.saves.backup import Entry, read_backup
from kuleyildiz.saves.erasing import erase, undoable
from kuleyildiz.sets.results.entries import ERASED_RESULTS, ROW, SET_PART
from kuleyildiz.sets.results.table import Table


class Erasing(NamedTuple):
    """Cards that were erased at one go."""

    item: str
    label: str
    entries: list[Entry]


class ErasedCards:
    """Each command returns what the teacher is told."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def listed(self, table: Table | None) -> list[Erasing]:
        """Of this table, or else of any."""
        context, erasings = self._context, []
        for item, backup in undoable(context.saves, context.time, ERASED_RESULTS).items():
            with suppress(RefusalError):
                entries = finish(read_backup(backup, (ROW, SET_PART)))
                if table is None or any(entry.item.startswith(table.name) for entry in entries):
                    erasings.append(Erasing(item, self._label(entries), entries))
        return erasings

    def erase(self, entries: list[Entry]) -> Message:
        context = self._context
        try:
            finish(erase(context.saves, context.time, entries, ERASED_RESULTS))
        except RefusalError:
            return Message(context.words("results.no_room_for_undo"), "warning")
        return Message(context.words("results.erased", who=self._label(entries)), "success")

    def bring_back(self, erasing: Erasing) -> Message:
        """A later card that has come since stays."""
        saves, words = self._context.saves, self._context.words
        try:
            with saves.all_or_nothing():
                saves.remove(ERASED_RESULTS, erasing.item)
                for entry in erasing.entries:
                    saves.merge(*entry)
        except RefusalError:
            return Message(words("results.no_room_to_bring_back"), "warning")
        return Message(words("results.back", who=erasing.label), "success")

    def erase_for_good(self, erasing: Erasing) -> Message:
        self._context.saves.remove(ERASED_RESULTS, erasing.item)
        return Message(self._context.words("results.gone"), "success")

    def _label(self, entries: list[Entry]) -> str:
        """The one pupil, or else the set and how many they were."""
        names: list[str] = [entry.value.report.name for entry in entries if entry.format is ROW]
        if len(names) == 1:
            return names[0]
        titles = [entry.value.title for entry in entries if entry.format is SET_PART]
        counted = self._context.words("results.pupils", count=len(names))
        return " · ".join(filter(None, (*titles[:1], counted)))
