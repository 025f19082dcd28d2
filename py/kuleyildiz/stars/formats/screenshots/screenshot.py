"""A decoded screenshot, and the limits on one."""

from enum import Enum
from math import sqrt
from typing import NamedTuple, TypeAlias

from kuleyildiz.core.refusal import RefusalError

Colour: TypeAlias = tuple[int, int, int]

MAX_FILE_MEGABYTES = 40
MAX_MEGAPIXELS = 50
_READ_PIXELS = 1_300_000
"""Larger screenshots are scaled down to this, which keeps thin lines visible and reading quick."""


class BadScreenshot(Enum):
    """Why a file gives no board."""

    NOT_A_SCREENSHOT = "screenshots.not_a_screenshot"
    FILE_TOO_LARGE = "screenshots.file_too_large"
    TOO_MANY_PIXELS = "screenshots.too_many_pixels"
    BLOCKED = "screenshots.blocked"
    CUT_OFF = "screenshots.cut_off"
    NO_GRID = "screenshots.no_grid"
    NO_REGIONS = "screenshots.no_regions"


class Screenshot(NamedTuple):
    """Opaque pixels row by row, four bytes each, as a canvas gives them."""

    width: int
    height: int
    rgba: bytes

    def colour(self, x: float, y: float) -> Colour:
        """The pixel under a point, or the nearest one."""
        column, row = min(max(int(x), 0), self.width - 1), min(max(int(y), 0), self.height - 1)
        start = 4 * (row * self.width + column)
        return self.rgba[start], self.rgba[start + 1], self.rgba[start + 2]


def difference(one: Colour, other: Colour) -> int:
    """The largest difference in any channel."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]), abs(one[2] - other[2]))


def brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def check_file_size(size: int) -> None:
    if size > MAX_FILE_MEGABYTES * 1_000_000:
        raise RefusalError(BadScreenshot.FILE_TOO_LARGE, megabytes=MAX_FILE_MEGABYTES)


def reading_size(width: int, height: int) -> tuple[int, int]:
    """The size to scale a screenshot to before it is read."""
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise RefusalError(BadScreenshot.TOO_MANY_PIXELS, megapixels=MAX_MEGAPIXELS)
    scale = min(1, sqrt(_READ_PIXELS / (width * height)))
    return max(1, round(width * scale)), max(1, round(height * scale))
