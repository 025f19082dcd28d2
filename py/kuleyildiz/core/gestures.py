"""Turns the raw events of mouse, pen and fingers into taps, drags and pinches."""

from math import dist
from typing import NamedTuple, Protocol, TypeAlias

TAP_SLIDE_PX = 14
"""A finger that stays this near to where it landed has only tapped."""

Pixel: TypeAlias = tuple[float, float]
"""On the screen, in pixels."""


class Point(NamedTuple):
    """A place on the board, from 0 to 1 across and down."""

    x: float
    y: float

    @property
    def on_board(self) -> bool:
        return 0 <= self.x < 1 and 0 <= self.y < 1


class Box(NamedTuple):
    """Where the board lies on the screen, in pixels."""

    left: float
    top: float
    width: float
    height: float

    def point(self, pixel: Pixel) -> Point:
        return Point((pixel[0] - self.left) / self.width, (pixel[1] - self.top) / self.height)


class Surface(Protocol):
    """What one finger, or the mouse, acts on."""

    def press(self, point: Point, box: Box) -> None:
        """`box` lets it judge a wobble, which is so many pixels whatever the board's size."""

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
    """The pointers on one board. One acts on the surface; two zoom and pan, and mark nothing."""

    def __init__(self, surface: Surface, zoomable: Zoomable | None = None) -> None:
        self._surface = surface
        self._zoomable = zoomable
        self._pixels: dict[int, Pixel] = {}
        self._box = Box(0, 0, 1, 1)
        self._origin: Pixel | None = None
        """Where the lone pointer landed, for as long as it acts on the surface."""
        self._dragging = False
        self._pinch: _Pinch | None = None

    @property
    def active(self) -> bool:
        return bool(self._pixels)

    def down(self, pointer: int, pixel: Pixel, box: Box, *, on_surface: bool = True) -> None:
        """A finger beside the surface marks nothing, but may be half of a pinch."""
        self._pixels[pointer] = pixel
        self._box, self._pinch = box, None
        if len(self._pixels) > 1:
            self._end_press()
            if len(self._pixels) == 2 and self._zoomable:
                middle, spread = self._middle_and_spread()
                self._pinch = _Pinch(box.point(middle), self._zoomable.scale, spread)
        elif on_surface:
            self._origin, self._dragging = pixel, False
            self._surface.press(box.point(pixel), box)

    def move(self, pointer: int, pixel: Pixel) -> None:
        if pointer not in self._pixels:
            return
        self._pixels[pointer] = pixel
        if self._origin:
            self._dragging = self._dragging or dist(self._origin, pixel) > TAP_SLIDE_PX
            if self._dragging:
                self._surface.drag(self._box.point(pixel))
        elif self._pinch and self._zoomable:
            middle, spread = self._middle_and_spread()
            scale = self._pinch.scale * spread / self._pinch.spread
            self._zoomable.zoom(scale, self._pinch.point, middle)

    def up(self, pointer: int, pixel: Pixel) -> None:
        if pointer not in self._pixels:
            return
        self.move(pointer, pixel)
        del self._pixels[pointer]
        origin, self._origin, self._pinch = self._origin, None, None
        if origin:
            self._surface.release(self._box.point(pixel if self._dragging else origin))

    def cancel(self) -> None:
        self._pixels.clear()
        self._pinch = None
        self._end_press()

    def _end_press(self) -> None:
        self._origin = None
        self._surface.cancel()

    def _middle_and_spread(self) -> tuple[Pixel, float]:
        one, other = self._pixels.values()
        return ((one[0] + other[0]) / 2, (one[1] + other[1]) / 2), max(dist(one, other), 1)
