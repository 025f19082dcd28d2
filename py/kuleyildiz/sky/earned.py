"""What a player has earned. It is read from their other entries, so no win is counted twice."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import NamedTuple

from kuleyildiz.course.outline import Track
from kuleyildiz.course.progress import has_finished
from kuleyildiz.hanoi.play.records import towers_won, towers_won_with_three_stars
from kuleyildiz.saves.fields import Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.streak import load_streak
from kuleyildiz.stars.figures import Family, all_figures
from kuleyildiz.stars.play.lit_figures import LIT_FIGURES
from kuleyildiz.stars.play.records import boards_won

DAYS_A_WEEK = 7
FIRST_WEEK = "week"
FIRST_INVITED = ("tulip", "fish", "rabbit", "crescent", "heart", "duck", "cat", "sailboat")
"""The best places of a new sky go to figures that are easy to solve, and to know by outline."""


class Sky(NamedTuple):
    """Everything in the picture that is the player's own. With no arguments, a newcomer's."""

    lit: tuple[str, ...] = ()
    """The ids of the solved figures, the first solved first."""
    boards: int = 0
    towers: int = 0
    fine_towers: int = 0
    """Those of the towers that earned three stars."""
    weeks: int = 0
    """Runs of seven days with a daily solved."""
    milestones: frozenset[str] = frozenset()
    """`FIRST_WEEK`, and the values of the finished `Family`s and `Track`s."""

    @property
    def figures(self) -> list[str]:
        """All ids in the order of their places: the lit ones, then those that are to come."""
        return list(dict.fromkeys((*self.lit, *_invited())))


def _invited() -> list[str]:
    """One of each family in turn."""
    families = [[f.id for f in all_figures().values() if f.family is each] for each in Family]
    return [*FIRST_INVITED, *filter(None, chain(*zip_longest(*families)))]


def _read(fields: Fields) -> frozenset[str]:
    require(not fields.item)
    return frozenset(fields.get("names", str).split())


CELEBRATED: Format[frozenset[str]] = Format(
    "celebrated", _read, lambda names: {"names": " ".join(sorted(names))}, frozenset.union
)
"""These milestones stay reached, even if a later release adds a figure or a stage."""


def celebrated(saves: Saves) -> frozenset[str]:
    return saves.load(CELEBRATED) or frozenset()


def load_sky(saves: Saves) -> Sky:
    lit = tuple(id for id in saves.load(LIT_FIGURES) or () if id in all_figures())
    weeks = sum(days // DAYS_A_WEEK for days in load_streak(saves).runs().values())
    milestones = celebrated(saves).union(_milestones(saves, lit, weeks))
    towers = towers_won(saves), towers_won_with_three_stars(saves)
    return Sky(lit, boards_won(saves), *towers, weeks, milestones)


def _milestones(saves: Saves, lit: tuple[str, ...], weeks: int) -> Iterator[str]:
    if weeks:
        yield FIRST_WEEK
    unfinished = {figure.family for figure in all_figures().values() if figure.id not in lit}
    yield from (family.value for family in Family if family not in unfinished)
    yield from (track.value for track in Track if has_finished(saves, track))
