"""The set on the maker's screen: its undo, its address and its entry in the teacher's list."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kuleyildiz.core.signal import Signal
from kuleyildiz.presenters.context import Context
from kuleyildiz.sets.answers import save_answers
from kuleyildiz.sets.links import maker_address
from kuleyildiz.sets.puzzle_set import MOST_ITEMS, Item, PuzzleSet
from kuleyildiz.sets.recent import RecentSets
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.puzzle import Puzzle


class _Step(NamedTuple):
    """Where undo leads: to this set before an edit, or to another that was left for it."""

    puzzles: PuzzleSet
    edited: bool


class OpenSet:
    """Only an edit or a handing out changes the list. Looking at a set does not."""

    def __init__(self, context: Context, solved: Mapping[Board, Puzzle]) -> None:
        self._context = context
        self._solved = solved
        self._earlier: list[_Step] = []
        self.recent = RecentSets(context.saves, context.time)
        self.puzzles = PuzzleSet()
        self.waiting = False
        """Its puzzles are still being made or solved. The address names the set before it."""
        self.changed = Signal()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def handed_out(self) -> bool:
        entry = self.recent.find(self.puzzles)
        return bool(entry and entry.handed_out)

    def look_at(self, puzzles: PuzzleSet) -> None:
        """Another set. The present one stays in the list as it is."""
        self._leave(waiting=False)
        self._show(puzzles)

    def wait_for(self, head: PuzzleSet) -> None:
        """Another set, as yet without puzzles. Its title and options can be edited meanwhile."""
        self._leave(waiting=True)
        self._show(head)

    def fill(self, items: Sequence[Item]) -> None:
        """The puzzles that were waited for. A board that was pasted meanwhile follows them."""
        self.waiting = False
        filled = self.puzzles._replace(items=(*items, *self.puzzles.items)[:MOST_ITEMS])
        if self.puzzles.items:
            self.edit(filled)
            return
        if not self.recent.find(filled):
            self.recent.add(filled)
        self._show(filled)

    def edit(self, puzzles: PuzzleSet) -> None:
        """Letters that are typed one after another are one step for undo."""
        before = self.puzzles
        if puzzles == before:
            return
        puzzles = puzzles._replace(serial=puzzles.serial or 0)
        if before.items and not self._types_on(puzzles):
            self._earlier.append(_Step(before, edited=True))
        self.recent.edit(before, puzzles)
        self._show(puzzles)

    def undo(self) -> None:
        self.waiting = False
        puzzles, edited = self._earlier.pop() if self._earlier else (self.puzzles, False)
        if edited:
            self.recent.edit(self.puzzles, puzzles)
        self._show(puzzles)

    def _leave(self, *, waiting: bool) -> None:
        self.waiting = waiting
        if self.puzzles.items:
            self._earlier.append(_Step(self.puzzles, edited=False))

    def _types_on(self, puzzles: PuzzleSet) -> bool:
        """Whether this edit and the one before it change nothing but the title."""
        if not (self._earlier and self._earlier[-1].edited):
            return False
        return all(
            earlier._replace(title=puzzles.title, serial=puzzles.serial) == puzzles
            for earlier in (self._earlier[-1].puzzles, self.puzzles)
        )

    def _show(self, puzzles: PuzzleSet) -> None:
        self.puzzles = puzzles
        save_answers(self._context.saves, puzzles, self._solved)
        if not self.waiting:
            self._context.show_address(maker_address(puzzles))
        self.changed.emit()
