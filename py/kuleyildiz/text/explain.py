"""Hints in words: first where to look, then why."""

from collections.abc import Sequence

from kuleyildiz.stars.board import LETTERS, Cell, Kind, Unit
from kuleyildiz.stars.ladder.steps import Mistake, Reason, Step
from kuleyildiz.text.catalog import Words


class _Phrase:
    """Units of one kind, which a text inflects: `{units:in}` is the entry `<kind>.in`."""

    def __init__(self, words: Words, units: Sequence[Unit]) -> None:
        self.words = words
        self.units = sorted(units, key=lambda unit: unit.number)

    def __format__(self, form: str) -> str:
        kind = self.units[0].kind
        names = [
            LETTERS[unit.number] if kind is Kind.REGION else str(unit.number + 1)
            for unit in self.units
        ]
        return self.words(
            f"reasons.{kind.value}.{form}", count=len(names), names=self.words.series(names)
        )


def where_to_look(words: Words, size: int, hint: Step | Mistake) -> str:
    return _sentence(words, "look", size, hint)


def why(words: Words, size: int, hint: Step | Mistake) -> str:
    return _sentence(words, "why", size, hint)


def _sentence(words: Words, press: str, size: int, hint: Step | Mistake) -> str:
    if isinstance(hint, Mistake):
        mark = "star" if hint.is_star else "dot"
        return words(f"reasons.{press}.wrong_{mark}", **_position(size, hint.cell))
    key = f"reasons.{press}.{hint.reason.value}"
    units, covers = _Phrase(words, hint.units), _Phrase(words, hint.covers)
    match hint.reason:
        case Reason.REVEALED:
            return words(key, **_position(size, hint.place.bit_length() - 1))
        case Reason.LAST_CELL | Reason.CONFINED:
            return words(key, count=len(hint.units), units=units, covers=covers)
        case Reason.WOULD_EMPTY:
            return words(key, count=hint.eliminate.bit_count(), units=units)
        case Reason.CHAIN:
            key = key if hint.trail else f"{key}_of_dots"
            return words(key, count=len(hint.trail), units=units)


def _position(size: int, cell: Cell) -> dict[str, int]:
    return {"row": cell // size + 1, "column": cell % size + 1}
