"""The cells that a drag means, which are not all those that a wobbling finger touches."""

from math import ceil, dist, floor

from kuleyildiz.core.gestures import Bounds, Point
from kuleyildiz.stars.board import Cell, CellSet

SAMPLES_PER_CELL = 4
START_CELLS = 0.55
"""Until it has gone this far, it is a tap that slid."""
TURN_CELLS, TURN_PX = 0.8, 24
"""It keeps to its row or column until it has strayed by both of these."""

ACROSS, DOWN = 0, 1
WHOLE_BOARD = Bounds(0, 0, 1, 1)


class Stroke:
    """A drag along rows and columns. Within it, places are `[across, down]` in cells."""

    def __init__(self, size: int, point: Point, box: Bounds, in_sight: Bounds) -> None:
        """`in_sight` is the part of the board that shows, from 0 to 1 across and down."""
        self._size = size
        self._in_sight = in_sight
        self._turn = max(TURN_CELLS, TURN_PX * size / box.width)
        self._finger = self._line_start = [point.x * size, point.y * size]
        self._tip = [floor(part) for part in self._finger]
        self._axis: int | None = None
        self.first: Cell = self._tip[DOWN] * size + self._tip[ACROSS]
        self.cells: CellSet = 1 << self.first

    @property
    def is_tap(self) -> bool:
        return self.cells == 1 << self.first

    @property
    def left_the_board(self) -> bool:
        return not all(0 <= part < self._size for part in self._tip)

    @property
    def _tip_shows(self) -> bool:
        across, down = ((part + 0.5) / self._size for part in self._tip)
        left, top, width, height = self._in_sight
        return left <= across < left + width and top <= down < top + height

    def extend(self, to: Point) -> None:
        """Take in every cell on the way, however far apart the pointer's reports are."""
        start, end = self._finger, [to.x * self._size, to.y * self._size]
        samples = ceil(dist(start, end) * SAMPLES_PER_CELL)
        for sample in range(1, samples + 1):
            self._follow([a + (b - a) * sample / samples for a, b in zip(start, end, strict=True)])
        self._finger = end

    def _follow(self, place: list[float]) -> None:
        gone = [abs(now - then) for now, then in zip(place, self._line_start, strict=True)]
        if self._axis is None:
            if max(gone) < START_CELLS:
                return
            self._axis = gone.index(max(gone))
        sideways = DOWN if self._axis == ACROSS else ACROSS
        if gone[sideways] >= self._turn and floor(place[sideways]) != self._tip[sideways]:
            self._axis, self._line_start = sideways, place
        while (ahead := floor(place[self._axis]) - self._tip[self._axis]) != 0:
            self._tip[self._axis] += 1 if ahead > 0 else -1
            if self._tip_shows and not self.left_the_board:
                self.cells |= 1 << self._tip[DOWN] * self._size + self._tip[ACROSS]
