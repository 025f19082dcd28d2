"""The map of all three-rod positions, with the player's route and the shortest one."""

from collections.abc import Iterable
from math import sqrt

from kuleyildiz.hanoi.play.game import HanoiGame
from kuleyildiz.hanoi.review import map_point, shortest_route
from kuleyildiz.hanoi.rules import Position, Variant
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element

HEIGHT = sqrt(3) / 2
MOVES_ACROSS_LENS = 9
LENS_FROM_DISKS = 5


def _triangle(disks: int) -> str:
    """Every possible move, one unit long, as a path from the lower left corner and back to it."""
    if disks == 0:
        return ""
    side, half, smaller = 2**disks - 1, 2 ** (disks - 1), _triangle(disks - 1)
    rise = round(half * HEIGHT, 3)
    outline = f"h{side}l{-side / 2} {-side * HEIGHT:.3f}z"
    return f"{outline}{smaller}m{half} 0{smaller}m{-half / 2} {-rise}{smaller}m{-half / 2} {rise}"


class PositionMap:
    """The Sierpiński triangle, and a marker that follows the replay."""

    def __init__(self, holder: Element, words: Words, game: HanoiGame) -> None:
        self._side = side = 2**game.disks - 1
        shortest = self._route(shortest_route(game.rules, game.start))
        # Between neighbouring rods only, the one way to the goal is all the moves there are.
        triangle = f"M0 {side * HEIGHT:.3f}{_triangle(game.disks)}"
        drawing = join(
            tag("path.all-moves", d=shortest if game.variant is Variant.ADJACENT else triangle),
            tag("path.shortest", d=shortest),
            tag("path.played", d=self._route(game.history.positions)),
            tag("path.here-ring"),
            tag("path.here"),
        )
        margin = side * 0.04
        box = f"{-margin} {-margin} {side + 2 * margin} {side * HEIGHT + 2 * margin}"
        legend = (
            tag("span", words("hanoi.review.map_title")),
            tag("span.played", words("hanoi.review.your_route")),
            tag("span.shortest", words("hanoi.review.shortest_route")),
        )
        markup = tag(
            "figure.map",
            tag(
                "svg.whole", drawing, viewBox=box, role="img", aria_label=words("hanoi.review.map")
            ),
            # On a tall tower one move is about a pixel, so a lens follows the replay.
            tag("svg.lens", drawing, aria_hidden="true") if game.disks >= LENS_FROM_DISKS else None,
            tag("figcaption", legend),
            data_disks=game.disks,
        )
        self._root = dom.append(holder, markup)

    def show(self, position: Position) -> None:
        x, y = self._point(position)
        for marker in self._root.querySelectorAll(".here, .here-ring"):
            # Not of length 0, whose round cap WebKit scales with the map.
            marker.setAttribute("d", f"M{x} {y}h.01")
        if lens := self._root.querySelector(".lens"):
            reach = MOVES_ACROSS_LENS / 2
            lens.setAttribute("viewBox", f"{x - reach} {y - reach} {2 * reach} {2 * reach}")

    def _point(self, position: Position) -> tuple[float, float]:
        x, y = map_point(position)
        return round(x * self._side, 2), round(y * self._side * HEIGHT, 2)

    def _route(self, positions: Iterable[Position]) -> str:
        return "M" + "L".join(f"{x} {y}" for x, y in map(self._point, positions))
