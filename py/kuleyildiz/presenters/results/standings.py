"""A set's table as the teacher reads it."""

from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.sets.links import wall_address
from kuleyildiz.sets.outcome import ItemResult
from kuleyildiz.sets.results.ranking import Ranked, hardest, ranking
from kuleyildiz.sets.results.table import Table
from kuleyildiz.text.catalog import Words


class Hardest(NamedTuple):
    """The puzzle that stopped most of the class."""

    heading: str
    detail: str
    number: int = 0
    walkthrough: Address | None = None
    advice: str = ""
    """How to get the walkthrough, where the device lacks the puzzle."""


class Standings(NamedTuple):
    """What the screen, the spreadsheet and the paper are all made from."""

    title: str
    length: int
    pupils: tuple[Ranked, ...]
    """The best first."""

    @property
    def solvers(self) -> list[int]:
        """How many have solved each puzzle."""
        columns = zip(*(pupil.report.outcomes for pupil in self.pupils), strict=True)
        return [sum(outcome.solved for outcome in column) for column in columns]


def title_of(words: Words, table: Table) -> str:
    return table.puzzles.title or words("sets.untitled")


def standings_of(words: Words, table: Table) -> Standings:
    reports = sorted((row.report for row in table.rows()), key=lambda report: report.name)
    return Standings(title_of(words, table), table.length, tuple(ranking(reports)))


def hardest_of(words: Words, table: Table, standings: Standings) -> Hardest:
    if not (found := hardest(pupil.report for pupil in standings.pupils)):
        return Hardest(words("results.nobody_stopped"), "")
    number, count = found
    was_tried = any(pupil.report.outcomes[number - 1].begun for pupil in standings.pupils)
    heading = words("results.hardest" if was_tried else "results.not_tried", number=number)
    detail = words("results.stopped", count=count, total=len(standings.pupils))
    if part := table.part_with(number):
        address = wall_address(part, number).with_query(walkthrough="1")
        return Hardest(heading, detail, number, address)
    return Hardest(heading, detail, number, advice=words("results.puzzles_unknown"))


def describe_state(words: Words, outcome: ItemResult) -> str:
    if not outcome.begun:
        return words("sets.not_begun")
    if outcome.solved:
        return words("sets.solved")
    return words("sets.with_solver" if outcome.won else "sets.unfinished")


def describe_help(words: Words, outcome: ItemResult) -> str:
    """Empty for a puzzle that was not begun."""
    return words(outcome.help.value) if outcome.begun else ""


def describe_outcome(words: Words, outcome: ItemResult) -> str:
    facts = (
        describe_state(words, outcome),
        words.duration(1000 * outcome.seconds) if outcome.begun else "",
        words("common.moves_made", count=outcome.moves) if outcome.moves else "",
        describe_help(words, outcome),
    )
    return " · ".join(dict.fromkeys(filter(None, facts)))
