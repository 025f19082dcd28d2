"""Boards in screenshots: find the grid, then its regions, then the marks on it."""

from typing import NamedTuple

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Cell, CellSet
from kuleyildiz.stars.formats.screenshots.edges import find_edges
from kuleyildiz.stars.formats.screenshots.frame import Frame, outlined_frames, ruled_frame
from kuleyildiz.stars.formats.screenshots.marks import find_marks
from kuleyildiz.stars.formats.screenshots.own_screens import is_only_noted, players_marks, recognise
from kuleyildiz.stars.formats.screenshots.regions import cell_colours, find_regions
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

    @property
    def is_whole(self) -> bool:
        return len(set(self.region_of)) == self.frame.size


def read_screenshot(screenshot: Screenshot) -> Work[ScreenshotBoard]:
    """The screenshot's largest board, or a `RefusalError` whose cause is a `BadScreenshot`."""
    edges = yield from find_edges(screenshot)
    ruled = yield from ruled_frame(edges)
    board = (yield from _read_frame(screenshot, ruled)) if ruled else None
    if board and board.is_whole and board.frame.size > _DOUBTFUL_SIZE and not board.is_veiled:
        return board
    for frame in (yield from outlined_frames(edges)):
        if board is None or frame.side > 1.15 * board.frame.side:
            other = yield from _read_frame(screenshot, frame)
            if other and other.is_whole:
                return other
    if board is None:
        raise RefusalError(BadScreenshot.NO_REGIONS if ruled else BadScreenshot.NO_GRID)
    return board


def _read_frame(screenshot: Screenshot, frame: Frame) -> Work[ScreenshotBoard | None]:
    seen = yield from cell_colours(screenshot, frame)
    own = yield from recognise(screenshot, frame, seen)
    colours, veil = own or (seen, None)
    region_of = yield from find_regions(screenshot, frame, colours)
    if region_of is None:
        return None

    def is_note(cell: Cell) -> bool:
        centre = screenshot.colour(*frame.point(cell, 0.5, 0.5))
        return own is not None and veil is None and is_only_noted(centre, colours[cell])

    stars, dots = yield from find_marks(screenshot, frame, seen, is_note)
    if veil:
        stars, dots = players_marks(screenshot, frame, veil, stars, dots)
    return ScreenshotBoard(frame, region_of, colours, stars, dots, veil is not None)
