"""Turns taps, drags and keys into marks on a board, or hands them to the pen for notes."""

from collections.abc import Callable
from typing import NamedTuple

from kuleyildiz.core.gestures import Bounds, Point
from kuleyildiz.stars.board import Board, Cell, CellSet
from kuleyildiz.stars.play.marks import Edit, Mark, Marks, next_mark
from kuleyildiz.stars.play.note_pen import NotePen, Tool
from kuleyildiz.stars.play.notes import Notes
from kuleyildiz.stars.play.stroke import WHOLE_BOARD, Stroke


class _Sweep(NamedTuple):
    """A drag by keys: the cells that it has passed, and the one that it has reached."""

    cells: CellSet
    last: Cell
    erases: bool
    left: tuple[Tool, Marks, Notes]
    """The state of things after its last step. Any other change ends it."""


class MarkInput:
    """A tap goes round the marks, and a drag paints or erases dots. Each is one call of `play`."""

    def __init__(
        self,
        board: Board,
        marks: Callable[[], Marks],
        play: Callable[[Edit], None],
        dot_first: Callable[[], bool] = lambda: False,
        pen: NotePen | None = None,
    ) -> None:
        self._board = board
        self._marks = marks
        self._play = play
        self._dot_first = dot_first
        self._pen = pen or NotePen(marks, Notes, lambda move: None)
        self._stroke: Stroke | None = None
        self._sweep: _Sweep | None = None
        self._by_right_button = False
        self.in_sight: Callable[[], Bounds] = lambda: WHOLE_BOARD
        """The part of a magnified board that shows. A drag leaves the rest alone."""
        self.claim_tap: Callable[[Cell], bool] = lambda cell: False
        """Asked before a tap marks a cell, so that a hint can take the taps on its crosses."""

    @property
    def preview(self) -> Marks:
        """The marks as they would be if the drag ended here."""
        marks, stroke = self._marks(), self._stroke
        if stroke is None or stroke.is_tap or self._draws_notes:
            return marks
        return marks.after(self._edit_of(stroke))

    @property
    def preview_notes(self) -> Notes:
        notes, stroke = self._pen.notes(), self._stroke
        if stroke is None or stroke.is_tap or not self._draws_notes:
            return notes
        edit = self._pen.edit_of(stroke.first, stroke.cells)
        return notes.after(edit) if edit else notes

    def cycle(self, cell: Cell) -> None:
        if self._pen.tool is not Tool.MARK:
            self._pen.tap(cell)
        elif not self.claim_tap(cell):
            mark = next_mark(self._marks().at(cell), dot_first=self._dot_first())
            self._play(Edit(mark, 1 << cell))

    def toggle(self, cell: Cell, mark: Mark) -> None:
        there = self._marks().at(cell) is mark
        self._play(Edit(Mark.EMPTY if there else mark, 1 << cell))

    def sweep(self, start: Cell, end: Cell) -> None:
        """One step of a drag by keys. It is played at once, so nothing waits for a key to lift."""
        pen, sweep, step = self._pen, self._sweep, 1 << start | 1 << end
        if start == end:
            return
        if sweep and (sweep.last, sweep.left) != (start, self._state):
            sweep = None
        cells = step | sweep.cells if sweep else step
        erases = sweep.erases if sweep else self._erases_from(start)
        if pen.tool is Tool.BOX:
            pen.grow_box(cells, anew=sweep is None)
        elif pen.tool.tint:
            pen.tint(step, erase=erases)
        else:
            self._play(self._dotting(step, erase=erases))
        self._sweep = _Sweep(cells, end, erases, self._state)

    def end_sweep(self) -> None:
        self._sweep = None

    def choose_button(self, is_right: bool) -> None:
        """Call this before a press. The right button is for dots, whichever tool is on."""
        self._by_right_button = is_right

    def press(self, point: Point, box: Bounds) -> None:
        if point.on_board and not self._board.is_solved_by(self._marks().stars):
            self._stroke = Stroke(self._board.size, point, box, self.in_sight())

    def drag(self, point: Point) -> None:
        if self._stroke:
            self._stroke.extend(point)

    def release(self, point: Point) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke is None or (stroke.is_tap and stroke.left_the_board):
            return
        if stroke.is_tap and self._by_right_button:
            self.toggle(stroke.first, Mark.DOT)
        elif stroke.is_tap:
            self.cycle(stroke.first)
        elif self._draws_notes:
            self._pen.draw(stroke.first, stroke.cells)
        else:
            self._play(self._edit_of(stroke))

    def cancel(self) -> None:
        self._stroke = None

    @property
    def _draws_notes(self) -> bool:
        return self._pen.tool is not Tool.MARK and not self._by_right_button

    @property
    def _state(self) -> tuple[Tool, Marks, Notes]:
        return self._pen.tool, self._marks(), self._pen.notes()

    def _erases_from(self, first: Cell) -> bool:
        if self._pen.tool.tint:
            return self._pen.erases_from(first)
        return self._marks().at(first) is Mark.DOT

    def _edit_of(self, stroke: Stroke) -> Edit:
        return self._dotting(stroke.cells, erase=self._marks().at(stroke.first) is Mark.DOT)

    def _dotting(self, cells: CellSet, *, erase: bool) -> Edit:
        return Edit(Mark.EMPTY if erase else Mark.DOT, cells & ~self._marks().stars)
