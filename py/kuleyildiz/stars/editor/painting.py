"""The taps and drags that paint the open drawing."""

from collections.abc import Callable

from kuleyildiz.core.gestures import Bounds, Point
from kuleyildiz.core.signal import Signal
from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.editor.draft import Draft
from kuleyildiz.stars.editor.drawings import Drawings
from kuleyildiz.stars.play.stroke import WHOLE_BOARD, Stroke


class Painting:
    """The editor's `Surface`. Each stroke is one change."""

    def __init__(self, drawings: Drawings) -> None:
        self._drawings = drawings
        self._stroke: Stroke | None = None
        self.letter = self.draft.palette[0]
        """The region that strokes paint."""
        self.in_sight: Callable[[], Bounds] = lambda: WHOLE_BOARD
        """The part of a magnified board that shows. A drag leaves the rest alone."""
        self.dragged = Signal()
        """Only the preview has changed."""
        drawings.changed.connect(self._after_change)

    @property
    def draft(self) -> Draft:
        return self._drawings.draft

    @property
    def preview(self) -> Draft:
        """The draft as it would be if the stroke ended here."""
        return self.draft.painted(self._stroke.cells, self.letter) if self._stroke else self.draft

    @property
    def is_touched(self) -> bool:
        return self._stroke is not None

    def paint(self, cells: CellSet) -> None:
        letter = self.letter
        self._drawings.change(lambda draft: draft.painted(cells, letter))

    def press(self, point: Point, box: Bounds) -> None:
        if point.on_board:
            self._stroke = Stroke(self.draft.size, point, box, self.in_sight())
            self.dragged.emit()

    def drag(self, point: Point) -> None:
        if self._stroke:
            self._stroke.extend(point)
            self.dragged.emit()

    def release(self, point: Point) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke:
            self.paint(stroke.cells)

    def cancel(self) -> None:
        self._stroke = None
        self.dragged.emit()

    def _after_change(self) -> None:
        self._stroke = None
        if self.letter not in (palette := self.draft.palette):
            self.letter = palette[0]
