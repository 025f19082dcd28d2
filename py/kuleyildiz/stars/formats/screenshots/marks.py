"""The stars and dots that a player has already put on a screenshot's board."""

from collections.abc import Callable

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Cell, CellSet, cells_of, grid
from kuleyildiz.stars.formats.screenshots.frame import Frame
from kuleyildiz.stars.formats.screenshots.screenshot import Colour, Screenshot, difference

_INK = 45
_CENTRE = [(0, 0), (-0.035, 0), (0.035, 0), (0, -0.035), (0, 0.035)]
_RAYS = [
    [(across * reach, down * reach) for reach in (0.16, 0.19, 0.22, 0.25, 0.28, 0.31)]
    for across, down in ((0, -1), (0, 1), (-1, 0), (1, 0))
]
"""Up, down, left and right of the centre: where a star or a crown has ink, and a cross has none."""


def find_marks(
    screenshot: Screenshot, frame: Frame, colours: list[Colour], is_note: Callable[[Cell], bool]
) -> Work[tuple[CellSet, CellSet]]:
    """The stars and the dots. A cross counts as a dot, and whatever is unclear as nothing."""

    def has_ink(cell: Cell, points: list[tuple[float, float]]) -> bool:
        seen = (screenshot.colour(*frame.point(cell, 0.5 + x, 0.5 + y)) for x, y in points)
        return any(difference(colour, colours[cell]) > _INK for colour in seen)

    stars = dots = 0
    for cell in range(len(colours)):
        rays = sum(has_ink(cell, ray) for ray in _RAYS)
        if rays >= 3 and not is_note(cell):
            stars |= 1 << cell
        elif rays == 0 and has_ink(cell, _CENTRE):
            dots |= 1 << cell
        yield
    # Many "stars" that touch are something else, such as a letter in every cell.
    touching = sum(bool(grid(frame.size).around(1 << star) & stars) for star in cells_of(stars))
    return (0, 0) if touching > frame.size else (stars, dots)
