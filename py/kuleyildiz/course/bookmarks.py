"""How far the player has come inside a stage, or in the drills of one technique."""

import re
from typing import NamedTuple

from kuleyildiz.saves.fields import Data, Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves

CARRY = ">"
"""In a move of Hanoi, between the two rods. A mark is `*` or `.` and the number of its cell."""
BOX = ":"
"""Between the stars of a box, or 0 for one that is removed, and its cells."""
MOVE = "[*.][0-9]{1,3}|[0-2]>[0-2]|[0-2]:[0-9]{1,3}(,[0-9]{1,3})*"


class Bookmark(NamedTuple):
    """The task in hand, and what has been done in it."""

    round: int = 0
    """How often the tasks were finished or begun again, which wins over every older copy."""
    task: int = 0
    moves: tuple[str, ...] = ()
    helped: bool = False
    """A hint or the hand has shown an answer."""
    missed: bool = False


def _read(fields: Fields) -> Bookmark:
    moves = tuple(fields.get("moves", str).split())
    require(re.fullmatch("[a-z0-9_-]{1,60}", fields.item))
    require(all(re.fullmatch(MOVE, move) for move in moves))
    flags = fields.get("helped", bool), fields.get("missed", bool)
    return Bookmark(fields.number("round"), fields.number("task"), moves, *flags)


def _write(bookmark: Bookmark) -> Data:
    return bookmark._asdict() | {"moves": " ".join(bookmark.moves)}


def _merge(here: Bookmark, arriving: Bookmark) -> Bookmark:
    """A later task wins, as that copy has finished the other's. In one task, marks add up."""
    behind, ahead = sorted((here, arriving), key=lambda b: (b.round, b.task, len(b.moves), b.moves))
    if (behind.round, behind.task) != (ahead.round, ahead.task):
        return ahead
    # Disks cannot stand in two positions at once, so of two ways the longer stays.
    marks = (move for move in behind.moves if CARRY not in move and move not in ahead.moves)
    return ahead._replace(
        moves=(*ahead.moves, *marks),
        helped=here.helped or arriving.helped,
        missed=here.missed or arriving.missed,
    )


BOOKMARK = Format("lesson", _read, _write, _merge)


class KeptBookmark:
    """One tab's copy of a bookmark. Nothing is written until it changes."""

    def __init__(self, saves: Saves, name: str, tasks: int) -> None:
        self._saves = saves
        self._name = name
        self._tasks = tasks
        self.now = self._stored()

    @property
    def is_outdated(self) -> bool:
        """Another tab, a backup or a reset has changed the stored one."""
        return self.now != self._stored()

    def change(self, bookmark: Bookmark) -> None:
        if bookmark != self.now:
            self.now = bookmark
            self._saves.merge(BOOKMARK, self._name, bookmark)

    def finish_task(self) -> None:
        self.change(Bookmark(self.now.round, self.now.task + 1))

    def begin_again(self) -> None:
        self.change(Bookmark(self.now.round + 1))

    def _stored(self) -> Bookmark:
        stored = self._saves.load(BOOKMARK, self._name) or Bookmark()
        return stored if stored.task < self._tasks else Bookmark(stored.round + 1)
