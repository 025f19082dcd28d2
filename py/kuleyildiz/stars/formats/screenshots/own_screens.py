"""Screenshots of this very game, where a hint, a mistake or a box lays colour over some cells.

A region then has several shades. The palette says what is laid over what, so each shade can be
traced back to its colour.
"""

from collections import Counter
from functools import cache
from itertools import product
from math import dist
from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Cell, CellSet, cell_set, cells_of
from kuleyildiz.stars.formats.screenshots.frame import Frame
from kuleyildiz.stars.formats.screenshots.screenshot import Colour, Screenshot
from kuleyildiz.stars.palette import (
    BOLD,
    BOX,
    INKS,
    PALETTE,
    QUIET,
    SHADOW,
    VEIL_DARK,
    VEIL_LIGHT,
    WRONG,
    Wash,
)


class Theme(NamedTuple):
    """The regions' colours, and what a hint lays over all that it is not about."""

    palette: tuple[str, ...]
    veil: Wash


_PLAIN, _WITH_FIGURE = [*PALETTE.values()], [*QUIET.values(), *BOLD.values()]
THEMES = (
    Theme(tuple(colour.light for colour in _PLAIN), VEIL_LIGHT),
    Theme(tuple(colour.dark for colour in _PLAIN), VEIL_DARK),
    Theme(tuple(colour.light for colour in _WITH_FIGURE), VEIL_LIGHT),
    Theme(tuple(colour.dark for colour in _WITH_FIGURE), VEIL_DARK),
)
_STAR_INKS = {INKS["gold"], INKS["red-pencil"]}
_DOT_INKS = {INKS["pencil"], INKS["red-pencil"]}
_NOTE_WASHES = (), (Wash(INKS["pencil"], 0.3),), (Wash("ffffff", 0.4),)
"""Roughly what a note does to a cell's colour: nothing, or darken it, or lighten it."""

_SHADE_NOISE = 10
_INK_NOISE = 30
_WASH_COST = 1.5
"""Of two ways to get nearly the same shade, the one with fewer washes is the likelier."""
_SPOTS = list(product((0.07, 0.15, 0.26, 0.74, 0.85, 0.93), repeat=2))
"""Where a cell's colour may show between stripes, or beside a hint's drawing."""


class _Shade(NamedTuple):
    """How a region's colour looks under some washes."""

    seen: Colour
    colour: Colour
    washes: tuple[Wash, ...]


class OwnBoard(NamedTuple):
    """The colour of each cell as it is without washes. `veil` is None if no hint is on show."""

    colours: list[Colour]
    veil: Wash | None


def recognise(screenshot: Screenshot, frame: Frame, seen: list[Colour]) -> Work[OwnBoard | None]:
    """None for a screenshot of another game."""
    for theme in THEMES:
        shades = yield from _trace_cells(seen, theme)
        known = [shade for shade in shades if shade]
        if len({shade.colour for shade in known}) >= min(frame.size, len(PALETTE)) - 1:
            colours = []
            for cell, shade in enumerate(shades):
                colour = shade.colour if shade else _glimpsed(screenshot, frame, cell, theme)
                colours.append(colour or seen[cell])
                yield
            is_hinted = any(theme.veil in shade.washes for shade in known)
            return OwnBoard(colours, theme.veil if is_hinted else None)
    return None


def players_marks(
    screenshot: Screenshot, frame: Frame, veil: Wash, stars: CellSet, dots: CellSet
) -> tuple[CellSet, CellSet]:
    """Without a hint's rings, crosses and supposed stars, which have other inks."""

    def is_drawn_in(inks: set[str], cell: Cell) -> bool:
        centre = screenshot.colour(*frame.point(cell, 0.5, 0.5))
        shades = (_washed(ink, washes) for ink in inks for washes in ((), (veil,)))
        return any(dist(centre, shade) < _INK_NOISE for shade in shades)

    return (
        cell_set(cell for cell in cells_of(stars) if is_drawn_in(_STAR_INKS, cell)),
        cell_set(cell for cell in cells_of(dots) if is_drawn_in(_DOT_INKS, cell)),
    )


def is_only_noted(centre: Colour, region: Colour) -> bool:
    """A tint or a box's end has ink all round a cell's centre, as a star has, but no gold in it."""
    nearest = min(dist(centre, _washed(bytes(region).hex(), washes)) for washes in _NOTE_WASHES)
    return all(nearest < dist(centre, _washed(ink, ())) for ink in _STAR_INKS)


def _trace_cells(seen: list[Colour], theme: Theme) -> Work[list[_Shade | None]]:
    """Each cell's shade. Empty as soon as a quarter of the cells have none."""
    traced = []
    for colour in seen:
        traced.append(_trace(colour, theme))
        if traced.count(None) > len(seen) / 4:
            return []
        yield
    return traced


def _glimpsed(screenshot: Screenshot, frame: Frame, cell: Cell, theme: Theme) -> Colour | None:
    """The colour that shows at most of a covered cell's spots."""
    shades = (_trace(screenshot.colour(*frame.point(cell, *spot)), theme) for spot in _SPOTS)
    votes = Counter(shade.colour for shade in shades if shade)
    return votes.most_common(1)[0][0] if votes else None


def _trace(seen: Colour, theme: Theme) -> _Shade | None:
    near = (shade for shade in _shades(theme) if dist(shade.seen, seen) < _SHADE_NOISE)
    return min(near, key=lambda s: dist(s.seen, seen) + _WASH_COST * len(s.washes), default=None)


@cache
def _shades(theme: Theme) -> list[_Shade]:
    bare = (), (WRONG,), (SHADOW,)
    veiled = (theme.veil,), (WRONG, theme.veil), (theme.veil, SHADOW)
    boxed = (BOX,), (BOX, BOX), (BOX, WRONG)
    return [
        _Shade(_washed(colour, washes), _washed(colour, ()), washes)
        for colour, washes in product(theme.palette, bare + veiled + boxed)
    ]


def _washed(colour: str, washes: tuple[Wash, ...]) -> Colour:
    red, green, blue = bytes.fromhex(colour)
    for wash in washes:
        pairs = zip((red, green, blue), bytes.fromhex(wash.colour), strict=True)
        red, green, blue = (round(under + wash.opacity * (over - under)) for under, over in pairs)
    return red, green, blue
