"""Boards in screenshots: find the grid, then its regions, then the marks on it."""

from contextlib import suppress
from typing import NamedTuple

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Cell, CellSet
from kuleyildiz.stars.formats.screenshots.edges import Edges, find_edges
from kuleyildiz.stars.formats.screenshots.frame import Frame, outlined_frames, ruled_frame
from kuleyildiz.stars.formats.screenshots.lattice import has_lines_running_on
from kuleyildiz.stars.formats.screenshots.marks import find_marks
from kuleyildiz.stars.formats.screenshots.own_screens import is_only_noted, players_marks, recognise
from kuleyildiz.stars.formats.screenshots.regions import cell_colours, find_regions, under_stars
from kuleyildiz.stars.formats.screenshots.screenshot import BadScreenshot, Colour, Screenshot

_DOUBTFUL_SIZE = 5
"""A board without thin lines may have a corner this large where every side is a border."""


class ScreenshotBoard(NamedTuple):
    """What a screenshot shows. It may have a few regions more or fewer than a board needs."""

    frame: Frame
    region_of: tuple[int, ...]
    colours: list[Colour]
    """Of each cell."""
    stars: CellSet
    dots: CellSet
    is_veiled: bool
    """One of our own hints dims it, which may hide some of its thin lines."""
    is_one_of_several: bool = False

    @property
    def is_whole(self) -> bool:
        return len(set(self.region_of)) == self.frame.size


def read_screenshot(screenshot: Screenshot) -> Work[ScreenshotBoard]:
    """The screenshot's largest board, or a `RefusalError` whose cause is a `BadScreenshot`."""
    edges = yield from find_edges(screenshot)
    board = yield from _largest_board(screenshot, edges)
    with suppress(RefusalError):
        if (yield from _largest_board(screenshot, edges.outside(*board.frame))).is_whole:
            return board._replace(is_one_of_several=True)
    return board


def _largest_board(screenshot: Screenshot, edges: Edges) -> Work[ScreenshotBoard]:
    ruled = yield from ruled_frame(edges)
    is_part = ruled is not None and has_lines_running_on(edges, *ruled)
    board = (yield from _read_frame(screenshot, ruled)) if ruled and not is_part else None
    if board and board.is_whole and board.frame.size > _DOUBTFUL_SIZE and not board.is_veiled:
        return board
    found = ruled if board or is_part else None
    for frame in (yield from outlined_frames(edges)):
        if found is None or frame.side > 1.15 * found.side:
            other = yield from _read_frame(screenshot, frame)
            if other and other.is_whole and not has_lines_running_on(edges, *frame):
                return other
    if is_part:
        raise RefusalError(BadScreenshot.CUT_OFF)
    if board is None:
        raise RefusalError(BadScreenshot.NO_REGIONS if ruled else BadScreenshot.NO_GRID)
    return board


def _read_frame(screenshot: Screenshot, frame: Frame) -> Work[ScreenshotBoard | None]:
    seen = yield from cell_colours(screenshot, frame)
    own = yield from recognise(screenshot, frame, seen)
    colours, veil = own or (seen, None)

    def is_note(cell: Cell) -> bool:
        centre = screenshot.colour(*frame.point(cell, 0.5, 0.5))
        return own is not None and veil is None and is_only_noted(centre, colours[cell])

    stars, dots = yield from find_marks(screenshot, frame, seen, is_note)
    if veil:
        stars, dots = players_marks(screenshot, frame, veil, stars, dots)
    if not own:
        colours = yield from under_stars(screenshot, frame, seen, stars)
    region_of = yield from find_regions(screenshot, frame, colours)
    if region_of is None:
        return None
    return ScreenshotBoard(frame, region_of, colours, stars, dots, veil is not None)
