"""A set inside an address.

Its code is a version, a length, the set's bits and a checksum, all in base 32. A QR code holds
digits and capitals most tightly, and no messaging app takes them for formatting.
"""

import re
from binascii import crc32
from collections.abc import Callable
from enum import Enum
from typing import TypeVar

from kuleyildiz.core.address import Address
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.sets.bits import BitReader, write_bits
from kuleyildiz.sets.packing import NewerError, pack, unpack, unpack_head
from kuleyildiz.sets.puzzle_set import PuzzleSet

T = TypeVar("T")

PARAMETER = "set"
ALL_TABLES = Address("sonuc", {})
_VERSIONS = (1, 2)
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUV"
_HEAD = 4
_CHECKSUM = 4


class BadLink(Enum):
    """Why an address opens no set."""

    EMPTY = "sets.link_empty"
    CUT_OFF = "sets.link_cut_off"
    DAMAGED = "sets.link_damaged"
    NEWER = "sets.link_newer"
    UNSOLVABLE = "sets.link_unsolvable"
    TOO_HARD = "sets.link_too_hard"


def pupil_address(puzzles: PuzzleSet) -> Address:
    return Address("takim", {PARAMETER: write_set(puzzles)})


def maker_address(puzzles: PuzzleSet) -> Address:
    return Address("yazdir", {PARAMETER: write_set(puzzles)})


def wall_address(puzzles: PuzzleSet, number: int | None = None, *, duel: bool = False) -> Address:
    """Of the puzzle with this number, or else of the first."""
    address = Address("tahta", {PARAMETER: write_set(puzzles)})
    if duel:
        address = address.with_query(duel="1")
    is_first = number in (None, puzzles.first_number)
    return address if is_first else address.with_query(puzzle=str(number))


def table_address(puzzles: PuzzleSet) -> Address:
    return ALL_TABLES.with_query(**{PARAMETER: write_set(puzzles)})


def editor_address(puzzles: PuzzleSet) -> Address:
    """The editor hands the set back, together with the board that was drawn."""
    return Address("tasarla", {PARAMETER: write_set(puzzles)})


def write_set(puzzles: PuzzleSet) -> str:
    return write_code(puzzles.version, pack(puzzles))


def write_code(version: int, bits: str) -> str:
    body = _digits(bits)
    text = _DIGITS[version] + _digits(write_bits(len(body), 15)) + body
    return text + _checksum(text)


def read_set(code: str) -> PuzzleSet:
    return read_code(code, unpack)


def read_head(code: str) -> tuple[PuzzleSet, int]:
    """The set without its puzzles, and their number. It is quick enough for a long list."""
    return read_code(code, unpack_head)


def unplayable(refusal: RefusalError, number: int) -> RefusalError:
    """A board's refusal, as it is told of a set's puzzle."""
    from kuleyildiz.stars.ladder.analysis import Unplayable

    too_hard = refusal.cause is Unplayable.TOO_HARD
    return RefusalError(BadLink.TOO_HARD if too_hard else BadLink.UNSOLVABLE, number=number)


def _stated_length(code: str) -> int:
    """How many digits the code says that it has. Where it does not say, those of an empty one."""
    says = re.match("(?ai).([0-9A-V]{3})", code)
    return _HEAD + (int(says[1], 32) if says else 0) + _CHECKSUM


def read_code(code: str, read_bits: Callable[[BitReader, int], T]) -> T:
    """`read_bits` is given the body and the version. Raises RefusalError."""
    # A link in a sentence often takes the punctuation or the next word with it.
    length = _stated_length(code)
    code = code[:length].rstrip(" .,;:!?)]\"'…").upper()
    if not re.fullmatch("[0-9A-V]*", code):
        raise RefusalError(BadLink.DAMAGED)
    if len(code) < length:
        raise RefusalError(BadLink.CUT_OFF)
    text, checksum = code[:-_CHECKSUM], code[-_CHECKSUM:]
    if checksum != _checksum(text):
        raise RefusalError(BadLink.DAMAGED)
    version, body = int(text[0], 32), text[_HEAD:]
    if version not in _VERSIONS:
        raise RefusalError(BadLink.NEWER)
    try:
        return read_bits(BitReader(write_bits(int(body, 32), 5 * len(body))), version)
    except NewerError as error:
        raise RefusalError(BadLink.NEWER) from error
    except ValueError as error:
        raise RefusalError(BadLink.DAMAGED) from error


def _digits(bits: str) -> str:
    groups = (bits[start : start + 5].ljust(5, "0") for start in range(0, len(bits), 5))
    return "".join(_DIGITS[int(group, 2)] for group in groups)


def _checksum(text: str) -> str:
    return _digits(write_bits(crc32(text.encode()), 32)[: 5 * _CHECKSUM])
