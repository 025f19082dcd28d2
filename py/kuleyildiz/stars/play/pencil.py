"""What a finger, a mouse or a key writes on the board."""

from collections.abc import Callable

from kuleyildiz.core.gestures import Point
from kuleyildiz.stars.board import Cell
from kuleyildiz.stars.play.marks import Edit, Mark, Marks, next_mark
from kuleyildiz.stars.play.stroke import Stroke, cell_at
from kuleyildiz.stars.play.table import StarsTable


class Pencil:
    def __init__(self, table: StarsTable, dot_first: Callable[[], bool]) -> None:
        self._table = table
        self._dot_first = dot_first
        self._stroke: Stroke | None = None

    @property
    def marks(self) -> Marks:
        """The position as it would be if the drag ended here."""
        marks, stroke = self._table.game.position, self._stroke
        return marks if stroke is None or stroke.is_tap else marks.after(stroke.edit)

    def cycle(self, cell: Cell) -> None:
        mark = next_mark(self._table.game.position.at(cell), dot_first=self._dot_first())
        self._table.play(Edit(mark, 1 << cell))

    def toggle(self, cell: Cell, mark: Mark) -> None:
        there = self._table.game.position.at(cell) is mark
        self._table.play(Edit(Mark.EMPTY if there else mark, 1 << cell))

    def press(self, point: Point) -> None:
        game = self._table.game
        cell = cell_at(game.board.size, point)
        if cell is not None and not game.won:
            self._stroke = Stroke(game.board.size, game.position, cell, point)

    def drag(self, point: Point) -> None:
        if self._stroke:
            self._stroke.extend(point)

    def release(self, point: Point) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke and not stroke.is_tap:
            self._table.play(stroke.edit)
        elif stroke and point.on_board:
            self.cycle(stroke.first)

    def cancel(self) -> None:
        self._stroke = None
