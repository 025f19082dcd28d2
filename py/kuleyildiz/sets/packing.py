"""A set as bits. docs/sets.md has the layouts, which released links fix for good."""

from binascii import crc32
from collections.abc import Sequence
from functools import lru_cache

from kuleyildiz.course.outline import CHAPTER_OF
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.hanoi.start import disk_counts_in_sets, is_start
from kuleyildiz.sets.bits import BitReader, write_bits, write_open
from kuleyildiz.sets.puzzle_set import (
    MOST_ITEMS,
    SERIAL_BITS,
    CourseStage,
    Item,
    PuzzleSet,
    Tower,
    Whole,
    clean_title,
    with_options,
)
from kuleyildiz.stars.board import SIZES, Board, Cell

# A code holds places in these lists, and one bit for each option, so they only grow at the end.
_VARIANTS = (Variant.CLASSIC, Variant.SCRAMBLED, Variant.FOUR, Variant.CYCLIC, Variant.ADJACENT)
_KINDS = (Board, Tower, CourseStage)
_LETTERS = "abcdefghijklmnopqrstuvwxyz-"
_OPTIONS = {"contest": 1, "example": 2, "results": 4, "hides_minimum": 8}
"""By the names of their fields in a `PuzzleSet`."""


class NewerError(Exception):
    """The bits name an option or a kind of puzzle that only a later release can know."""


def identity(puzzles: PuzzleSet) -> int:
    """What a set and its pages have in common. Any edit that a pupil would see changes it."""
    if puzzles.page_of:
        return puzzles.page_of.identity
    return crc32(pack(puzzles._replace(example=False)).encode())


def pack(puzzles: PuzzleSet) -> str:
    if puzzles.serial is None:
        head = write_bits(puzzles.contest, 1) + write_bits(puzzles.example, 1)
        head += write_bits(puzzles.first_number, 6)
    else:
        head = write_open(sum(bit for name, bit in _OPTIONS.items() if getattr(puzzles, name)))
        if whole := puzzles.page_of:
            head += "1" + write_bits(whole.identity, 32) + write_bits(whole.length, 6)
            head += write_bits(puzzles.first_number, 6)
        else:
            head += "0" + write_bits(puzzles.serial, SERIAL_BITS)
    title = puzzles.title.encode()
    return "".join(
        (
            head,
            write_bits(len(puzzles.items), 6),
            write_bits(len(title), 8),
            *(write_bits(byte, 8) for byte in title),
            *(pack_item(item, puzzles.version) for item in puzzles.items),
        )
    )


def unpack(reader: BitReader, version: int) -> PuzzleSet:
    """Raises ValueError for bits that hold no set, or NewerError."""
    head, count = unpack_head(reader, version)
    return head._replace(items=tuple(_item(reader, version) for _ in range(count)))


def unpack_head(reader: BitReader, version: int) -> tuple[PuzzleSet, int]:
    """The set without its puzzles, and how many follow."""
    if version == 1:
        contest, example, first = map(reader.take, (1, 1, 6))
        head = PuzzleSet("", (), bool(contest), bool(example), first, serial=None)
    else:
        options = reader.take_open()
        if options & ~sum(_OPTIONS.values()):
            raise NewerError
        head = with_options(PuzzleSet(), {n: bool(options & bit) for n, bit in _OPTIONS.items()})
        if reader.take(1):
            whole = Whole(reader.take(32), reader.take(6))
            head = head._replace(page_of=whole, first_number=reader.take(6))
        else:
            head = head._replace(serial=reader.take(SERIAL_BITS))
    count = reader.take(6)
    last = head.first_number - 1 + count
    length = head.page_of.length if head.page_of else last
    if head.first_number < 1 or not last <= length <= MOST_ITEMS:
        raise ValueError("numbers out of range")
    title = bytes(reader.take(8) for _ in range(reader.take(8))).decode()
    return head._replace(title=clean_title(title)), count


@lru_cache(maxsize=2 * MOST_ITEMS)  # Each letter of a title packs the whole set again.
def pack_item(item: Item, version: int) -> str:
    number = _KINDS.index(type(item))
    kind = write_bits(number, 1) if version == 1 else write_open(number)
    if isinstance(item, CourseStage):
        letters = (write_bits(_LETTERS.index(letter), 5) for letter in item.name)
        return kind + write_bits(len(item.name), 5) + "".join(letters)
    if isinstance(item, Tower):
        head = write_bits(_VARIANTS.index(item.variant), 3) + write_bits(len(item.start), 4)
        return kind + head + "".join(write_bits(rod, 2) for rod in item.start)
    head = write_bits(item.size, 5) + write_bits(item.stars_per_unit, 3)
    return kind + head + "".join(_pack_cell(item, cell) for cell in range(item.size**2))


def _item(reader: BitReader, version: int) -> Item:
    number = reader.take(1) if version == 1 else reader.take_open()
    if number >= len(_KINDS):
        raise NewerError
    return (_board, _tower, _stage)[number](reader)


def _stage(reader: BitReader) -> CourseStage:
    name = "".join(_LETTERS.ljust(32)[reader.take(5)] for _ in range(reader.take(5)))
    if name not in CHAPTER_OF:
        raise NewerError
    return CourseStage(name)


def _tower(reader: BitReader) -> Tower:
    variant, disks = reader.take(3), reader.take(4)
    if variant >= len(_VARIANTS) or disks not in disk_counts_in_sets(_VARIANTS[variant]):
        raise NewerError
    tower = Tower(_VARIANTS[variant], tuple(reader.take(2) for _ in range(disks)))
    if not is_start(*tower):
        raise ValueError("no such tower")
    return tower


def _board(reader: BitReader) -> Board:
    size, stars_per_unit = reader.take(5), reader.take(3)
    if size not in SIZES or not stars_per_unit:
        raise ValueError("no such board")
    regions: list[int] = []
    for cell in range(size * size):
        shared = next((guess for guess in _guesses(regions, size, cell) if reader.take(1)), None)
        regions.append(reader.take((size - 1).bit_length()) if shared is None else shared)
    return Board(regions, stars_per_unit)


def _pack_cell(board: Board, cell: Cell) -> str:
    """A 0 for each wrong guess, and then a 1 for the right one or else the region's number."""
    region, guesses = board.region_of[cell], _guesses(board.region_of, board.size, cell)
    if region in guesses:
        return "0" * guesses.index(region) + "1"
    return "0" * len(guesses) + write_bits(region, (board.size - 1).bit_length())


def _guesses(regions: Sequence[int], size: int, cell: Cell) -> list[int]:
    """Most cells lie in the region to their left, or in the one above."""
    left = [regions[cell - 1]] if cell % size else []
    above = [regions[cell - size]] if cell >= size else []
    return left if left == above else left + above
