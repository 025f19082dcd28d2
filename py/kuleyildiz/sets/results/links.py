"""Cards inside an address."""

from collections.abc import Sequence
from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.sets.bits import BitReader, write_open
from kuleyildiz.sets.links import ALL_TABLES, read_code, write_code
from kuleyildiz.sets.packing import NewerError, identity, pack, unpack
from kuleyildiz.sets.puzzle_set import PuzzleSet, Whole
from kuleyildiz.sets.results.report import Report, pack_report, unpack_report

CARDS = "cards"
MOST_BITS = 7500
"""With the site's address that is a QR code 113 modules wide, each about 1 mm on a tablet."""
_LAYOUT = 0


class Batch(NamedTuple):
    """The cards of one link, and as much of their set as it has room for."""

    puzzles: PuzzleSet
    reports: tuple[Report, ...]


def length_of(puzzles: PuzzleSet) -> int:
    """Of the whole set."""
    return puzzles.page_of.length if puzzles.page_of else len(puzzles.items)


def without_puzzles(puzzles: PuzzleSet) -> PuzzleSet:
    """A page with nothing on it. It still has the set's identity, length and title."""
    whole = Whole(identity(puzzles), length_of(puzzles))
    return puzzles._replace(items=(), example=False, first_number=1, serial=0, page_of=whole)


def cards_address(batch: Batch) -> Address:
    return ALL_TABLES.with_query(**{CARDS: write_batch(batch)})


def batches(puzzles: PuzzleSet, reports: Sequence[Report]) -> list[Batch]:
    """As few as can be scanned. The last has the puzzles too, if it has room for them."""
    bare = without_puzzles(puzzles)
    groups: list[list[Report]] = [[]]
    used = empty = len(_pack(Batch(bare, ())))
    for report in reports:
        size = len(pack_report(report))
        if used + size > MOST_BITS:
            groups.append([])
            used = empty
        groups[-1].append(report)
        used += size
    *others, last = (Batch(bare, tuple(group)) for group in groups)
    fuller = last._replace(puzzles=puzzles)
    return [*others, fuller if len(_pack(fuller)) <= MOST_BITS else last]


def write_batch(batch: Batch) -> str:
    return write_code(batch.puzzles.version, _pack(batch))


def read_batch(code: str) -> Batch:
    """Raises RefusalError."""
    return read_code(code, _unpack)


def _pack(batch: Batch) -> str:
    head = pack(batch.puzzles) + write_open(_LAYOUT) + write_open(len(batch.reports))
    return head + "".join(map(pack_report, batch.reports))


def _unpack(reader: BitReader, version: int) -> Batch:
    puzzles = unpack(reader, version)
    if reader.take_open() != _LAYOUT:
        raise NewerError
    count, length = reader.take_open(), length_of(puzzles)
    if not (puzzles.results and count and length):
        raise ValueError("no cards")
    return Batch(puzzles, tuple(unpack_report(reader, length) for _ in range(count)))
