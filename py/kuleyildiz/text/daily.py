"""Days and their puzzles in words."""

from datetime import date

from kuleyildiz.core.daily import Daily
from kuleyildiz.text.catalog import Words


def describe_day(words: Words, day: date, today: date) -> str:
    """With its year, unless that is this year."""
    month = words("format.months").split()[day.month - 1]
    key = "format.day" if day.year == today.year else "format.day_of_year"
    return words(key, day=day.day, month=month, year=day.year)


def dated(words: Words, puzzle: str, daily: Daily | None, today: date) -> str:
    """A puzzle's description, after its day if it has one."""
    return f"{describe_day(words, daily.day, today)} · {puzzle}" if daily else puzzle


def daily_title(words: Words, daily: Daily) -> str:
    """`Günün kulesi #12`."""
    title = words(f"daily.title.{daily.kind.value}")
    return f"{title} #{daily.number}" if daily.number else title
