"""Magnifies a board inside its scrolling viewport."""

from math import exp

from kuleyildiz.core.gestures import Bounds, Pixel, Point
from kuleyildiz.core.signal import Signal
from kuleyildiz.stars.board import CellSet, cells_of
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.platform.events import Event

CELLS_ACROSS_AT_MOST = 4
"""At the greatest magnification about this many cells fit the viewport."""
CELLS_ACROSS_BY_BUTTON = 8
BUTTON_FROM_CELLS = 13
LEAST_SCALE = 1.08
"""Two fingers that only pan do not leave the board a little too large."""
KEY_STEP = 1.4
WHEEL_PX_TO_TRIPLE = 300


class Zoom:
    """The `Zoomable` of a board. Fingers never scroll the viewport; wheel and scroll bars do."""

    def __init__(self, viewport: Element, board: Element, cells_across: int) -> None:
        self.viewport = viewport
        self.scale = 1.0
        self.changed = Signal()
        self._board = board
        self._cells_across = cells_across

    def zoom(self, scale: float, point: Point, pixel: Pixel) -> None:
        most = max(2, self._cells_across / CELLS_ACROSS_AT_MOST)
        self.scale = 1 if scale < LEAST_SCALE else min(scale, most)
        dom.set_variables(self.viewport, zoom=self.scale)
        dom.set_attribute(self.viewport, "data-zoomed", self.scale > 1)
        box = dom.box(self._board)
        now_at = box.left + point.x * box.width, box.top + point.y * box.height
        self.viewport.scrollBy(now_at[0] - pixel[0], now_at[1] - pixel[1])
        self.changed.emit()

    def toggle(self) -> None:
        larger = max(2, self._cells_across / CELLS_ACROSS_BY_BUTTON)
        self._zoom_about(self._middle(), larger if self.scale == 1 else 1)

    @property
    def needs_button(self) -> bool:
        """On a small board the magnifier only shows the way back from a pinch."""
        return self.scale > 1 or self._cells_across >= BUTTON_FROM_CELLS

    def reset(self) -> None:
        if self.scale > 1:
            self._zoom_about(self._middle(), 1)

    def in_sight(self) -> Bounds:
        """The part of the board that shows, from 0 to 1 across and down."""
        if self.scale == 1:
            return Bounds(0, 0, 1, 1)
        board, view = dom.box(self._board), dom.box(self.viewport)
        corner = board.point((view.left, view.top))
        return Bounds(*corner, view.width / board.width, view.height / board.height)

    def step(self, direction: int) -> None:
        self._zoom_about(self._middle(), self.scale * KEY_STEP**direction)

    def wheel(self, event: Event) -> None:
        """Ctrl with the wheel, which is also how a touchpad reports a pinch."""
        scale = max(self.scale, LEAST_SCALE) * exp(-event.deltaY / WHEEL_PX_TO_TRIPLE)
        self._zoom_about((event.clientX, event.clientY), scale)

    def bring_into_view(self, cells: CellSet) -> None:
        """Show these cells and the labels at their edges, zooming out as far as that takes."""
        if self.scale > 1 and cells:
            size = self._cells_across
            rows, columns = zip(*(divmod(cell, size) for cell in cells_of(cells)), strict=True)
            first = Point((min(columns) - 0.25) / size, (min(rows) - 0.25) / size)
            last = Point((max(columns) + 1.25) / size, (max(rows) + 1.25) / size)
            span = max(last.x - first.x, last.y - first.y)
            centre = Point((first.x + last.x) / 2, (first.y + last.y) / 2)
            self.zoom(min(self.scale, 1 / span), centre, self._middle())

    def _zoom_about(self, pixel: Pixel, scale: float) -> None:
        self.zoom(scale, dom.box(self._board).point(pixel), pixel)

    def _middle(self) -> Pixel:
        box = dom.box(self.viewport)
        return box.left + box.width / 2, box.top + box.height / 2
