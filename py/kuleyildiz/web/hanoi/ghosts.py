"""Ghost disks: where disks have to go, drawn in outline among the real ones."""

from collections.abc import Sequence
from typing import NamedTuple

from kuleyildiz.hanoi.rules import Disk, Position, Rod
from kuleyildiz.hanoi.solver import Advice, Errand
from kuleyildiz.web.hanoi.scene import Scene
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.ui.icons import icon


class Ghost(NamedTuple):
    """One outline. Its kind is `later`, `now`, `goal` or `refused`."""

    disk: Disk
    rod: Rod
    level: int
    kind: str


def chain_ghosts(position: Position, chain: Sequence[Errand], lifted: Disk | None) -> list[Ghost]:
    """Each lies on top of what its rod shows already, so that none hides another."""
    heights = [rod for disk, rod in enumerate(position) if disk != lifted]
    ghosts = []
    for errand in chain:
        kind = "now" if errand == chain[-1] else "later"
        ghosts.append(Ghost(*errand, heights.count(errand.rod), kind))
        heights.append(errand.rod)
    return ghosts


class Ghosts:
    """A layer of a scene. Its ghosts leave their disks one after another, in the order given."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._layer = dom.append(scene.root, tag("span", aria_hidden="true"))
        self._shown: Sequence[Ghost] = ()

    def show_advice(self, position: Position, advice: Advice | None) -> None:
        self.show(position, chain_ghosts(position, advice.chain, advice.disk) if advice else ())

    def show(self, position: Position, ghosts: Sequence[Ghost]) -> None:
        if ghosts == self._shown:
            return
        self._shown = ghosts
        dom.fill(self._layer, Markup())
        goal_shown = any(kind == "goal" for *_, kind in ghosts)
        dom.set_attribute(self._scene.root, "data-goal-shown", goal_shown)
        for order, (disk, rod, level, kind) in enumerate(ghosts):
            content = icon("close") if kind == "refused" else disk + 1
            markup = tag("span.disk", content, data_size=disk + 1, data_ghost=kind, data_on=rod + 1)
            dom.set_variables(
                dom.append(self._layer, markup),
                girth=disk / max(len(position) - 1, 2),
                rod=rod,
                level=level,
                from_rod=position[disk],
                from_level=position[disk + 1 :].count(position[disk]),
                order=order / max(len(ghosts), 3),
            )
