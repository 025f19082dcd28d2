"""The list of a device's tables."""

from typing import NamedTuple

from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Link
from kuleyildiz.presenters.results.standings import title_of
from kuleyildiz.sets.links import table_address
from kuleyildiz.sets.results.table import all_tables


class ListedTable(NamedTuple):
    """One line in the list of all tables."""

    link: Link
    detail: str


def listed_tables(context: Context) -> list[ListedTable]:
    words, listed = context.words, []
    for table in all_tables(context.saves):
        facts = (
            words("results.pupils", count=table.count),
            words("sets.puzzles", count=table.length),
        )
        link = Link(title_of(words, table), table_address(table.puzzles))
        listed.append(ListedTable(link, " · ".join(facts)))
    return sorted(listed, key=lambda table: table.link.label)
