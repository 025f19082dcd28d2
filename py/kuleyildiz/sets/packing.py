"""A set as bits. docs/sets.md has the layout, which released links fix for good."""

from collections.abc import Sequence
from functools import lru_cache

from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.hanoi.start import is_start
from kuleyildiz.sets.bits import BitReader, write_bits
from kuleyildiz.sets.puzzle_set import MOST_ITEMS, Item, PuzzleSet, Tower, clean_title
from kuleyildiz.stars.board import SIZES, Board, Cell

_VARIANTS = (Variant.CLASSIC, Variant.SCRAMBLED, Variant.FOUR, Variant.CYCLIC, Variant.ADJACENT)


def pack(puzzles: PuzzleSet) -> str:
    title = puzzles.title.encode()
    return "".join(
        (
            write_bits(puzzles.contest, 1),
            write_bits(puzzles.example, 1),
            write_bits(puzzles.first_number, 6),
            write_bits(len(puzzles.items), 6),
            write_bits(len(title), 8),
            *(write_bits(byte, 8) for byte in title),
            *map(pack_item, puzzles.items),
        )
    )


def unpack(bits: str) -> PuzzleSet:
    """Raises ValueError for bits that hold no set."""
    reader = BitReader(bits)
    contest, example, first_number, count = map(reader.take, (1, 1, 6, 6))
    if first_number < 1 or first_number - 1 + count > MOST_ITEMS:
        raise ValueError("numbers out of range")
    title = bytes(reader.take(8) for _ in range(reader.take(8))).decode()
    items = tuple(_tower(reader) if reader.take(1) else _board(reader) for _ in range(count))
    return PuzzleSet(clean_title(title), items, bool(contest), bool(example), first_number)


@lru_cache(maxsize=2 * MOST_ITEMS)  # Each letter of a title packs the whole set again.
def pack_item(item: Item) -> str:
    if isinstance(item, Tower):
        head = write_bits(_VARIANTS.index(item.variant), 3) + write_bits(len(item.start), 4)
        return "1" + head + "".join(write_bits(rod, 2) for rod in item.start)
    head = write_bits(item.size, 5) + write_bits(item.stars_per_unit, 3)
    return "0" + head + "".join(_pack_cell(item, cell) for cell in range(item.size**2))


def _tower(reader: BitReader) -> Tower:
    variant, disks = reader.take(3), reader.take(4)
    start = tuple(reader.take(2) for _ in range(disks))
    if variant >= len(_VARIANTS) or not is_start(_VARIANTS[variant], start):
        raise ValueError("no such tower")
    return Tower(_VARIANTS[variant], start)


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
