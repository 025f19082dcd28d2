"""A drag across the board, which paints or erases dots."""

from math import ceil, dist

from kuleyildiz.core.gestures import Point
from kuleyildiz.stars.board import Cell, CellSet
from kuleyildiz.stars.play.marks import Edit, Mark, Marks

SAMPLES_PER_CELL = 4


def cell_at(size: int, point: Point) -> Cell | None:
    return int(point.y * size) * size + int(point.x * size) if point.on_board else None


class Stroke:
    def __init__(self, size: int, marks: Marks, cell: Cell, point: Point) -> None:
        self.first = cell
        self._size = size
        self._marks = marks
        self._point = point
        self._crossed: CellSet = 1 << cell

    @property
    def is_tap(self) -> bool:
        return self._crossed == 1 << self.first

    def extend(self, to: Point) -> None:
        """Take in every cell on the way, however far apart the pointer's reports are."""
        x, y = self._point
        samples = ceil(dist(self._point, to) * self._size * SAMPLES_PER_CELL)
        for sample in range(1, samples + 1):
            part = sample / samples
            cell = cell_at(self._size, Point(x + (to.x - x) * part, y + (to.y - y) * part))
            if cell is not None:
                self._crossed |= 1 << cell
        self._point = to

    @property
    def edit(self) -> Edit:
        erasing = self._marks.at(self.first) is Mark.DOT
        return Edit(Mark.EMPTY if erasing else Mark.DOT, self._crossed & ~self._marks.stars)
