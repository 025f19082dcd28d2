"""How tables are stored.

Each card is an entry of its own: localStorage has no lock, and a camera opens a tab for each.
"""

import re
from typing import NamedTuple

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.saves.erasing import ERASED
from kuleyildiz.saves.fields import Data, Fields, Unreadable, parsed, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.players import tidy_nickname
from kuleyildiz.sets.links import BadLink, read_set, write_set
from kuleyildiz.sets.outcome import Help, ItemResult
from kuleyildiz.sets.packing import identity
from kuleyildiz.sets.puzzle_set import MOST_ITEMS, PuzzleSet
from kuleyildiz.sets.results.report import Report, later


class Row(NamedTuple):
    """One pupil in a table."""

    report: Report
    played_here: bool = False
    """Sıradaki öğrenci has kept it. A card that came by a link is never passed on."""


def _read_outcome(word: str) -> ItemResult:
    if word == "-":
        return ItemResult()
    won, help, seconds, moves = word.split(",")
    if won not in ("won", "begun") or help.upper() not in Help.__members__:
        raise ValueError(word)
    return ItemResult(True, won == "won", Help[help.upper()], abs(int(seconds)), abs(int(moves)))


def _write_outcome(outcome: ItemResult) -> str:
    """`won,hint,95,7`, or `-` if it was not begun."""
    state, help = "won" if outcome.won else "begun", outcome.help.name.lower()
    return f"{state},{help},{outcome.seconds},{outcome.moves}" if outcome.begun else "-"


def _read_row(fields: Fields) -> Row:
    require(re.fullmatch("[0-9a-f]{8}-[0-9a-f]{8}", fields.item))
    outcomes = tuple(parsed(_read_outcome, word) for word in fields.get("outcomes", str).split())
    name = tidy_nickname(fields.get("name", str))
    require(name and 0 < len(outcomes) <= MOST_ITEMS)
    report = Report(int(fields.item[9:], 16), name, fields.number("revision"), outcomes)
    return Row(report, fields.get("played_here", bool))


def _write_row(row: Row) -> Data:
    return {
        "name": row.report.name,
        "revision": row.report.revision,
        "outcomes": " ".join(map(_write_outcome, row.report.outcomes)),
        "played_here": row.played_here,
    }


def _merge(here: Row, arriving: Row) -> Row:
    return Row(later(here.report, arriving.report), here.played_here or arriving.played_here)


def _read_part(fields: Fields) -> PuzzleSet:
    try:
        puzzles = read_set(fields.get("code", str))
    except RefusalError as refusal:
        newer = refusal.cause is BadLink.NEWER
        raise RefusalError(Unreadable.NEWER if newer else Unreadable.DAMAGED) from refusal
    require(fields.item == part_item(puzzles))
    return puzzles


def _write_part(part: PuzzleSet) -> Data:
    return {"code": write_set(part)}


def part_item(puzzles: PuzzleSet) -> str:
    return f"{table_name(puzzles)}-{puzzles.first_number}-{len(puzzles.items)}"


ROW = Format("result", _read_row, _write_row, _merge, of_device=True)
"""Its item is the table's name and the pupil's id."""
SET_PART = Format("result-set", _read_part, _write_part, lambda here, _: here, of_device=True)
"""What a table has been told of its set: the whole, a page, or only the title."""
ERASED_RESULTS = ERASED._replace(name="erased-results", of_device=True)


def table_name(puzzles: PuzzleSet) -> str:
    return f"{identity(puzzles):08x}"
