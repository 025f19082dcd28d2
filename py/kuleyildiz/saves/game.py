"""One attempt at a puzzle: the position, which can be undone, and the rest, which cannot."""

import os
from abc import ABC, abstractmethod
from binascii import crc32
from collections.abc import Callable
from datetime import date
from typing import Any, Generic, Self, TypeVar

from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.core.history import History
from kuleyildiz.saves.fields import Data, Fields, parsed, require
from kuleyildiz.saves.lineage import Lineage

P = TypeVar("P")
M = TypeVar("M")


def new_name() -> str:
    return os.urandom(5).hex()


def read_daily(fields: Fields) -> Daily | None:
    """Up to version 2 the daily board was the only kind, and no game named it."""
    if "day" not in fields:
        return None
    kind = fields.parse("kind", DailyKind) if "kind" in fields else DailyKind.BOARD
    return Daily(kind, fields.parse("day", date.fromisoformat))


class Game(ABC, Generic[P, M]):
    """What is saved of a game of any puzzle, whose positions are `P` and whose moves are `M`."""

    def __init__(self, start: P, apply: Callable[[P, M], P]) -> None:
        self.history = History(start, apply)
        self.name = self.family = new_name()
        """Copies that were played on apart get names of their own, and keep the family."""
        self.lineage = Lineage()
        self.played_at = 0
        """Since 1970. It orders the list of games, and decides nothing else."""
        self.elapsed_ms = 0
        self.hinted = False
        self.set_record = False
        self.given_up = False
        """The player left it for a new game, so only the list leads back to it."""
        self.started_over = False
        """That new game was of the same kind."""
        self.back = ""
        """The name of the game that undo returns to, until the first move is made here."""
        self.daily: Daily | None = None
        self.open_on_its_day = False
        """Only of a daily."""
        self.friends_seconds = 0
        """The time to play against, if a link brought one."""

    @property
    def position(self) -> P:
        return self.history.position

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    def solved_by_player(self) -> bool:
        return self.won

    @abstractmethod
    def is_like(self, other: Self) -> bool:
        """Whether New Game leads from one to the other, and not another choice of puzzle."""

    @property
    def begun(self) -> bool:
        return bool(self.history.moves or self.history.undone)

    def note_move_time(self) -> None:
        """A move has just been made, at `elapsed_ms`. A puzzle that times its moves does so now."""

    def share_attempt(self, copy: Self) -> None:
        """Time spent and help taken count, whichever tab or device they were spent in."""
        self.elapsed_ms = max(self.elapsed_ms, copy.elapsed_ms)
        self.hinted |= copy.hinted
        self.open_on_its_day |= copy.open_on_its_day
        self.friends_seconds = max(self.friends_seconds, copy.friends_seconds)

    def attempt_data(self, write_move: Callable[[M], str]) -> Data:
        return {
            "moves": " ".join(map(write_move, self.history.moves)),
            "undone": " ".join(map(write_move, reversed(self.history.undone))),
            "won": self.won,
            "elapsed_ms": self.elapsed_ms,
            "hinted": self.hinted,
            "set_record": self.set_record,
            "given_up": self.given_up,
            "started_over": self.started_over,
            "back": self.back,
            "played_at": self.played_at,
            "family": self.family,
            "lineage": str(self.lineage),
            **self._daily_data(),
            **({"friends_seconds": self.friends_seconds} if self.friends_seconds else {}),
        }

    def _daily_data(self) -> Data:
        if self.daily is None:
            return {}
        kind, day = self.daily
        return {"day": str(day), "kind": kind.value, "open_on_its_day": self.open_on_its_day}

    def restore_attempt(self, fields: Fields, read_move: Callable[[str], M]) -> None:
        """Replay the saved moves, as far as they are legal."""
        require(fields.item.isascii() and fields.item.isalnum())
        self.name = self.family = fields.item
        self.daily = read_daily(fields)
        with fields.salvage():
            self.open_on_its_day = self.daily is not None and fields.get("open_on_its_day", bool)
        # An attempt whose clock or help flag is lost goes on, but can no longer set a record.
        self.hinted = True
        with fields.salvage():
            self.elapsed_ms = fields.number("elapsed_ms")
            self.hinted = fields.get("hinted", bool)
        with fields.salvage():
            self.played_at = fields.number("played_at")
            self.set_record = fields.get("set_record", bool)
            self.given_up = fields.get("given_up", bool)
            self.started_over = fields.get("started_over", bool)
            self.back = fields.get("back", str)
        if "friends_seconds" in fields:
            with fields.salvage():
                self.friends_seconds = fields.number("friends_seconds")
        # A copy whose lineage is lost must not pass for the ancestor of every other.
        self.lineage.advance()
        with fields.salvage():
            self.family = fields.get("family", str)
            self.lineage = fields.parse("lineage", Lineage)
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


G = TypeVar("G", bound=Game[Any, Any])


def attempt_to_version_2(fields: Fields) -> Data:
    """Version 1 had no lineage. Its moves stand in for one, so that equal copies stay equal."""
    old = fields.data
    checksum = crc32(ascii((old.get("moves"), old.get("undone"))).encode())
    return {
        "played_at": old.get("touched"),
        "given_up": old.get("abandoned"),
        "family": fields.item,
        "lineage": f"{checksum:08x}:1",
    }


def attempt_to_version_3(fields: Fields) -> Data:
    """Version 2 did not say how a game was given up, so every such game counts as work."""
    return {"started_over": False}
