"""Grids of letters, numbers or emoji, among whatever else people put in the same text."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, groupby, pairwise
from math import isqrt

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.stars.board import LETTERS, SIZES
from kuleyildiz.stars.formats.cells import Row, cuts, labels_in, region_labels
from kuleyildiz.stars.formats.written import Unreadable, WrittenBoard, check_shape, written_board

_HOLE_SIGN, _HOLE = re.compile(r"[@#*?.]"), "\ue000"  # @ 1 1 2
_STATED_STARS = r"""(?imx)
    (?:stars|star_?count|stars_?per\w{,9}|yıldız)"?\ ?(?:[:=]|be)\ ?  # stars: 2
      (?!SIZE\b)(\d\d?)\b(?!.?\d)
    | (?<![\w\#])(?!SIZE)(\d)[ -]?(?:stars?\b(?!\ battle)|yıldız(?!lar)|★(?!.?[★\d]))  # 2 yıldızlı
    | (?<!\S)(?!SIZE)(\d)[*★](?=\w.{14})  # 2*1,1,2,2…
    | (?:^|starbattle\W) SIZE (?:[\s,;/x×]+SIZE)? [\s,;/x]+ (?!SIZE)(\d)  # 8 8 2   8x2.   8/8/2/
      [ \t,;]* (?:$|/|\.(?!0\b))"""


def read_grids(text: str) -> list[WrittenBoard]:
    """The text's grids. A fault is named only in what is plainly a grid."""
    for rows in cuts(text):
        runs = [(width, list(run)) for width, run in groupby(rows, key=len) if width in SIZES]
        squares = [run[n : n + width] for width, run in runs for n in range(0, len(run) - 1, width)]
        if len(boards := _boards(squares, "")) > 1:
            return boards
        if boards := _boards([_without_titles(rows)], text):
            return boards
    for rows in plain_grids(_HOLE_SIGN.sub(_HOLE, text)):
        if _HOLE in chain(*rows) and {len(row) for row in rows} == {len(rows)}:
            raise RefusalError(Unreadable.HOLES)
    for rows in plain_grids(text):
        return [_board(rows, text)]
    # One line of n² cells comes last: a row of 16 or 25 could pass for a small board.
    for rows in cuts(text):
        flat = [[row] for row in rows if len(row) >= max(15, (len(labels_in(row)) - 2) ** 2)]
        if len(boards := _boards(flat, "")) > 1:
            return boards
        if boards or any(map(_is_patterned, flat)):
            return _boards(flat, text) or [_board(flat[0], text)]
    return []


def _board(rows: list[Row], text: str) -> WrittenBoard:
    cells, width = list(chain(*rows)), _usual_width(rows)
    if len(rows) == 1:
        if (width := isqrt(len(cells))) ** 2 != len(cells):
            raise RefusalError(Unreadable.CELL_COUNT, count=len(cells))
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise RefusalError(Unreadable.RAGGED_ROW, row=number, count=len(row), width=width)
    check_shape(len(rows), width)
    stated = re.search(_STATED_STARS.replace("SIZE", str(width)), text)
    stars = int("".join(stated.groups(""))) if stated else None
    return written_board(width, region_labels(width, cells), stars)


def _boards(grids: list[list[Row]], text: str) -> list[WrittenBoard]:
    boards = []
    for rows in grids:
        with suppress(RefusalError):
            boards.append(_board(rows, text))
    return boards


def plain_grids(text: str) -> Iterator[list[Row]]:
    """Rows of about one width, which fill the text or are patterned as no words are."""
    for lines in cuts(text):
        rows, width = _without_titles(lines), _usual_width(lines)
        is_all = len(lines) == len(rows) == width >= min(SIZES[0], len(labels_in(*rows)))
        if 3 <= width <= max(SIZES[-1], 2 * len(rows)) and (is_all or _is_patterned(rows)):
            yield rows


def _is_patterned(rows: list[Row]) -> bool:
    alike = [one == other for row in rows for one, other in pairwise(row)]
    return len(alike) >= 6 and 4 * sum(alike) >= len(alike)


def _usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row) for row in rows if len(row) > 1)
    # Rows outweigh scraps such as the parts of a date, and a lone line weighs nothing.
    return max(widths, key=lambda width: ((widths[width] - 1) * width, width), default=0)


def _without_titles(lines: list[Row]) -> list[Row]:
    """The lines that belong to the grid, faulty ones too: a title has labels of its own."""
    width = _usual_width(lines)
    at = [number for number, line in enumerate(lines) if len(line) == width]
    rows = [lines[number] for number in at]
    if len(rows) < 2 or 2 * len(rows) <= at[-1] - at[0] + 1:  # Scattered words are no grid.
        return []
    if body := _inside_headings(rows):
        return body
    if len(rows) < width:
        known, lines = labels_in(*rows), [line for line in lines if len(line) <= 2 * width]
        return [line for line in lines if len(labels_in(line) - known) <= (2 * len(line) > width)]
    # Two regions that lie in one row cannot both have a star, so such a line is a title.
    spread = Counter(chain(*map(labels_in, rows))) if 0 < len(rows) - width < 4 else Counter()
    return [row for row in rows if sum(spread[label] == 1 for label in labels_in(row)) < 2]


def _inside_headings(rows: list[Row]) -> list[Row]:
    """A spreadsheet's cells without its row numbers and column headings, if it has them."""
    size = len(rows[0]) - 1
    counts = [[str(n + first) for n in range(size)] for first in (0, 1)]
    # A board of nested L shapes counts along its top from the very corner: 0 1 2 3.
    has_top = rows[0][1:] in [*counts, list(LETTERS[:size])] and rows[0][0] != "0"
    below = rows[1:] if has_top and len(rows) > size else rows
    return [row[1:] for row in below] if [row[0] for row in below] in counts else []
