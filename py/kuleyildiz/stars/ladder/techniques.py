"""The named ways of making progress, and the rung of each."""

from enum import Enum

from kuleyildiz.stars.parameters import Level


class Technique(Enum):
    """A kind of deduction. Its value names its texts, and `deductions/` has its code."""

    LAST_CELL = "last_cell"
    """A unit has only as many free cells as it lacks stars."""
    CONFINED = "confined"
    """One star: the free cells of a unit lie within another unit."""
    NO_ROOM = "no_room"
    """One star: a star here would take every free cell of a unit."""
    PAIR = "pair"
    """One star: two units lie within two of another kind."""
    GROUP = "group"
    """One star: three or more units lie within as many."""
    FIT = "fit"
    """A unit's stars fit only with a star here, or only without one."""
    COUNT = "count"
    """Some regions use up the stars of neighbouring lines, or the lines those of the regions."""
    SQUEEZE = "squeeze"
    """Fit, on two neighbouring lines together."""
    SHARES = "shares"
    """The most or the least that regions can give neighbouring lines is just what those need."""
    CHAIN = "chain"
    """A star here leads by rungs 1 and 2 to a dead end."""
    REVEALED = "revealed"
    """Nothing else helps, so a star of the solution is given without a reason."""

    @property
    def rung(self) -> int:
        return _RUNGS[self]

    @property
    def level(self) -> Level:
        """The level of a board that needs nothing harder."""
        return list(Level)[self.rung]  # Başlangıç, the first, has no rung of its own.


_ONE_STAR = {
    Technique.LAST_CELL: 1,
    Technique.CONFINED: 1,
    Technique.NO_ROOM: 2,
    Technique.PAIR: 3,
    Technique.GROUP: 4,
    Technique.CHAIN: 5,
}
_MANY_STARS = {
    Technique.LAST_CELL: 1,
    Technique.FIT: 1,
    Technique.COUNT: 2,
    Technique.SQUEEZE: 3,
    Technique.SHARES: 4,
    Technique.CHAIN: 5,
}
_RUNGS = _ONE_STAR | _MANY_STARS | {Technique.REVEALED: 6}


def ladder(stars_per_unit: int) -> tuple[Technique, ...]:
    """The techniques that reason about such a board, easiest first."""
    return tuple(_ONE_STAR if stars_per_unit == 1 else _MANY_STARS)
