"""The controls that the player has learnt, and needs no reminder of."""

from kuleyildiz.saves.fields import Fields, require
from kuleyildiz.saves.format import Format


def _read(fields: Fields) -> frozenset[str]:
    require(not fields.item)
    return frozenset(fields.get("names", str).split())


LEARNT: Format[frozenset[str]] = Format(
    "learnt", _read, lambda names: {"names": " ".join(sorted(names))}, frozenset.union
)
