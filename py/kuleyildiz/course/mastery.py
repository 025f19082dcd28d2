"""How the player fares with each technique of Yıldızlar."""

from collections.abc import Mapping
from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.course.outline import PATH
from kuleyildiz.saves.fields import Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves
from kuleyildiz.stars.ladder.techniques import Technique, ladder

TECHNIQUES = tuple(dict.fromkeys((*ladder(1), *ladder(2))))
"""Those that can be learned, in the order of the course."""

MASTERING_RUN = 3
MOST_COUNTED = 999_999
WEAKEST = "weakest"


class Skill(NamedTuple):
    """What has been counted of one technique."""

    hints: int = 0
    missed: int = 0
    found: int = 0
    run: int = 0
    """The drills found since the last miss or long hint."""

    @property
    def is_mastered(self) -> bool:
        return self.run >= MASTERING_RUN

    @property
    def trouble(self) -> float:
        """The chance of needing help next time, by Laplace's rule of succession."""
        return (self.hints + self.missed + 1) / (self.hints + self.missed + self.found + 2)


def _read(fields: Fields) -> Skill:
    require(any(fields.item == technique.value for technique in TECHNIQUES))
    return Skill(*(fields.number(name, most=MOST_COUNTED) for name in Skill._fields))


def _merge(here: Skill, arriving: Skill) -> Skill:
    """A sum would count all twice when a backup is loaded. The run is that of the busier copy."""
    longer = max(here, arriving, key=lambda skill: skill.hints + skill.missed + skill.found)
    return Skill(*map(max, here, arriving))._replace(run=longer.run)


SKILL = Format("technique", _read, Skill._asdict, _merge)


def load_skill(saves: Saves, technique: Technique) -> Skill:
    return saves.load(SKILL, technique.value) or Skill()


def load_skills(saves: Saves) -> dict[Technique, Skill]:
    return {technique: load_skill(saves, technique) for technique in TECHNIQUES}


def count_hint(saves: Saves, technique: Technique, *, is_short: bool = False) -> None:
    """A short hint only says where a known technique applies, so it leaves the run as it is."""
    if technique in TECHNIQUES:
        _count(saves, technique, Skill(hints=1), ends_run=not is_short)


def count_drill(saves: Saves, technique: Technique, *, found: bool) -> None:
    added = Skill(found=1, run=1) if found else Skill(missed=1)
    _count(saves, technique, added, ends_run=not found)


def _count(saves: Saves, technique: Technique, added: Skill, *, ends_run: bool) -> None:
    before = load_skill(saves, technique)
    after = Skill(*(min(sum(pair), MOST_COUNTED) for pair in zip(before, added, strict=True)))
    saves.save(SKILL, technique.value, after._replace(run=0) if ends_run else after)


def weakest(skills: Mapping[Technique, Skill]) -> Technique:
    """The most troublesome one that the player has met, else the next new one, else any."""
    unmastered = [technique for technique in TECHNIQUES if not skills[technique].is_mastered]
    met = [technique for technique in unmastered if any(skills[technique])]
    return max(met or unmastered or TECHNIQUES, key=lambda technique: skills[technique].trouble)


def lesson_of(technique: Technique) -> str:
    """The stage that teaches it."""
    return technique.value.replace("_", "-")


def practice_address(technique: Technique | None = None) -> Address:
    """Without a technique, each drill is of whichever is the weakest by then."""
    return PATH.with_query(practice=technique.value if technique else WEAKEST)
