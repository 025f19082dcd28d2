"""Turns taps, drags and keys into marks on a board."""

from collections.abc import Callable

from kuleyildiz.core.gestures import Box, Point
from kuleyildiz.stars.board import Board, Cell
from kuleyildiz.stars.play.marks import Edit, Mark, Marks, next_mark
from kuleyildiz.stars.play.stroke import WHOLE_BOARD, Stroke, cell_at


class MarkInput:
    """A tap goes round the marks, and a drag paints or erases dots. Each is one call of `play`."""

    def __init__(
        self,
        board: Board,
        marks: Callable[[], Marks],
        play: Callable[[Edit], None],
        dot_first: Callable[[], bool] = lambda: False,
    ) -> None:
        self._board = board
        self._marks = marks
        self._play = play
        self._dot_first = dot_first
        self._stroke: Stroke | None = None
        self.in_sight: Callable[[], Box] = lambda: WHOLE_BOARD
        """The part of a magnified board that shows. A drag leaves the rest alone."""
        self.claim_tap: Callable[[Cell], bool] = lambda cell: False
        """Asked before a tap marks a cell, so that a hint can take the taps on its crosses."""

    @property
    def preview(self) -> Marks:
        """The position as it would be if the drag ended here."""
        marks, stroke = self._marks(), self._stroke
        return marks if stroke is None or stroke.is_tap else marks.after(self._edit_of(stroke))

    def cycle(self, cell: Cell) -> None:
        if self.claim_tap(cell):
            return
        self._play(Edit(next_mark(self._marks().at(cell), dot_first=self._dot_first()), 1 << cell))

    def toggle(self, cell: Cell, mark: Mark) -> None:
        there = self._marks().at(cell) is mark
        self._play(Edit(Mark.EMPTY if there else mark, 1 << cell))

    def right_click(self, point: Point) -> None:
        if (cell := cell_at(self._board.size, point)) is not None:
            self.toggle(cell, Mark.DOT)

    def press(self, point: Point, box: Box) -> None:
        if point.on_board and not self._board.is_solved_by(self._marks().stars):
            self._stroke = Stroke(self._board.size, point, box, self.in_sight())

    def drag(self, point: Point) -> None:
        if self._stroke:
            self._stroke.extend(point)

    def release(self, point: Point) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke and not stroke.is_tap:
            self._play(self._edit_of(stroke))
        elif stroke and not stroke.left_the_board:
            self.cycle(stroke.first)

    def cancel(self) -> None:
        self._stroke = None

    def _edit_of(self, stroke: Stroke) -> Edit:
        marks = self._marks()
        erasing = marks.at(stroke.first) is Mark.DOT
        return Edit(Mark.EMPTY if erasing else Mark.DOT, stroke.cells & ~marks.stars)
