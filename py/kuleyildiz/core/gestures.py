"""Turns the raw events of mouse, pen and fingers into taps, drags and pinches."""

from math import dist
from typing import NamedTuple, Protocol, TypeAlias

TAP_SLIDE_PX = 14
"""A finger that stays this near to where it landed has only tapped."""

RESTING_SLIDE_PX = 40
"""A thumb that rests on the glass may roll this far. A finger that goes further means to drag."""

Pixel: TypeAlias = tuple[float, float]
"""On the screen, in pixels."""


class Point(NamedTuple):
    """A place on the board, from 0 to 1 across and down."""

    x: float
    y: float

    @property
    def on_board(self) -> bool:
        return 0 <= self.x < 1 and 0 <= self.y < 1


class Bounds(NamedTuple):
    """Where the board lies on the screen, in pixels."""

    left: float
    top: float
    width: float
    height: float

    def point(self, pixel: Pixel) -> Point:
        return Point((pixel[0] - self.left) / self.width, (pixel[1] - self.top) / self.height)


class Surface(Protocol):
    """What one finger, or the mouse, acts on."""

    def press(self, point: Point, box: Bounds) -> None:
        """`box` lets it judge a wobble, which is so many pixels whatever the board's size.

        A press that comes before the last one was released replaces it: that finger only rested.
        """

    def drag(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def cancel(self) -> None: ...


class Zoomable(Protocol):
    """What two fingers act on."""

    scale: float

    def zoom(self, scale: float, point: Point, pixel: Pixel) -> None:
        """Magnify the board, and move it so that this point of it lies at this pixel."""


class _Pinch(NamedTuple):
    """How a pinch began."""

    point: Point
    scale: float
    spread: float


class Gestures:
    """The pointers on one board, of which one at a time acts on the surface.

    On a board that zooms, two fingers zoom and pan, and mark nothing. On any other they take
    turns in the order of landing, so that taps may overlap. A finger that stays down while a
    later one taps or drags is resting, and does nothing. Nor does one that lands during a drag.
    """

    def __init__(self, surface: Surface, zoomable: Zoomable | None = None) -> None:
        self._surface = surface
        self._zoomable = zoomable
        self._pixels: dict[int, Pixel] = {}
        self._box = Bounds(0, 0, 1, 1)
        self._origins: dict[int, Pixel] = {}
        """Where the pointers landed that may still act. The first is acting, and the rest wait."""
        self._slid_px = 0.0
        """The furthest that the acting pointer has been from where it landed."""
        self._pinch: _Pinch | None = None

    @property
    def active(self) -> bool:
        return bool(self._pixels)

    def down(self, pointer: int, pixel: Pixel, box: Bounds, *, on_surface: bool = True) -> None:
        """A finger beside the surface marks nothing, but may be half of a pinch."""
        self._pixels[pointer] = pixel
        self._box, self._pinch = box, None
        if self._zoomable and len(self._pixels) > 1:
            self._end_press()
            if len(self._pixels) == 2:
                middle, spread = self._middle_and_spread()
                self._pinch = _Pinch(box.point(middle), self._zoomable.scale, spread)
        elif on_surface and not self._origins:
            self._origins[pointer] = pixel
            self._press()
        elif on_surface and self._slid_px <= RESTING_SLIDE_PX:
            self._origins[pointer] = pixel

    def move(self, pointer: int, pixel: Pixel) -> None:
        if pointer not in self._pixels:
            return
        self._pixels[pointer] = pixel
        if origin := self._origins.get(pointer):
            slid_px = dist(origin, pixel)
            if slid_px > RESTING_SLIDE_PX:
                self._give_turn(pointer)
                self._origins = {pointer: origin}
            if pointer == self._acting:
                self._slid_px = max(self._slid_px, slid_px)
                if self._slid_px > TAP_SLIDE_PX:
                    self._surface.drag(self._box.point(pixel))
        elif self._pinch and self._zoomable:
            middle, spread = self._middle_and_spread()
            scale = self._pinch.scale * spread / self._pinch.spread
            self._zoomable.zoom(scale, self._pinch.point, middle)

    def up(self, pointer: int, pixel: Pixel) -> None:
        if pointer not in self._pixels:
            return
        if pointer in self._origins:
            self._give_turn(pointer)
        self.move(pointer, pixel)
        del self._pixels[pointer]
        self._pinch = None
        if origin := self._origins.pop(pointer, None):
            dragged = self._slid_px > TAP_SLIDE_PX
            self._surface.release(self._box.point(pixel if dragged else origin))
            self._press()

    def lose(self, pointer: int) -> None:
        """The browser has called off one touch, as it does with a palm. The others go on."""
        if self._pixels.pop(pointer, None) is None:
            return
        was_acting = pointer == self._acting
        self._origins.pop(pointer, None)
        self._pinch = None
        if was_acting and self._origins:
            self._press()
        elif was_acting:
            self._surface.cancel()

    def cancel(self) -> None:
        self._pixels.clear()
        self._pinch = None
        self._end_press()

    @property
    def _acting(self) -> int | None:
        return next(iter(self._origins), None)

    def _give_turn(self, pointer: int) -> None:
        """Those that landed before this pointer turn out to be resting."""
        if pointer != self._acting:
            waiting = list(self._origins)
            for resting in waiting[: waiting.index(pointer)]:
                del self._origins[resting]
            self._press()

    def _press(self) -> None:
        """With the pointer whose turn it is, if there is one."""
        self._slid_px = 0
        if (pointer := self._acting) is not None:
            self._surface.press(self._box.point(self._origins[pointer]), self._box)

    def _end_press(self) -> None:
        self._origins.clear()
        self._surface.cancel()

    def _middle_and_spread(self) -> tuple[Pixel, float]:
        one, other = self._pixels.values()
        return ((one[0] + other[0]) / 2, (one[1] + other[1]) / 2), max(dist(one, other), 1)
