"""What can be known of a saved game without replaying it."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from kuleyildiz.saves.fields import Fields

S = TypeVar("S")


class Summary(NamedTuple, Generic[S]):
    """Enough to list, find and tidy games. `S` says what is played, in the puzzle's own terms."""

    name: str
    family: str
    setup: S
    moves: int
    begun: bool
    won: bool
    given_up: bool
    hinted: bool
    elapsed_ms: int
    back: str
    played_at: int

    @property
    def unfinished(self) -> bool:
        return self.begun and not self.won


def read_summary(fields: Fields, read_setup: Callable[[Fields], S]) -> Summary[S]:
    moves = fields.get("moves", str)
    return Summary(
        name=fields.item,
        family=fields.get("family", str),
        setup=read_setup(fields),
        moves=moves.count(" ") + 1 if moves else 0,
        begun=bool(moves or fields.get("undone", str)),
        won=fields.get("won", bool),
        given_up=fields.get("given_up", bool),
        hinted=fields.get("hinted", bool),
        elapsed_ms=fields.number("elapsed_ms"),
        back=fields.get("back", str),
        played_at=fields.number("played_at"),
    )


class Quota(NamedTuple):
    """How many games of one sort are kept. Past that, the one that was left longest goes."""

    name: str
    capacity: int


UNFINISHED = Quota("unfinished", 100)
GIVEN_UP = Quota("given up", 3)
JUST_LEFT = Quota("won or untouched", 3)
"""Another tab may still show one of these, and has to learn how it ended."""


def usual_quota(game: Summary[S]) -> Quota:
    if not game.unfinished:
        return JUST_LEFT
    return GIVEN_UP if game.given_up else UNFINISHED
