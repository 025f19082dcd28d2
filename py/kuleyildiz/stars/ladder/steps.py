"""Deductions as values: what follows, and the evidence that it follows from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Cell, CellSet, Unit, cells_of
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.techniques import Technique

SHORT_CHAIN = 3
"""The most links of a chain that is still told link by link as the reason for a mistake."""


class Quota(NamedTuple):
    """The free cells of an area must hold exactly so many stars."""

    units: tuple[Unit, ...]
    """A box of the player's has none."""
    area: CellSet
    """All the cells of the units or, after Shares, a part of one region."""
    stars: int


class Enclosure(NamedTuple):
    """The free cells of some units lie within some others, their covers."""

    units: tuple[Unit, ...]
    covers: tuple[Unit, ...]


class Sharing(NamedTuple):
    """What each region gives to some neighbouring lines, and the part of one where that helps."""

    units: tuple[Unit, ...]
    shares: tuple[tuple[Unit, int], ...]
    are_most: bool
    """Each gives the most that it can. Otherwise each gives the least that it must."""
    part: Quota


class Chain(NamedTuple):
    """The steps that follow from a supposed star or dot, and where they end."""

    links: tuple[Step, ...]
    end: Position
    dead_end: Quota | Enclosure
    """A unit with too little room, or units that lack more stars than their covers do."""

    @property
    def units(self) -> tuple[Unit, ...]:
        return self.dead_end.units

    @property
    def is_long(self) -> bool:
        return len(self.links) > SHORT_CHAIN


class Step(NamedTuple):
    """One deduction. It either places stars or gives free cells a dot."""

    technique: Technique
    position: Position
    evidence: Quota | Enclosure | Sharing | Chain
    place: CellSet = 0
    eliminate: CellSet = 0
    """What a placed star plainly rules out is never listed."""

    @property
    def rung(self) -> int:
        return self.technique.rung

    @property
    def result(self) -> Position:
        return self.position.after(self.place, self.eliminate)

    @property
    def trail(self) -> tuple[Cell, ...]:
        """The stars that a chain forces, in order."""
        links = self.evidence.links if isinstance(self.evidence, Chain) else ()
        return tuple(star for link in links for star in cells_of(link.place))


def outcome(steps: Sequence[Step]) -> Position:
    """The position after some steps that all start from the same one."""
    stars = dots = 0
    for step in steps:
        stars, dots = stars | step.place, dots | step.eliminate
    return steps[0].position.after(stars, dots)


class Clash(NamedTuple):
    """A star on the cell breaks a rule: it touches a star, or its unit has all its stars."""

    position: Position
    cell: Cell
    full_unit: Unit | None


class WrongMarks(NamedTuple):
    """The stars and the dots of the player that the solution does not have."""

    stars: CellSet = 0
    dots: CellSet = 0


class Mistake(NamedTuple):
    """A star that is in no solution, or a dot on a cell that needs a star."""

    cell: Cell
    is_star: bool
    reason: Step | Clash | None = None
    """What shows it from the player's right marks, if anything does."""
    wrong: WrongMarks = WrongMarks()
    """All the wrong marks, which the reason leaves out of account."""


Box: TypeAlias = tuple[CellSet, int]
"""Some cells, and the number of stars that the player has noted for them."""


class WrongBox(NamedTuple):
    """A box whose cells have another number of stars. The position's marks are all right."""

    position: Position
    box: Box
    reason: Step | None = None
    """A step after which it plainly cannot hold, if it takes one to see that."""


Hint: TypeAlias = Step | Mistake | WrongBox

Steps: TypeAlias = Iterator[Step | None]
"""Steps as they are found, the easiest first. As in `Work`, a `None` is a place to pause."""


def first(steps: Steps) -> Work[Step | None]:
    for step in steps:
        if step:
            return step
        yield
    return None


def collect(steps: Steps) -> Work[list[Step]]:
    found = []
    for step in steps:
        if step:
            found.append(step)
        yield
    return found
