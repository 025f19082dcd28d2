"""Boards as people bring them. The form of a text is decided first, and then it is read."""

import re
from contextlib import suppress

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.formats.grids import plain_grids, read_grids
from kuleyildiz.stars.formats.links import LINK, read_links, why_no_board
from kuleyildiz.stars.formats.walls import SBN, read_sbn
from kuleyildiz.stars.formats.written import DailyLink, Unreadable, WrittenBoard

__all__ = ["MAX_BYTES", "DailyLink", "Unreadable", "WrittenBoard", "read_text"]

MAX_BYTES = 64 * 1024

# How PNG, JPEG, GIF, WebP and HEIC files begin when they are taken for UTF-8.
_PICTURE = re.compile(r"\ufffdPNG|\ufffd{3}.{,4}(JFIF|Exif)|GIF8[79]a|RIFF.{,4}WEBP|.{4}ftyp", re.S)
# Byte-order marks, soft hyphens, direction marks, emoji variation selectors and keycaps.
_INVISIBLE = re.compile(r"[\ufeff\xad\u200b\u200c\u200e\u200f\u2060\ufe0e\ufe0f\u20e3]")


def read_text(text: str) -> WrittenBoard | DailyLink:
    """The one board in any text, or a `RefusalError` whose cause is an `Unreadable`."""
    if "\0" in text:
        raise RefusalError(Unreadable.PICTURE if _PICTURE.match(text) else Unreadable.NOT_TEXT)
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RefusalError(Unreadable.TOO_LONG, kilobytes=MAX_BYTES // 1024)
    text = "\n".join(_INVISIBLE.sub("", text).strip().splitlines())
    if len(found := _boards(text)) > 1:
        raise RefusalError(Unreadable.SEVERAL_BOARDS, count=len(found))
    if not found:
        raise why_no_board(text)
    return found[0]


def _boards(text: str) -> list[WrittenBoard | DailyLink]:
    unlinked = LINK.sub("\n", text)
    if linked := read_links(text):
        # A link often comes with a picture of its own board.
        shown = {link.board.region_of for link in linked if isinstance(link, WrittenBoard)}
        with suppress(RefusalError):
            linked += [grid for grid in read_grids(unlinked) if grid.board.region_of not in shown]
        return linked
    # A row of a grid can begin like an SBN string.
    if (codes := SBN.findall(text)) and not any(plain_grids(unlinked)):
        return list({read_sbn(code) for code, _ in codes})
    try:
        return [*read_grids(unlinked)]
    except RefusalError as fault:
        raise RefusalError(Unreadable.NOT_TEXT) if "\ufffd" in text else fault from None
