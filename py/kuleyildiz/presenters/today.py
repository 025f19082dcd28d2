"""The puzzles of today, or of any day, and how far the player has got with each."""

from datetime import date, timedelta
from enum import Enum
from typing import Any, NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.hanoi.daily import daily_sort
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.presenters.context import Context
from kuleyildiz.saves.dailies import can_still_count
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.saves.streak import load_late_days, load_on_time_days, load_streak
from kuleyildiz.stars.generate.daily import daily_figure, daily_parameters
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.text.daily import daily_title
from kuleyildiz.text.figures import figure_name
from kuleyildiz.text.stars import describe_board


class DailyState(Enum):
    """How far the player has got."""

    NEW = "new"
    BEGUN = "begun"
    ON_TIME = "on_time"
    LATE = "late"


class ListedDaily(NamedTuple):
    """One puzzle of a day. Listing it makes no board."""

    daily: Daily
    title: str
    """With its number: `Günün kulesi #12`."""
    name: str
    """One or two words for its kind: `Kule`."""
    detail: str
    """As short: `7×7 · Kolay`."""
    state: DailyState
    address: Address

    @property
    def solved(self) -> bool:
        return self.state in (DailyState.ON_TIME, DailyState.LATE)


class Today(NamedTuple):
    """All that there is to solve for the streak."""

    puzzles: list[ListedDaily]
    yesterdays: ListedDaily | None
    """A half-done one that can still save the streak."""
    heading: str
    """It names the streak, and asks for `yesterdays` if there is one."""


class Dailies:
    """One reading of the saves."""

    def __init__(self, context: Context) -> None:
        saves, time = context.saves, context.time
        self._words, self._today = context.words, time.today()
        self.streak = load_streak(saves)
        self._on_time = {kind: load_on_time_days(saves, kind) for kind in DailyKind}
        self._late = {kind: load_late_days(saves, kind) for kind in DailyKind}
        both_games: tuple[SavedGames[Any, Any], ...] = (
            SavedGames(saves, STARS_GAMES, time),
            SavedGames(saves, HANOI_GAMES, time),
        )
        self._games = [(saved, game) for saved in both_games for game in saved.summaries()]
        self._begun = {game.daily for _, game in self._games if game.unfinished}
        self._won = {game.daily for _, game in self._games if game.won}

    def state(self, daily: Daily) -> DailyState:
        kind, day = daily
        if self._on_time[kind].has(day):
            return DailyState.ON_TIME
        # In the saves of earlier releases, a won game may be the only trace of a daily board.
        solved = self._late[kind].has(day) or (kind is DailyKind.BOARD and daily in self._won)
        if solved and day < self._today:
            return DailyState.LATE
        return DailyState.BEGUN if daily in self._begun else DailyState.NEW

    def of_day(self, day: date) -> list[ListedDaily]:
        return [self._listed(Daily(kind, day)) for kind in DailyKind]

    def today(self) -> Today:
        words, yesterdays = self._words, self._yesterdays()
        if yesterdays:
            days = self.streak.current(yesterdays.daily.day)
            heading = words("daily.keep_streak" if days else "daily.finish_yesterday", count=days)
        else:
            days = self.streak.current(self._today)
            heading = words("daily.today_and_streak" if days else "daily.today", count=days)
        return Today(self.of_day(self._today), yesterdays, heading)

    def _yesterdays(self) -> ListedDaily | None:
        """Of several, the one that was played last."""
        yesterday = self._today - timedelta(1)
        if self.streak.has(yesterday):
            return None
        for saved, summary in sorted(self._games, key=lambda pair: -pair[1].played_at):
            if summary.unfinished and summary.daily and summary.daily.day == yesterday:
                game = saved.load(summary.name)
                if game and can_still_count(game, self._today):
                    return self._listed(summary.daily)
        return None

    def _listed(self, daily: Daily) -> ListedDaily:
        words, kind = self._words, daily.kind
        address = kind.address() if daily.day == self._today else daily.address
        title, name = daily_title(words, daily), words(f"daily.name.{kind.value}")
        return ListedDaily(daily, title, name, self._detail(daily), self.state(daily), address)

    def _detail(self, daily: Daily) -> str:
        if daily.kind is DailyKind.TOWER:
            _, disks = daily_sort(daily.day)
            return self._words("hanoi.disks", count=disks)
        if daily.kind is DailyKind.FIGURE:
            return figure_name(self._words, daily_figure(daily.day))
        size, level, _ = daily_parameters(daily)
        return describe_board(self._words, size, level, stars_per_unit=1)
