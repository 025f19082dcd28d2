"""What a finger or a mouse does to the rods."""

from kuleyildiz.core.gestures import Point
from kuleyildiz.hanoi.rules import Rod
from kuleyildiz.hanoi.table import HanoiTable


class Hand:
    def __init__(self, table: HanoiTable) -> None:
        self._table = table
        self._pressed: Rod | None = None
        self._lifted_by_press = False
        self.carried_to: Point | None = None
        """Where the lifted disk is while it is dragged."""

    def rod_at(self, point: Point) -> Rod | None:
        return int(point.x * self._table.game.rules.rods) if point.on_board else None

    def press(self, point: Point) -> None:
        rod = self.rod_at(point)
        self._lifted_by_press = rod is not None and self._table.would_lift(rod)
        if rod is not None and self._lifted_by_press:
            self._table.lift(rod)
        self._pressed = rod

    def drag(self, point: Point) -> None:
        table, pressed = self._table, self._pressed
        if pressed is None or table.held is None:
            return
        # A shaky tap on a target stays a tap; only leaving that rod picks its own disk instead.
        if table.held != pressed and self.rod_at(point) != pressed:
            table.let_go()
            table.lift(pressed)
        if table.held == pressed:
            self.carried_to = point

    def release(self, point: Point) -> None:
        pressed, dragged, rod = self._pressed, self.carried_to is not None, self.rod_at(point)
        self._pressed = self.carried_to = None
        if pressed is None:
            return
        if rod is None:
            self._table.let_go()
        elif dragged or not self._lifted_by_press:
            self._table.place(rod)

    def cancel(self) -> None:
        self._pressed = self.carried_to = None
        self._table.let_go()
