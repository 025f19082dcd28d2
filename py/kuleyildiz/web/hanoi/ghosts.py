"""Draws ghost disks on the toy."""

from collections.abc import Sequence

from kuleyildiz.hanoi.ghosts import Ghost, advice_ghosts
from kuleyildiz.hanoi.rules import Position, level_on
from kuleyildiz.hanoi.solver import Advice
from kuleyildiz.web.hanoi.scene import Scene
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.ui.icons import icon


class Ghosts:
    """A layer of a scene. Its ghosts leave their disks one after another, in the order given."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._layer = dom.append(scene.root, tag("span", aria_hidden="true"))
        self._shown: Sequence[Ghost] = ()

    def show_advice(self, position: Position, advice: Advice | None) -> None:
        self.show(position, advice_ghosts(position, advice) if advice else ())

    def show(self, position: Position, ghosts: Sequence[Ghost]) -> None:
        if ghosts == self._shown:
            return
        self._shown = ghosts
        dom.fill(self._layer, Markup())
        goal_shown = any(ghost.kind == "goal" for ghost in ghosts)
        dom.set_attribute(self._scene.root, "data-goal-shown", goal_shown)
        for order, (disk, rod, level, kind) in enumerate(ghosts):
            content = icon("close") if kind == "refused" else tag("b", disk + 1)
            markup = tag("span.disk", content, data_size=disk + 1, data_ghost=kind, data_on=rod + 1)
            dom.set_variables(
                dom.append(self._layer, markup),
                girth=disk / max(len(position) - 1, 2),
                rod=rod,
                level=level,
                from_rod=position[disk],
                from_level=level_on(position, disk, position[disk]),
                order=order,
            )
