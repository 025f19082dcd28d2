"""Turns taps, drags and keys into moves of Hanoi."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from kuleyildiz.core.gestures import Bounds, Point
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.hanoi.rules import Illegal, Move, Position, Rod, Rules

CARRY_FROM_PX = 28
"""A rod is a large target, so a tap on it may slide further than one on a cell."""

DROP_MARGIN_PX = 48
"""A disk that is let go this near to the board still goes to the nearest rod."""


class _Press(NamedTuple):
    """A finger that is down on a rod."""

    rod: Rod
    point: Point
    box: Bounds
    lifts: bool
    """It is to lift that rod's disk, and not to put the lifted one there."""
    before: tuple[Rod | None, Move | None, bool]
    """What was held, suggested and picked, in case the finger turns out to be resting."""

    def rod_at(self, point: Point, rods: int) -> Rod | None:
        beside = max(-point.x, point.x - 1) * self.box.width
        beyond = max(-point.y, point.y - 1) * self.box.height
        if max(beside, beyond) > DROP_MARGIN_PX:
            return None
        return min(max(int(point.x * rods), 0), rods - 1)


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
        self._press: _Press | None = None

    @property
    def aim(self) -> Rod | None:
        """The rod that the dragged disk is over."""
        if self._press is None or self.carried_to is None:
            return None
        return self._press.rod_at(self.carried_to, self._rules.rods)

    @property
    def targets(self) -> dict[Rod, bool]:
        """For each other rod, whether it would take the lifted disk. Far off, none is marked."""
        held = self.held
        if held is None or (self.carried_to is not None and self.aim is None):
            return {}
        others = (rod for rod in range(self._rules.rods) if rod != held)
        return {rod: self._rules.allows(self._position(), Move(held, rod)) for rod in others}

    @property
    def hinted_rod(self) -> Rod | None:
        """Where a hint wants the lifted disk, for as long as that rod would take it."""
        move = self.suggested
        return move.target if move and self.targets.get(move.target) else None

    def choose(self, rod: Rod) -> None:
        """A key: lift from this rod if no disk is held, and otherwise place on it."""
        if self._would_lift(rod):
            self._lift(rod)
        else:
            self._place(rod)

    def suggest(self, move: Move) -> None:
        self.held, self.suggested, self._picked = move.source, move, False

    def press(self, point: Point, box: Bounds) -> None:
        if self._press:
            self.held, self.suggested, self._picked = self._press.before
            self._press = self.carried_to = None
        if point.on_board:
            rod, before = int(point.x * self._rules.rods), (self.held, self.suggested, self._picked)
            self._press = _Press(rod, point, box, self._would_lift(rod), before)
            # An empty rod is refused only on release, so that a resting thumb is not scolded.
            if self._press.lifts and rod in self._position():
                self._lift(rod)

    def drag(self, point: Point) -> None:
        if (press := self._press) is None or self.held is None:
            return
        origin, box = press.point, press.box
        slid = hypot((point.x - origin.x) * box.width, (point.y - origin.y) * box.height)
        if self.carried_to is None and slid < CARRY_FROM_PX:
            return
        # A shaky tap on a target stays a tap. Only pulling that rod's own disk away picks it.
        left_rod = press.rod_at(point, self._rules.rods) != press.rod
        if self.held != press.rod and left_rod and press.rod in self._position():
            self._let_go()
            self._lift(press.rod)
        if self.held == press.rod:
            self.carried_to = point

    def release(self, point: Point) -> None:
        press, carried = self._press, self.carried_to is not None
        self._press = self.carried_to = None
        if press is None:
            return
        if carried:
            self._place(press.rod_at(point, self._rules.rods))
        elif not press.lifts:
            self._place(press.rod)
        elif press.rod not in self._position():
            self._lift(press.rod)

    def cancel(self) -> None:
        self._press = self.carried_to = None
        self._let_go()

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
