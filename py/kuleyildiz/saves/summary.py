"""What can be known of a saved game without replaying it."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from kuleyildiz.core.daily import Daily
from kuleyildiz.saves.fields import Fields
from kuleyildiz.saves.game import read_daily

S = TypeVar("S")


class Summary(NamedTuple, Generic[S]):
    """Enough to list, find and tidy games. `S` says what is played, in the puzzle's own terms."""

    name: str
    family: str
    setup: S
    daily: Daily | None
    moves: int
    work: int
    """The moves, with those that were undone."""
    won: bool
    given_up: bool
    started_over: bool
    hinted: bool
    elapsed_ms: int
    back: str
    played_at: int
    lineage: str

    @property
    def begun(self) -> bool:
        return self.work > 0

    @property
    def unfinished(self) -> bool:
        return self.begun and not self.won


def _count_words(text: str) -> int:
    return text.count(" ") + 1 if text else 0


def read_summary(fields: Fields, read_setup: Callable[[Fields], S]) -> Summary[S]:
    moves, undone = (_count_words(fields.get(name, str)) for name in ("moves", "undone"))
    return Summary(
        name=fields.item,
        family=fields.get("family", str),
        setup=read_setup(fields),
        daily=read_daily(fields),
        moves=moves,
        work=moves + undone,
        won=fields.get("won", bool),
        given_up=fields.get("given_up", bool),
        started_over=fields.get("started_over", bool),
        hinted=fields.get("hinted", bool),
        elapsed_ms=fields.number("elapsed_ms"),
        back=fields.get("back", str),
        played_at=fields.number("played_at"),
        lineage=fields.get("lineage", str),
    )
