"""The texts that `solve` reads: a whole file, or each line of a batch."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from enum import Enum
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.formats import MAX_BYTES, DailyLink, Unreadable, WrittenBoard, read_text

STANDARD_INPUT = "-"
_SAMPLED_LINES = 50


class Unopened(Enum):
    """Why a file could not be read."""

    MISSING = "boards.file_missing"
    FOLDER = "boards.file_is_folder"
    FAILED = "boards.file_failed"


class Entry(NamedTuple):
    """The text of one board, and its line number if it comes from a batch."""

    text: str
    line: int | None = None


def entries(file: str, *, allow_batch: bool) -> Iterator[Entry]:
    """A batch is read a line at a time, so it may have any length."""
    try:
        opened = nullcontext(sys.stdin.buffer) if file == STANDARD_INPUT else Path(file).open("rb")  # noqa: SIM115
        with opened as source:
            yield from _entries(source, allow_batch)
    except FileNotFoundError:
        raise RefusalError(Unopened.MISSING) from None
    except IsADirectoryError:
        raise RefusalError(Unopened.FOLDER) from None
    except OSError as error:
        raise RefusalError(Unopened.FAILED, reason=str(error.strerror)) from None


def _entries(source: BinaryIO, allow_batch: bool) -> Iterator[Entry]:
    # One byte past the limit is enough for `read_text` to refuse a text.
    lines = iter(lambda: source.readline(MAX_BYTES + 1).decode(errors="replace"), "")
    sample = list(islice(lines, _SAMPLED_LINES))
    if not (allow_batch and _is_batch(sample)):
        yield Entry("".join(sample) + source.read(MAX_BYTES + 1).decode(errors="replace"))
        return
    for number, line in enumerate(chain(sample, lines), 1):
        if _has_content(line):
            yield Entry(line, number)


def _has_content(line: str) -> bool:
    return line.lstrip("\ufeff \t\r\n")[:1] not in ("", "#") or line.startswith("#/")


def _is_batch(lines: Sequence[str]) -> bool:
    """Whether there is a board on each line, rather than one board among them all."""
    readings = [(line, _reading(line)) for line in lines if _has_content(line)]
    faults = {reading for _, reading in readings if isinstance(reading, Unreadable)}
    # A row of 16 or 25 cells can pass for a small board, so one such line proves nothing.
    has_whole_board = any(
        "/" in line or (isinstance(reading, WrittenBoard) and reading.board.size > 5)
        for line, reading in readings
        if not isinstance(reading, Unreadable)
    )
    if isinstance(_reading("".join(lines)), Unreadable):
        return len(readings) > 1 and (has_whole_board or not faults)
    return has_whole_board and bool(faults - {Unreadable.NO_BOARD, Unreadable.OTHER_LINK})


def _reading(text: str) -> WrittenBoard | DailyLink | Unreadable:
    try:
        return read_text(text)
    except RefusalError as refusal:
        return Unreadable(refusal.cause)
