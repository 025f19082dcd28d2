"""A set inside an address.

Its code is a version, a length, the set's bits and a checksum, all in base 32. A QR code holds
digits and capitals most tightly, and no messaging app takes them for formatting.
"""

import re
from binascii import crc32
from enum import Enum

from kuleyildiz.core.address import Address
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.sets.bits import write_bits
from kuleyildiz.sets.packing import pack, unpack
from kuleyildiz.sets.puzzle_set import PuzzleSet

PARAMETER = "set"
_VERSION = "1"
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


def pupil_address(puzzles: PuzzleSet) -> Address:
    return Address("takim", {PARAMETER: write_set(puzzles)})


def maker_address(puzzles: PuzzleSet) -> Address:
    return Address("yazdir", {PARAMETER: write_set(puzzles)})


def editor_address(puzzles: PuzzleSet) -> Address:
    """The editor hands the set back, together with the board that was drawn."""
    return Address("tasarla", {PARAMETER: write_set(puzzles)})


def write_set(puzzles: PuzzleSet) -> str:
    body = _digits(pack(puzzles))
    text = _VERSION + _digits(write_bits(len(body), 15)) + body
    return text + _checksum(text)


def read_set(code: str) -> PuzzleSet:
    # A link at the end of a sentence often takes the punctuation with it.
    code = code.rstrip(" .,;:!?)]\"'…").upper()
    if not re.fullmatch("[0-9A-V]*", code):
        raise RefusalError(BadLink.DAMAGED)
    if len(code) < _HEAD or len(code) < (length := _HEAD + int(code[1:_HEAD], 32) + _CHECKSUM):
        raise RefusalError(BadLink.CUT_OFF)
    text, checksum = code[: length - _CHECKSUM], code[length - _CHECKSUM :]
    if checksum != _checksum(text):
        raise RefusalError(BadLink.DAMAGED)
    if text[0] != _VERSION:
        raise RefusalError(BadLink.NEWER)
    try:
        return unpack("".join(write_bits(int(digit, 32), 5) for digit in text[_HEAD:]))
    except ValueError as error:
        raise RefusalError(BadLink.DAMAGED) from error


def _digits(bits: str) -> str:
    groups = (bits[start : start + 5].ljust(5, "0") for start in range(0, len(bits), 5))
    return "".join(_DIGITS[int(group, 2)] for group in groups)


def _checksum(text: str) -> str:
    return _digits(write_bits(crc32(text.encode()), 32)[: 5 * _CHECKSUM])
