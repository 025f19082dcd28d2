"""Turns the raw events of mouse, pen and fingers into one gesture at a time."""

from math import dist
from typing import NamedTuple, Protocol

DRAG_SLOP_PX = 9


class Point(NamedTuple):
    """A place on the board, from 0 to 1 across and down."""

    x: float
    y: float

    @property
    def on_board(self) -> bool:
        return 0 <= self.x < 1 and 0 <= self.y < 1


class Frame(NamedTuple):
    """Where the board lies on the screen, in pixels."""

    left: float
    top: float
    width: float
    height: float

    def point(self, x: float, y: float) -> Point:
        return Point((x - self.left) / self.width, (y - self.top) / self.height)


class Surface(Protocol):
    def press(self, point: Point) -> None: ...

    def drag(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def cancel(self) -> None: ...


class Gesture:
    """One pointer, from the moment that it lands on the board."""

    def __init__(self, surface: Surface, frame: Frame, pointer: int) -> None:
        self.pointer = pointer
        self._surface = surface
        self._frame = frame
        self._dragging = False

    def begin(self, x: float, y: float) -> None:
        self._origin = (x, y)
        self._surface.press(self._frame.point(x, y))

    def move(self, x: float, y: float) -> None:
        self._dragging = self._dragging or dist(self._origin, (x, y)) > DRAG_SLOP_PX
        if self._dragging:
            self._surface.drag(self._frame.point(x, y))

    def end(self, x: float, y: float) -> None:
        self.move(x, y)
        self._surface.release(self._frame.point(*((x, y) if self._dragging else self._origin)))
