"""Who is doing a set that asks for results."""

import os
from typing import NamedTuple

from kuleyildiz.saves.fields import Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.players import tidy_nickname

ID_BITS = 32


class NamedPupil(NamedTuple):
    """One pupil in one set."""

    id: int
    """Drawn at random, so that two pupils with one name stay two."""
    name: str
    renames: int = 0

    @staticmethod
    def new(name: str) -> "NamedPupil":
        return NamedPupil(int.from_bytes(os.urandom(ID_BITS // 8)), name)

    def renamed(self, name: str) -> "NamedPupil":
        return self._replace(name=name, renames=self.renames + (name != self.name))


def _read(fields: Fields) -> NamedPupil:
    name = tidy_nickname(fields.get("name", str))
    require(name)
    return NamedPupil(fields.number("id", most=2**ID_BITS - 1), name, fields.number("renames"))


def _merge(here: NamedPupil, arriving: NamedPupil) -> NamedPupil:
    return arriving if arriving.id == here.id and arriving.renames > here.renames else here


NAMED_PUPIL = Format("set-pupil", _read, lambda pupil: pupil._asdict(), _merge)
"""Its item is the set's identity."""
