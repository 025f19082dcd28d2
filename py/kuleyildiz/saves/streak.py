"""The days whose puzzles were solved: on time, which makes the streak, or on another day."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.saves.fields import Data, Fields, parsed, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves

MAX_DAYS = 100 * 366


class Streak(NamedTuple):
    """Solved days, and the runs that they form."""

    days: frozenset[int] = frozenset()
    """As ordinals."""

    def has(self, day: date) -> bool:
        return day.toordinal() in self.days

    def current(self, today: date) -> int:
        """A streak lives on until today has passed unsolved."""
        last = day = today.toordinal() - (not self.has(today))
        while day in self.days:
            day -= 1
        return last - day

    def longest(self) -> int:
        return max(self.runs().values(), default=0)

    def runs(self) -> dict[int, int]:
        """The length of each unbroken run, by its first day."""
        runs: dict[int, int] = {}
        for day in sorted(self.days):
            if day - 1 not in self.days:
                first = day
            runs[first] = day - first + 1
        return runs


def _read_run(word: str) -> range:
    """`2026-12-20+2` is two days, from the 20th."""
    first, length = word.split("+")
    start = date.fromisoformat(first).toordinal()
    return range(start, start + int(length))


def _read(fields: Fields) -> Streak:
    require(not fields.item)
    days: set[int] = set()
    allowance = MAX_DAYS
    for word in fields.get("runs", str).split():
        with fields.salvage():
            run = parsed(_read_run, word)
            require(0 < run.stop - run.start <= allowance and run[-1] <= date.max.toordinal())
            allowance -= len(run)
            days.update(run)
    return Streak(frozenset(days))


def _write(streak: Streak) -> Data:
    runs = (f"{date.fromordinal(first)}+{length}" for first, length in streak.runs().items())
    return {"runs": " ".join(runs)}


def _formats(name: str) -> dict[DailyKind, Format[Streak]]:
    """A name for each kind, since a tab of an earlier release rewrites the daily board's entry."""
    board = Format(name, _read, _write, lambda here, new: Streak(here.days | new.days))
    return {
        kind: board if kind is DailyKind.BOARD else board._replace(name=f"{name}-{kind.value}")
        for kind in DailyKind
    }


ON_TIME_DAYS = _formats("streak")
LATE_DAYS = _formats("late-days")
"""Also of a puzzle that was solved ahead of its day."""
DAY_FORMATS = (*ON_TIME_DAYS.values(), *LATE_DAYS.values())


def load_on_time_days(saves: Saves, kind: DailyKind) -> Streak:
    return saves.load(ON_TIME_DAYS[kind]) or Streak()


def load_late_days(saves: Saves, kind: DailyKind) -> Streak:
    return saves.load(LATE_DAYS[kind]) or Streak()


def load_streak(saves: Saves) -> Streak:
    """Any one of a day's puzzles keeps it."""
    return Streak(frozenset().union(*(load_on_time_days(saves, kind).days for kind in DailyKind)))


def was_on_time(saves: Saves, daily: Daily) -> bool:
    return load_on_time_days(saves, daily.kind).has(daily.day)


def solved_count(saves: Saves, kinds: Iterable[DailyKind] = DailyKind) -> int:
    return sum(len(load_on_time_days(saves, k).days | load_late_days(saves, k).days) for k in kinds)


def record_day(saves: Saves, daily: Daily, *, late: bool = False) -> None:
    format = (LATE_DAYS if late else ON_TIME_DAYS)[daily.kind]
    saves.merge(format, "", Streak(frozenset({daily.day.toordinal()})))
