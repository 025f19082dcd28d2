"""The puzzles of a day: their kinds, their numbers and their addresses."""

from datetime import date
from enum import Enum
from typing import NamedTuple

from kuleyildiz.core.address import Address

FIRST_DAY = date(2026, 1, 1)
"""Each kind's number 1. Players pass the numbers on, so it never changes."""
TODAY = "today"


class DailyKind(Enum):
    """The gentlest first."""

    FIGURE = "figure"
    TOWER = "tower"
    BOARD = "board"
    TWO = "two"

    def address(self, day: str = TODAY) -> Address:
        """With no day, it turns over at midnight."""
        address = Address("hanoi" if self is DailyKind.TOWER else "yildizlar", {"daily": day})
        is_plain = self in (DailyKind.TOWER, DailyKind.BOARD)
        return address if is_plain else address.with_query(kind=self.value)


class Daily(NamedTuple):
    """One day's puzzle of one kind."""

    kind: DailyKind
    day: date

    @property
    def number(self) -> int | None:
        """The days before the first have puzzles too, but no numbers."""
        return (self.day - FIRST_DAY).days + 1 if self.day >= FIRST_DAY else None

    @property
    def address(self) -> Address:
        return self.kind.address(self.day.isoformat())


def asks_for_today(address: Address) -> bool:
    return address.among("daily", (TODAY,)) is not None


def daily_at(address: Address, plain: DailyKind, today: date) -> Daily | None:
    """`plain` is the kind that the screen's address means when it names none."""
    day = address.value(
        "daily",
        lambda text: today if text == TODAY else date.fromisoformat(text),
        like=(TODAY, "2026-01-01", "2026-10-10"),  # Between them they complete any day's beginning.
    )
    if day is None:
        return None
    kind = address.value("kind", DailyKind) or plain
    if kind.address().screen != plain.address().screen:
        raise address.refuse("kind")
    return Daily(kind, day)
