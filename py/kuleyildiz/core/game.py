"""One attempt at a puzzle: the position, which can be undone, and the rest, which cannot."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar

from kuleyildiz.core.fields import Fields, parsed, require
from kuleyildiz.core.history import History

P = TypeVar("P")
M = TypeVar("M")


class Rack(NamedTuple):
    """A part of the shelf. When it is full, the game left longest makes room."""

    name: str
    capacity: int


class Game(ABC, Generic[P, M]):
    def __init__(self, start: P, apply: Callable[[P, M], P]) -> None:
        self.history = History(start, apply)
        self.name = os.urandom(5).hex()
        self.touched = 0
        """When it last changed. This orders the shelf, and two tabs' copies of one game."""
        self.elapsed_ms = 0
        self.hinted = False
        self.set_record = False
        self.abandoned = False
        self.back = ""
        """The name of the game that undo returns to, until the first move is made here."""

    @property
    def position(self) -> P:
        return self.history.position

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    def begun(self) -> bool:
        return bool(self.history.moves or self.history.undone)

    @property
    def waiting(self) -> bool:
        """Left unfinished, and not given up."""
        return self.begun and not self.won and not self.abandoned

    @property
    def rack(self) -> Rack | None:
        """Where it waits while another game is played, if it is worth coming back to."""
        return Rack("unfinished", 12) if self.waiting else None

    def share_attempt(self, copy: Self) -> None:
        """Time spent and help taken count, whichever tab or device they were spent in."""
        self.elapsed_ms = max(self.elapsed_ms, copy.elapsed_ms)
        self.hinted |= copy.hinted

    def attempt_data(self, spell: Callable[[M], str]) -> dict[str, object]:
        return {
            "moves": " ".join(map(spell, self.history.moves)),
            "undone": " ".join(map(spell, reversed(self.history.undone))),
            "elapsed_ms": self.elapsed_ms,
            "hinted": self.hinted,
            "set_record": self.set_record,
            "abandoned": self.abandoned,
            "back": self.back,
            "touched": self.touched,
        }

    def restore_attempt(self, fields: Fields, read_move: Callable[[str], M]) -> None:
        """Replay the saved moves, as far as they are legal."""
        require(fields.item.isascii() and fields.item.isalnum())
        self.name = fields.item
        # An attempt whose clock or help flag is lost goes on, but can no longer set a record.
        self.hinted = True
        with fields.salvage():
            self.elapsed_ms = fields.number("elapsed_ms")
            self.hinted = fields.get("hinted", bool)
        with fields.salvage():
            self.touched = fields.number("touched")
            self.set_record = fields.get("set_record", bool)
            self.abandoned = fields.get("abandoned", bool)
            self.back = fields.get("back", str)
        with fields.salvage():
            self._replay(fields.get("moves", str), read_move)
            played = len(self.history.moves)
            try:
                self._replay(fields.get("undone", str), read_move)
            finally:
                while len(self.history.moves) > played:
                    self.history.undo()

    def _replay(self, moves: str, read_move: Callable[[str], M]) -> None:
        for word in moves.split():
            require(not self.won)
            self.history.play(parsed(read_move, word))


AnyGame: TypeAlias = Game[Any, Any]
