"""Who did best in a set, and which of its puzzles stopped most of the class."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kuleyildiz.sets.results.report import Report


class Totals(NamedTuple):
    """Only solved puzzles count, so that trying one more never costs a place."""

    solved: int
    helped: int
    seconds: int

    @property
    def order(self) -> tuple[int, int, int]:
        return -self.solved, self.helped, self.seconds


class Ranked(NamedTuple):
    """Equal scores share a place, and the next one is left out: 1, 1, 3."""

    place: int
    report: Report
    score: Totals


def score_of(report: Report) -> Totals:
    solved = [outcome for outcome in report.outcomes if outcome.solved]
    return Totals(len(solved), sum(o.helped for o in solved), sum(o.seconds for o in solved))


def ranking(reports: Iterable[Report]) -> list[Ranked]:
    """Pupils who share a place keep the order in which they are given."""
    scored = sorted(((report, score_of(report)) for report in reports), key=lambda r: r[1].order)
    places: dict[Totals, int] = {}
    return [
        Ranked(places.setdefault(score, place), report, score)
        for place, (report, score) in enumerate(scored, 1)
    ]


def stopped_by(report: Report) -> list[int]:
    """The unsolved puzzles that the pupil came to: tried, passed over, or next in line."""
    numbered = list(enumerate(report.outcomes, 1))
    unsolved = [number for number, outcome in numbered if not outcome.solved]
    last_begun = max((number for number, outcome in numbered if outcome.begun), default=0)
    return [number for number in unsolved if number <= last_begun] or unsolved[:1]


def hardest(reports: Iterable[Report]) -> tuple[int, int] | None:
    """The first of the puzzles that stopped most pupils, and how many that was."""
    stops = Counter(number for report in reports for number in stopped_by(report))
    return min(stops.items(), key=lambda stop: (-stop[1], stop[0]), default=None)
