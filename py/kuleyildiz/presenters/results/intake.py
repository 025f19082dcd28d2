"""Takes cards into their tables, and says what became of them."""

from collections import defaultdict

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Message
from kuleyildiz.sets.links import PARAMETER, BadLink, read_set
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.sets.results.links import CARDS, Batch, read_batch
from kuleyildiz.sets.results.pasted import read_links
from kuleyildiz.sets.results.table import CardEffect, Table

MOST_PASTED_CHARACTERS = 1_000_000
MOST_NAMES = 8
"""More than these are only counted."""


class Intake:
    """One opened link, or one pasted text."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._arrivals: dict[tuple[str, int], tuple[CardEffect, str]] = {}
        """What became of each pupil's card, and their name, by table and pupil."""
        self._troubles: list[str] = []
        self._has_learnt = False
        self.sets: dict[str, PuzzleSet] = {}
        """Those that got a card, by the names of their tables."""

    def open_link(self, code: str) -> None:
        try:
            self._add(read_batch(code))
        except RefusalError as refusal:
            words = self._context.words
            advice = "" if refusal.cause is BadLink.NEWER else words("results.scan_again")
            self._troubles.append(f"{words.refusal(refusal)} {advice}".strip())

    def paste(self, text: str) -> Work[None]:
        words = self._context.words
        if len(text) > MOST_PASTED_CHARACTERS:
            self._troubles.append(words("results.too_long", count=MOST_PASTED_CHARACTERS))
            return
        refused = defaultdict(list)
        for number, batch in enumerate(read_links(text, CARDS, read_batch), 1):
            if isinstance(batch, RefusalError):
                refused[words.refusal(batch)].append(words("results.nth", number=number))
            else:
                self._add(batch)
            yield
        for cause, numbers in refused.items():
            some = words.series(numbers[:MOST_NAMES])
            self._troubles.append(
                words("results.unread", count=len(numbers), links=some, cause=cause)
            )
        for puzzles in read_links(text, PARAMETER, read_set):
            if not isinstance(puzzles, RefusalError) and puzzles.results:
                self._has_learnt |= Table(self._context.saves, puzzles).learn_puzzles()
            yield
        if not (self._arrivals or refused or self._has_learnt):
            self._troubles.append(words("results.no_links"))

    @property
    def message(self) -> Message:
        words, lines, troubles = self._context.words, [], list(self._troubles)
        for arrival in CardEffect:
            if names := [name for what, name in self._arrivals.values() if what is arrival]:
                counted = words("results.pupils", count=len(names))
                who = counted if len(names) > MOST_NAMES else words.series(names)
                lines.append(words(arrival.value, who=who))
        if len(self.sets) > 1:
            lines.append(words("results.several_sets", count=len(self.sets)))
        if self._has_learnt:
            lines.append(words("results.puzzles_learnt"))
        if self._arrivals and self._context.saves.has_unstored:
            troubles.append(words("results.not_stored"))
        return Message("\n".join(lines + troubles), "warning" if troubles else "success")

    def _add(self, batch: Batch) -> None:
        table = Table(self._context.saves, batch.puzzles)
        self.sets[table.name] = batch.puzzles
        for report in batch.reports:
            arrival, key = table.add(report), (table.name, report.pupil)
            # A chat may hold several cards of one pupil. The greatest change is the one to tell.
            before, name = self._arrivals.get(key, (arrival, report.name))
            name = report.name if arrival is CardEffect.REPLACED else name
            self._arrivals[key] = min(before, arrival, key=list(CardEffect).index), name
