"""Links that carry a board, and what to say of those that carry none."""

import re
from datetime import date
from itertools import chain

from kuleyildiz.core.daily import TODAY, DailyKind
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.formats.grids import read_grids
from kuleyildiz.stars.formats.walls import PUZZLINK, read_puzzlink
from kuleyildiz.stars.formats.written import (
    DailyLink,
    Unreadable,
    WrittenBoard,
    check_shape,
    written_board,
)

LINK = re.compile(r"(?:https?://|www\.|#/|\?board=)\S*")
_ESCAPE = re.compile(r"%(?:25)?([2-7][0-9A-Fa-f])")  # %2F, or %252F inside another link
_BOARD = re.compile(r"""[?&;]board=([^\s&#.!"'<>()\[\]]*)""")  # ?board=AABB-ACCB-DCCB-DDDB
_STARS = re.compile(r"[?&;](stars=[0-9]+)")  # &stars=2
_DAILY = re.compile(r"#/yildizlar\S{,99}?[?&;]daily=([\w-]*)")  # #/yildizlar?daily=2027-01-04
_KIND = re.compile(r"[?&;]kind=(\w*)")  # &kind=two
_FILE = re.compile(r"[?&]pzprv3[.\d]*/starbattle/(.*)")  # p?type=editor&pzprv3/starbattle/6/6/…
# ?lits/5/5/   &pzprv3/lits/5/5/
_OTHER_PUZZLE = re.compile(r"(?:\?|pzprv3[.\d]*/)([a-z][a-z0-9-]{1,30})\w{,5}/(?:\w{1,3}/)?\d+/\d")


def read_links(text: str) -> list[WrittenBoard | DailyLink]:
    text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    shared = {_read_shared(value, link) for link in text.split() for value in _BOARD.findall(link)}
    walled = {read_puzzlink(path) for path in PUZZLINK.findall(text)}
    walled |= {_read_file(lines) for lines in _FILE.findall(text)}
    dailies = {_read_daily(value, link) for link in text.split() for value in _DAILY.findall(link)}
    return [*shared | walled, *dailies]


def _read_shared(value: str, link: str) -> WrittenBoard:
    value = _without_next_word(value)
    *whole, last = rows = re.split("[-/]", value.rstrip("-/"))
    is_begun = all(len(row) == len(rows[0]) >= len(last) for row in whole) and len(rows[0]) <= 25
    if is_begun and len("".join(rows)) < max(len(rows[0]) ** 2 * bool(whole), 16):
        raise RefusalError(Unreadable.CUT_OFF)
    for written in read_grids("\n".join([value, *_STARS.findall(link)])):
        return written
    raise RefusalError(Unreadable.DAMAGED)


def _without_next_word(value: str) -> str:
    """An address loses its spaces. What follows a whole square, in other letters, is no board."""
    size = len(re.split("[-/]", value)[0])
    square, rest = value[: size * (size + 1) - 1], value[size * (size + 1) - 1 :]
    is_whole = [len(row) for row in re.split("[-/]", square)] == [size] * size
    is_word = not rest.startswith(("-", "/")) and not set(rest) <= set(square)
    return square if is_whole and is_word else value


def _read_file(lines: str) -> WrittenBoard:
    """puzz.link's own file, a line to each `/`: its size, stars and regions, then the marks."""
    heading = re.match(r"([0-9]{1,4})/([0-9]{1,4})/([0-9]{1,4})/[0-9]+/(.*)", lines)
    if not heading:
        is_begun = re.fullmatch("[0-9/]*", lines)
        raise RefusalError(Unreadable.CUT_OFF if is_begun else Unreadable.DAMAGED)
    size, columns, stars = map(int, heading.groups()[:3])
    check_shape(size, columns)
    *rows, _ = (re.findall("[0-9]+", row) for row in heading[4].split("/", size))
    if len(rows) < size:
        raise RefusalError(Unreadable.CUT_OFF)
    if any(len(row) != size for row in rows):
        raise RefusalError(Unreadable.DAMAGED)
    return written_board(size, list(chain(*rows)), stars)


def _read_daily(value: str, link: str) -> DailyLink:
    named = _KIND.search(link.lower())
    try:
        day = None if value.lower() == TODAY else date.fromisoformat(value)
        kind = DailyKind(named[1]) if named else DailyKind.BOARD
        if kind is DailyKind.TOWER:
            raise ValueError(kind)
        return DailyLink(day, kind)
    except ValueError:
        raise RefusalError(Unreadable.DAMAGED) from None


def why_no_board(text: str) -> RefusalError:
    if other := _OTHER_PUZZLE.search(text):
        return RefusalError(Unreadable.OTHER_PUZZLE, name=other[1])
    if link := LINK.search(text):
        return RefusalError(Unreadable.PENPA if "penpa" in link[0] else Unreadable.OTHER_LINK)
    if "\ufffd" in text:
        return RefusalError(Unreadable.NOT_TEXT)
    return RefusalError(Unreadable.NO_BOARD if text else Unreadable.EMPTY)
