"""The second team's tower, which is drawn as in a mirror. Its game knows nothing of that."""

from kuleyildiz.core.gestures import Bounds, Point, Surface
from kuleyildiz.text.catalog import Words

_OPPOSITES = {
    **{
        f"hanoi.rod.{side}.{form}": f"hanoi.rod.{opposite}.{form}"
        for side, opposite in (("left", "right"), ("right", "left"))
        for form in ("label", "to", "at")
    },
    "hanoi.rod.left.name": "wall.mirrored.first_rod",
    "hanoi.rod.right.name": "wall.mirrored.last_rod",
    "hanoi.rule.cyclic": "wall.mirrored.cyclic",
}


class MirroredWords(Words):
    """Says right for left and left for right, in the texts that a duel shows."""

    def __call__(self, key: str, /, **facts: object) -> str:
        return super().__call__(_OPPOSITES.get(key, key), **facts)


class MirroredSurface:
    """Passes a finger on to the surface, from right to left."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface

    def press(self, point: Point, box: Bounds) -> None:
        self._surface.press(_opposite(point), box)

    def drag(self, point: Point) -> None:
        self._surface.drag(_opposite(point))

    def release(self, point: Point) -> None:
        self._surface.release(_opposite(point))

    def cancel(self) -> None:
        self._surface.cancel()


def _opposite(point: Point) -> Point:
    return Point(1 - point.x, point.y)
