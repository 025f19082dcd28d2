"""The player's tower. Each win adds its next piece: a floor, or an ornament.

Its balconies are the disks of Hanoi, so a new floor is the widest and goes in at the bottom.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from kuleyildiz.sky.layers import Spot, Stamp, scattered

FIRST_FLOORS, MOST_FLOORS = 2, 8
ORNAMENTS_AFTER_FLOOR = (2, 4, 6, 6, 6, 8)
LIGHTS_A_BALCONY = 7
SWAGS_A_SIDE, SWAG_WIDTH, BULBS_A_SWAG = 8, 112, 7
FIREFLIES = 288
TOP_HALF_WIDTH = 45
PLANK = 13


class Piece(NamedTuple):
    """What one win adds."""

    kind: str
    """`floor`, or the name of a stamp."""
    on: int
    """Which floor, from the top; or which swag of the garland, from the tower."""
    across: float = 0
    """From -1 at the left to 1 at the right."""


class Floor(NamedTuple):
    """Its walls."""

    half_width: int
    top: int
    bottom: int


@cache
def pieces() -> list[Piece]:
    """All that the tower can get, in order."""
    return [*_building(), *_lights(), *_garlands(), *_fireflies()]


def _building() -> Iterator[Piece]:
    ornaments = (
        Piece(kind, floor, side)
        for floor in range(MOST_FLOORS)
        for kind in ("lantern", "window")
        for side in (-1, 1)
    )
    for floor, count in enumerate(ORNAMENTS_AFTER_FLOOR, start=FIRST_FLOORS):
        yield Piece("floor", floor)
        yield from (next(ornaments) for _ in range(count))


def _lights() -> Iterator[Piece]:
    for step in sorted(range(LIGHTS_A_BALCONY), key=lambda n: abs(n - LIGHTS_A_BALCONY // 2)):
        across = 2 * step / (LIGHTS_A_BALCONY - 1) - 1
        yield from (Piece("light", floor, across) for floor in range(MOST_FLOORS))


def _garlands() -> Iterator[Piece]:
    for swag in range(SWAGS_A_SIDE):
        for step in range(1, 2 * BULBS_A_SWAG):
            for side in (-1, 1):
                across = side * step / (2 * BULBS_A_SWAG)
                yield Piece("pennant" if step % 2 else "bulb", swag, across)


def _fireflies() -> Iterator[Piece]:
    return (Piece("firefly", number) for number in range(FIREFLIES))


class OwnTower:
    """The tower after so many wins. The first `fine` of its pieces are made finer."""

    def __init__(self, wins: int, fine: int) -> None:
        self._pieces, self._fine = pieces()[:wins], fine
        count = FIRST_FLOORS + sum(piece.kind == "floor" for piece in self._pieces)
        height, widening = (112 + 39 * count) // count, (6 + 4.4 * count) / (count - 1)
        self.floors = [
            Floor(
                round(TOP_HALF_WIDTH + n * widening), (n - count) * height, (n + 1 - count) * height
            )
            for n in range(count)
        ]

    @property
    def latest(self) -> Spot:
        """Where the last win's piece is."""
        return self._point(self._pieces[-1]) if self._pieces else Spot(0, 0)

    def stamps(self) -> list[Stamp]:
        given = [
            Stamp("roof", Spot(0, self.floors[0].top)),
            *(Stamp("fine-window", self._point(Piece("window", n))) for n in self._upper_floors()),
        ]
        return given + [
            Stamp(f"fine-{piece.kind}" if index < self._fine else piece.kind, self._point(piece))
            for index, piece in enumerate(self._pieces)
            if piece.kind != "floor"
        ]

    def shapes(self) -> dict[str, str]:
        """The paths that are drawn as they are, by their layers."""
        fine = [self.floors[p.on] for p in self._pieces[: self._fine] if p.kind == "floor"]
        swags = {(p.on, 1 if p.across > 0 else -1) for p in self._pieces if p.kind == "pennant"}
        balconies = {
            f"balcony-{number}": f"M{-half - 5} {top}H{half + 5}"
            for number, (half, top, _) in enumerate(self.floors, start=1)
        }
        return balconies | {
            "walls": "".join(
                f"M{-w} {top}H{w}V{bottom + 4}H{-w}" for w, top, bottom in self.floors
            ),
            "shade": "".join(
                f"M{-w} {top}H{w}V{bottom}h-13V{top + 15}H{-w}" for w, top, bottom in self.floors
            ),
            "planks": "".join(
                f"M{-w} {y}H{w}"
                for w, top, bottom in self.floors
                for y in range(bottom - PLANK, top + PLANK, -PLANK)
            ),
            "gilding": "".join(
                f"M{3 - w} {bottom}V{top + 11}H{w - 3}V{bottom}" for w, top, bottom in fine
            ),
            "garland": "".join(_swag(swag, side) for swag, side in sorted(swags)),
        }

    def _upper_floors(self) -> range:
        """The ground floor has the door in place of a window."""
        return range(len(self.floors) - 1)

    def _point(self, piece: Piece) -> Spot:
        kind, on, across = piece
        if kind == "firefly":
            x, y = scattered(on + 1, 1000)
            return Spot(x * (on + 100) // (FIREFLIES + 100), 42 + y // 30)
        if kind in ("pennant", "bulb"):
            along = abs(across)
            distance = _swag_start(on) + along * SWAG_WIDTH
            return Spot(round(distance * across / along), round(-58 + 80 * along * (1 - along)))
        half, top, bottom = self.floors[on]
        if kind == "lantern":
            return Spot(round(across * (half + 9)), top + 6)
        if kind == "light":
            return Spot(round(across * half), top)
        return Spot(round(across * half * 0.6), (top + bottom) // 2 + 3)


def _swag_start(swag: int) -> int:
    return 86 + swag * SWAG_WIDTH


def _swag(swag: int, side: int) -> str:
    """A sagging string, and the pole at its far end."""
    return f"M{side * _swag_start(swag)} -58q{side * SWAG_WIDTH // 2} 40 {side * SWAG_WIDTH} 0v90"
