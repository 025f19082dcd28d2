"""The daily boards, a month at a time."""

from datetime import date, timedelta
from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.presenters.context import Context
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.links import DAILY_TODAY, daily_address
from kuleyildiz.stars.play.streak import load_late_days, load_streak
from kuleyildiz.text.stars import describe_day


class Day(NamedTuple):
    """One square. Its state is `on_time`, `late`, `begun`, `open` or `to_come`."""

    number: int
    state: str
    label: str
    address: Address | None
    is_today: bool


class Calendar:
    """It starts at this month, and turns back without limit."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._first = context.time.today().replace(day=1)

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

    def days(self) -> list[Day]:
        context, today = self._context, self._context.time.today()
        on_time, late = load_streak(context.saves), load_late_days(context.saves)
        games = SavedGames(context.saves, STARS_GAMES, context.time).summaries()
        solved = {game.setup.day for game in games if game.won}
        begun = {game.setup.day for game in games if game.unfinished}

        def square(day: date) -> Day:
            states = {
                "to_come": day > today,
                "on_time": on_time.has(day),
                "late": late.has(day) or (day in solved and day < today),
                "begun": day in begun,
            }
            state = next((name for name, holds in states.items() if holds), "open")
            words = context.words
            named = describe_day(words, day, self._context.time.today())
            label = f"{named}: {words(f'calendar.day.{state}')}"
            address = DAILY_TODAY if day == today else daily_address(day) if day < today else None
            return Day(day.day, state, label, address, day == today)

        month = (self._first + timedelta(offset) for offset in range(31))
        return [square(day) for day in month if day.month == self._first.month]
