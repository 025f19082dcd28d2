"""Turns taps, drags and keys into moves of Hanoi."""

from collections.abc import Callable
from math import hypot

from kuleyildiz.core.gestures import Box, Point
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.hanoi.rules import Illegal, Move, Position, Rod, Rules

CARRY_FROM_PX = 28
"""A rod is a large target, so a tap on it may slide further than one on a cell."""


class DiskInput:
    """The lifted disk, which taps, drags and keys share. `play` may refuse a move."""

    def __init__(
        self,
        rules: Rules,
        position: Callable[[], Position],
        play: Callable[[Move], None],
        on_lift: Callable[[], None] = lambda: None,
    ) -> None:
        self._rules = rules
        self._position = position
        self._play = play
        self._on_lift = on_lift
        self.held: Rod | None = None
        """The rod whose top disk is lifted."""
        self.suggested: Move | None = None
        """The move for which a hint has lifted it."""
        self.carried_to: Point | None = None
        """Where it is while it is dragged."""
        self._picked = False
        """Whether the player, and not only a hint, has lifted it."""
        self._press: tuple[Rod, Point, Box] | None = None
        self._lifted_by_press = False

    @property
    def targets(self) -> dict[Rod, bool]:
        """For each other rod, whether it would take the lifted disk."""
        if (held := self.held) is None:
            return {}
        others = (rod for rod in range(self._rules.rods) if rod != held)
        return {rod: self._rules.allows(self._position(), Move(held, rod)) for rod in others}

    def choose(self, rod: Rod) -> None:
        """A key: lift from this rod if no disk is held, and otherwise place on it."""
        if self._would_lift(rod):
            self._lift(rod)
        else:
            self._place(rod)

    def suggest(self, move: Move) -> None:
        self.held, self.suggested, self._picked = move.source, move, False

    def press(self, point: Point, box: Box) -> None:
        if (rod := self._rod_at(point)) is not None:
            self._lifted_by_press = self._would_lift(rod)
            if self._lifted_by_press:
                self._lift(rod)
            self._press = rod, point, box

    def drag(self, point: Point) -> None:
        if self._press is None or self.held is None:
            return
        pressed, origin, box = self._press
        slid = hypot((point.x - origin.x) * box.width, (point.y - origin.y) * box.height)
        if self.carried_to is None and slid < CARRY_FROM_PX:
            return
        # A shaky tap on a target stays a tap; only leaving that rod picks its own disk instead.
        if self.held != pressed and self._rod_at(point) != pressed:
            self._let_go()
            self._lift(pressed)
        if self.held == pressed:
            self.carried_to = point

    def release(self, point: Point) -> None:
        press, carried = self._press, self.carried_to is not None
        self._press = self.carried_to = None
        if press is None:
            return
        if carried:
            self._place(self._rod_at(point))
        elif not self._lifted_by_press:
            self._place(press[0])

    def cancel(self) -> None:
        self._press = self.carried_to = None
        self._let_go()

    def _rod_at(self, point: Point) -> Rod | None:
        return int(point.x * self._rules.rods) if point.on_board else None

    def _would_lift(self, rod: Rod) -> bool:
        """A disk that the hint has lifted can still be picked, as if it lay on its rod."""
        return self.held is None or (self.held == rod and not self._picked)

    def _lift(self, rod: Rod) -> None:
        self._on_lift()
        if self._rules.is_won(self._position()):
            return
        if rod not in self._position():
            raise RefusalError(Illegal.EMPTY_ROD)
        self.held, self._picked = rod, True

    def _place(self, rod: Rod | None) -> None:
        """Put the lifted disk down. Off the board, or if the rod refuses it, it goes back."""
        source = self.held
        self._let_go()
        if source is not None and rod is not None and source != rod:
            self._play(Move(source, rod))

    def _let_go(self) -> None:
        self.held = self.suggested = None
