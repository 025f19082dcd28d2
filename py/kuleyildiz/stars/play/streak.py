"""The days whose board was solved: on time, which makes the streak, or late."""

from datetime import date
from typing import NamedTuple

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


STREAK = Format("streak", _read, _write, lambda here, new: Streak(here.days | new.days))
LATE_DAYS = STREAK._replace(name="late-days")


def load_streak(saves: Saves) -> Streak:
    return saves.load(STREAK) or Streak()


def load_late_days(saves: Saves) -> Streak:
    return saves.load(LATE_DAYS) or Streak()


def record_day(saves: Saves, day: date, *, late: bool = False) -> None:
    saves.merge(LATE_DAYS if late else STREAK, "", Streak(frozenset({day.toordinal()})))
