"""The wooden toy: rods in a base, and disks that lift, travel and settle."""

from collections.abc import Callable

from kuleyildiz.core.gestures import Point, Surface
from kuleyildiz.hanoi.play.disk_input import DiskInput
from kuleyildiz.hanoi.rules import CLASSIC, RULES, Disk, Position, Rod, Variant, level_on, top_disk
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.hanoi import describe_rod, rod_name
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.ui.board_input import BoardInput
from kuleyildiz.web.ui.icons import icon

_ROUTE_SIGNS = {Variant.CYCLIC: "one_way", Variant.ADJACENT: "two_way"}


def _rod(words: Words, rod: Rod, goal: Rod, *, playable: bool) -> Markup:
    """Rods are labelled as hints name them, so that on three rods a number is always a disk's."""
    name = rod_name(words, CLASSIC, rod, "label") if goal == CLASSIC.goal else rod + 1
    # As text, the name and "goal" would read as one phrase, which the button's name lacks.
    flag = (icon("flag"), tag("small", words("hanoi.goal"))) if rod == goal else None
    parts = (
        tag("span.pole"),
        tag("span.verdict-sign", icon("check"), icon("close"), icon("down")),
        tag("span.rod-label", flag, data_name=name),
    )
    if playable:
        return tag("button.rod", parts, type="button", data_rod=rod + 1)
    return tag("span.rod", parts)


class Scene:
    """The toy, drawn in a holder. Only a playable scene has `data-rod` and `data-disk`."""

    def __init__(
        self, holder: Element, words: Words, variant: Variant, position: Position, *, playable: bool
    ) -> None:
        rules, count = RULES[variant], len(position)
        self._words, self._rules = words, rules
        sign = _ROUTE_SIGNS.get(variant)
        disks = (
            tag("span.disk", number, data_size=number, data_disk=number if playable else None)
            for number in range(1, count + 1)
        )
        markup = tag(
            "div.scene",
            tag("span.base", (icon(sign), icon(sign)) if sign else None),
            tag("span.way-back") if variant is Variant.CYCLIC else None,
            (_rod(words, rod, rules.goal, playable=playable) for rod in range(rules.rods)),
            tag("span", disks, aria_hidden="true"),
            data_variant=variant.value,
            aria_hidden=None if playable else "true",
        )
        dom.fill(holder, markup)
        self.root = holder.lastElementChild
        self._rods = list(self.root.querySelectorAll(".rod"))
        self._disks = list(self.root.querySelectorAll(".disk"))
        self._position = position
        self._lifted: Disk | None = None
        self._carried = False
        self._marked: object = None
        self._pace_ms: int | None = None
        dom.set_variables(self.root, rods=rules.rods, disks=count)
        for rod, element in enumerate(self._rods):
            dom.set_variables(element, index=rod)
        for disk, element in enumerate(self._disks):
            dom.set_variables(element, girth=disk / max(count - 1, 2))
            self._put(disk, position)

    def show(self, position: Position, held: Rod | None = None, at: Point | None = None) -> None:
        """`held` is the rod whose top disk is lifted, and `at` is where it is being dragged."""
        lifted = None if held is None else top_disk(position, held)
        before = self._position
        moved = [disk for disk, rod in enumerate(position) if rod != before[disk]]
        for disk, element in enumerate(self._disks):
            if disk in moved or _level(before, disk) != _level(position, disk):
                self._put(disk, position)
            changes_hands = (disk == lifted) != (disk == self._lifted)
            dropped = disk == self._lifted and self._carried and at is None
            if disk in moved or changes_hands or dropped:
                pile = sum(other > disk and before[other] == before[disk] for other in moved)
                dom.set_variables(
                    element, from_rod=before[disk], from_level=_level(before, disk), pile=pile
                )
                dom.set_attribute(element, "data-lifted", disk == lifted)
                element.removeAttribute("data-carried")
                dom.animate(element, self._motion(disk, moves=disk in moved))
        if lifted is not None and at is not None:
            dom.set_variables(self._disks[lifted], hand_x=at.x, hand_y=at.y)
            self._disks[lifted].setAttribute("data-carried", "")
        self._position, self._lifted, self._carried = position, lifted, at is not None

    def take_input(self, surface: Surface, choose: Callable[[Rod], object]) -> BoardInput:
        """For a view's `board`. `choose` gets the rod that the keyboard presses."""

        def activate(target: Element) -> None:
            if rod := target.closest("[data-rod]"):
                choose(int(dom.attribute(rod, "data-rod")) - 1)

        self.name_rods()
        return BoardInput(self.root, surface, activate=activate)

    def show_input(self, position: Position, disks: DiskInput) -> None:
        self.show(position, disks.held, disks.carried_to)
        self.mark_rods(disks.targets, disks.hinted_rod, disks.aim)

    def name_rods(self) -> None:
        """For a screen reader. It is apart from `show`, since it can wait for the next frame."""
        for rod, element in enumerate(self._rods):
            name = describe_rod(self._words, self._rules, self._position, rod)
            element.setAttribute("aria-label", name)

    def mark_rods(self, legal: dict[Rod, bool], hinted: Rod | None, aim: Rod | None = None) -> None:
        """`legal` says which rods would take the lifted disk. Those it leaves out stay neutral."""
        # Until the hinted disk is dragged, its rod alone looks chosen.
        alone = hinted is not None and not self._carried
        if (legal, hinted, aim, alone) != self._marked:
            self._marked = legal, hinted, aim, alone
            dom.set_attribute(self.root, "data-hint-alone", alone)
            for rod, element in enumerate(self._rods):
                verdict = ("legal" if legal[rod] else "illegal") if rod in legal else None
                dom.set_attribute(element, "data-target", verdict)
                dom.set_attribute(element, "data-hint", rod == hinted)
                dom.set_attribute(element, "data-aim", rod == aim)

    def set_pace(self, ms: int) -> None:
        """The time between moves, within which a disk has to arrive."""
        if ms != self._pace_ms:
            self._pace_ms = ms
            dom.set_variables(self.root, pace=f"{ms}ms")

    def _motion(self, disk: Disk, *, moves: bool) -> str:
        if disk != self._lifted:
            return "travel" if moves else "lift"
        if self._carried:
            return "drop"
        return "place" if moves else "lower"

    def _put(self, disk: Disk, position: Position) -> None:
        dom.set_variables(self._disks[disk], rod=position[disk], level=_level(position, disk))
        self._disks[disk].setAttribute("data-on", str(position[disk] + 1))


def _level(position: Position, disk: Disk) -> int:
    return level_on(position, disk, position[disk])
