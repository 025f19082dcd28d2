"""Boards as people bring them: grids, share links, puzz.link addresses and SBN strings."""

import re
from contextlib import suppress

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.board import SIZES, Board
from kuleyildiz.stars.formats.causes import Unreadable
from kuleyildiz.stars.formats.cells import cells_in
from kuleyildiz.stars.formats.grids import read_grid
from kuleyildiz.stars.formats.walls import read_puzzlink, read_sbn

__all__ = ["MAX_BYTES", "Unreadable", "read_board"]

MAX_BYTES = 64 * 1024

# Byte-order marks, soft hyphens, direction marks, emoji variation selectors and keycaps.
_INVISIBLE = re.compile(r"[\ufeff\xad\u200b\u200c\u200e\u200f\u2060\ufe0e\ufe0f\u20e3]")
_PERCENT_ENCODED = re.compile(r"%(?:25)?([2-7][0-9A-Fa-f])")
_SHARE_LINK = re.compile(r"""[?&](?:amp;)?board=([^\s&#.!"'<>()\[\]]*)""")
_PUZZLINK = re.compile(
    r"(?:\bstarbattle(?:_edit|_play)?/|(?<=\?)starbattle\w{0,5}\b"
    r"|(?<!\S)(?=[0-9]{1,2}/[0-9]{1,2}/[0-9]/))([\w/]*)",
    re.IGNORECASE,
)
_OTHER_PUZZLE = re.compile(r"\?([a-z][a-z0-9-]{1,30})(?:_edit|_play)?/(?:\w{1,3}/)?[0-9]+/[0-9]")
_SBN = re.compile(r"(?<![\w/-])(([5-9A-P])\2[0-9][We][\w-]*)")
_LINK = re.compile(r"(?:https?://|www\.|#/)\S*")


def read_board(text: str) -> Board:
    """The one board in any text, or a `RefusalError` whose cause is an `Unreadable`."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RefusalError(Unreadable.TOO_LONG, kilobytes=MAX_BYTES // 1024)
    if "\0" in text:
        raise RefusalError(Unreadable.NOT_TEXT)
    text = _INVISIBLE.sub("", text).strip()
    if not text:
        raise RefusalError(Unreadable.EMPTY)
    board, *others = set(_boards(text))
    if others:
        raise RefusalError(Unreadable.SEVERAL_BOARDS, count=1 + len(others))
    return board


def _boards(text: str) -> list[Board]:
    unlinked = _LINK.sub("\n", text)
    decoded = _PERCENT_ENCODED.sub(lambda escape: chr(int(escape[1], 16)), text)
    if linked := _linked_boards(decoded):
        with suppress(RefusalError):
            linked.append(read_grid(unlinked))
        return linked
    try:
        # A row of a grid can begin like an SBN string, so the grid is tried first.
        return [read_grid(unlinked)]
    except RefusalError as refusal:
        if codes := _SBN.findall(decoded):
            return [read_sbn(code) for code, _ in codes]
        if other := _OTHER_PUZZLE.search(decoded):
            raise RefusalError(Unreadable.OTHER_PUZZLE, name=other[1]) from None
        if "\ufffd" in text:
            raise RefusalError(Unreadable.NOT_TEXT) from None
        if unlinked != text and refusal.cause is Unreadable.NO_BOARD:
            raise RefusalError(Unreadable.OTHER_LINK) from None
        raise


def _linked_boards(text: str) -> list[Board]:
    shared = [_read_shared(value) for value in _SHARE_LINK.findall(text)]
    return shared + [read_puzzlink(path) for path in _PUZZLINK.findall(text)]


def _read_shared(value: str) -> Board:
    """A share link ends with its board, so a link that lost its end has too few cells."""
    *whole, last = rows = [cells_in(row) for row in re.split("[-/]", value.rstrip("-/"))]
    size = len(rows[0])
    is_regular = all(len(row) == size for row in whole) and len(last) <= size <= SIZES[-1]
    if is_regular and len(whole) * size + len(last) < max(size * size, 2):
        raise RefusalError(Unreadable.CUT_OFF)
    return read_grid(value)
