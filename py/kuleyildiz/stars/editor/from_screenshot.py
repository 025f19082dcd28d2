"""From a decoded screenshot to a draft."""

from collections.abc import Callable
from itertools import combinations

from kuleyildiz.core.gestures import Bounds
from kuleyildiz.core.work import Work, end_slice
from kuleyildiz.stars.editor.draft import Draft, lettered
from kuleyildiz.stars.formats.screenshots import read_screenshot
from kuleyildiz.stars.formats.screenshots.screenshot import (
    Colour,
    Screenshot,
    brightness,
    difference,
)
from kuleyildiz.stars.play.marks import Marks

_LEAST_BRIGHTNESS = 165
"""Borders, letters and marks are dark, and need this much under them."""


def draft_in_screenshot(screenshot: Screenshot, crop: Callable[[Bounds], str]) -> Work[Draft]:
    """`crop` gives the address of a part of the screenshot."""
    board = yield from read_screenshot(screenshot)
    xs, ys = board.frame
    yield from end_slice()
    shown = crop(Bounds(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]))
    yield from end_slice()
    tints = _tints(list(dict(zip(board.region_of, board.colours, strict=True)).values()))
    return Draft(
        lettered(board.region_of),
        states_stars=False,
        is_read=True,
        marks=Marks(board.stars, board.dots),
        screenshot=shown,
        tints=tints,
        is_one_of_several=board.is_one_of_several,
    )


def _tints(colours: list[Colour]) -> tuple[str, ...]:
    """The screenshot's own colours make it easy to compare, if they tell its regions apart."""
    tints = list(map(_lightened, colours))
    if any(difference(one, other) < 16 for one, other in combinations(tints, 2)):
        return ()
    return tuple("#" + bytes(tint).hex() for tint in tints)


def _lightened(colour: Colour) -> Colour:
    """Brighter first, which keeps its hue strong, and only then whiter."""
    gain = max(1, min(_LEAST_BRIGHTNESS / max(1, brightness(colour)), 255 / max(1, *colour)))
    level = gain * brightness(colour)
    white = max(0, _LEAST_BRIGHTNESS - level) / max(1, 255 - level)
    red, green, blue = (round(gain * part * (1 - white) + 255 * white) for part in colour)
    return red, green, blue
