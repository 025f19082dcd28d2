"""The dailies, a month at a time, and the puzzles of the day that is chosen in it."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.today import Dailies, DailyState, ListedDaily
from kuleyildiz.text.daily import describe_day


class Square(NamedTuple):
    """One day of the month."""

    day: date
    played: Mapping[DailyKind, DailyState]
    """Those of its puzzles that are not new."""
    in_streak: bool
    label: str
    has_come: bool
    is_today: bool


class Calendar:
    """It starts at today, and turns back without limit."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._first = context.time.today().replace(day=1)
        self._chosen: date | None = None
        self.refresh()

    def refresh(self) -> None:
        self._dailies = Dailies(self._context)

    @property
    def chosen(self) -> date:
        """Today, through midnight too, until the player chooses a day."""
        return self._chosen or self._context.time.today()

    @property
    def chosen_title(self) -> str:
        words, today = self._context.words, self._context.time.today()
        day = describe_day(words, self.chosen, today)
        if self.chosen == today:
            day = words("daily.today")
        number = Daily(DailyKind.BOARD, self.chosen).number
        return f"{day} · #{number}" if number else day

    def puzzles(self) -> list[ListedDaily]:
        return self._dailies.of_day(self.chosen)

    def choose(self, number: int) -> None:
        """A day of the month that is on show."""
        self._chosen = self._first.replace(day=number)

    @property
    def title(self) -> str:
        month = self._context.words("format.months").split()[self._first.month - 1]
        return f"{month} {self._first.year}"

    @property
    def has_next(self) -> bool:
        return self._first < self._context.time.today().replace(day=1)

    @property
    def blanks(self) -> int:
        """The squares before the first of the month, in a week that starts on Monday."""
        return self._first.weekday()

    def previous(self) -> None:
        self._first = (self._first - timedelta(1)).replace(day=1)

    def next(self) -> None:
        if self.has_next:
            self._first = (self._first + timedelta(31)).replace(day=1)

    def squares(self) -> list[Square]:
        today = self._context.time.today()
        month = (self._first + timedelta(offset) for offset in range(31))
        return [self._square(day, today) for day in month if day.month == self._first.month]

    def _square(self, day: date, today: date) -> Square:
        words, dailies = self._context.words, self._dailies
        states = {kind: dailies.state(Daily(kind, day)) for kind in DailyKind}
        played = {kind: state for kind, state in states.items() if state is not DailyState.NEW}
        told = (
            f"{words(f'daily.name.{kind.value}')}: {words(f'daily.state.{state.value}')}"
            for kind, state in played.items()
        )
        label = ". ".join([describe_day(words, day, today), *told])
        return Square(day, played, dailies.streak.has(day), label, day <= today, day == today)
