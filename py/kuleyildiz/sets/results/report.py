"""What a pupil's card reports to the teacher, and its bits. docs/results.md has the layout."""

from typing import NamedTuple

from kuleyildiz.saves.players import tidy_nickname
from kuleyildiz.sets.bits import BitReader, write_bits, write_open
from kuleyildiz.sets.naming import ID_BITS
from kuleyildiz.sets.outcome import Help, ItemResult, outcomes_of
from kuleyildiz.sets.progress import SetProgress

LARGEST_NUMBER = 2**24 - 1
"""Of seconds, which makes it half a year, and of moves and revisions."""
_HELPS = list(Help)


class Report(NamedTuple):
    """One card, as the pupil's device tells it."""

    pupil: int
    name: str
    revision: int
    """Greater in a later card of the same pupil, whatever any clock says."""
    outcomes: tuple[ItemResult, ...]
    """For every puzzle of the whole set."""


def report_of(progress: SetProgress) -> Report | None:
    """None until the pupil has given a name."""
    if (pupil := progress.pupil) is None:
        return None
    begun, numbers = outcomes_of(progress), range(1, (progress.length or 0) + 1)
    outcomes = tuple(begun.get(number, ItemResult()) for number in numbers)
    return Report(pupil.id, pupil.name, progress.amount_of_play + pupil.renames, outcomes)


def later(here: Report, arriving: Report) -> Report:
    return arriving if arriving.revision > here.revision else here


def pack_report(report: Report) -> str:
    name = report.name.encode()
    return "".join(
        (
            write_bits(report.pupil, ID_BITS),
            _write_number(report.revision),
            write_bits(len(name), 7),
            *(write_bits(byte, 8) for byte in name),
            *map(_pack_outcome, report.outcomes),
        )
    )


def unpack_report(reader: BitReader, length: int) -> Report:
    """Of a set with this many puzzles. Raises ValueError."""
    pupil, revision = reader.take(ID_BITS), _take_number(reader)
    name = tidy_nickname(bytes(reader.take(8) for _ in range(reader.take(7))).decode())
    outcomes = tuple(_unpack_outcome(reader) for _ in range(length))
    # A device with an older table of characters may know none of a name's.
    return Report(pupil, name or "?", revision, outcomes)


def _pack_outcome(outcome: ItemResult) -> str:
    if not outcome.begun:
        return "0"
    head = "1" + write_bits(outcome.won, 1) + write_bits(_HELPS.index(outcome.help), 2)
    moves = "1" + _write_number(outcome.moves) if outcome.moves else "0"
    return head + _write_number(outcome.seconds) + moves


def _unpack_outcome(reader: BitReader) -> ItemResult:
    if not reader.take(1):
        return ItemResult()
    won, help, seconds = reader.take(1), _HELPS[reader.take(2)], _take_number(reader)
    return ItemResult(True, bool(won), help, seconds, _take_number(reader) if reader.take(1) else 0)


def _write_number(number: int) -> str:
    return write_open(min(number, LARGEST_NUMBER))


def _take_number(reader: BitReader) -> int:
    return min(reader.take_open(), LARGEST_NUMBER)
