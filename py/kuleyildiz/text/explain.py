"""Hints in words: a sentence for each picture, and one for a whole step where there is none."""

from collections.abc import Sequence

from kuleyildiz.stars.board import LETTERS, Cell, Kind, Unit, cells_of, union
from kuleyildiz.stars.ladder.picture import Picture
from kuleyildiz.stars.ladder.steps import Chain, Enclosure, Quota, Sharing, Step
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.text.catalog import Words


class _Units:
    """Units of one kind, which a text inflects: `{units:in}` is the entry `<kind>.in`.

    No units at all stand for the outlined part of a region.
    """

    def __init__(self, words: Words, units: Sequence[Unit], *, by_name: bool) -> None:
        self._words = words
        self._units = sorted(units, key=lambda unit: unit.number)
        self._by_name = by_name

    def __format__(self, case: str) -> str:
        words, count = self._words, len(self._units)
        if not self._units:
            return words(f"reasons.part.{case}")
        kind = self._units[0].kind
        if case == "own":
            return words(f"reasons.own.{kind.value}")
        if self._by_name:
            names = [
                LETTERS[unit.number] if kind is Kind.REGION else str(unit.number + 1)
                for unit in self._units
            ]
            return words(f"reasons.{kind.value}.{case}", count=count, names=words.series(names))
        numerals = words("reasons.numerals").split()
        number = numerals[count - 1] if count <= len(numerals) else count
        return words(f"reasons.this_{kind.value}.{case}", count=count, number=number)


class _Place:
    """A cell, which a text inflects: `{cell:to}` is the entry `cell.to` or `this_cell.to`."""

    def __init__(self, words: Words, size: int, cell: Cell, *, by_name: bool) -> None:
        self._words = words
        self._row, self._column = divmod(cell, size)
        self._by_name = by_name

    def __format__(self, case: str) -> str:
        if self._by_name:
            return self._words(f"reasons.cell.{case}", row=self._row + 1, column=self._column + 1)
        return self._words(f"reasons.this_cell.{case}")


def technique_name(words: Words, technique: Technique) -> str:
    return words(f"reasons.technique.{technique.value}")


def caption(words: Words, size: int, picture: Picture, *, by_name: bool = False) -> str:
    """The sentence beside a picture says "this region". For one who cannot see it, "region B"."""
    sentence = words(
        f"reasons.say.{picture.say.value}",
        count=picture.number,
        room=picture.room,
        units=_Units(words, picture.units, by_name=by_name),
        covers=_Units(words, picture.covers, by_name=by_name),
        cell=_Place(words, size, picture.cell or 0, by_name=by_name),
    )
    return _capitalised(sentence)


def why(words: Words, step: Step) -> str:
    """A whole step in words that name its units. The crossed cells are listed beside them."""
    evidence, size = step.evidence, step.position.board.size
    cell = next(cells_of(step.place or step.eliminate))
    facts: dict[str, object] = {
        "units": _Units(words, evidence.units, by_name=True),
        "cell": _Place(words, size, cell, by_name=True),
        "count": step.position.need(evidence.units),
    }
    match evidence:
        case Chain(dead_end=Enclosure(covers=covers)):
            key = "reasons.why.chain_overflow"
            facts["covers"] = _Units(words, covers, by_name=True)
        case Chain():
            key = "reasons.why.chain"
        case Enclosure(covers=covers):
            key = "reasons.why.enclosed"
            facts["covers"] = _Units(words, covers, by_name=True)
        case Sharing(part=part):
            key = "reasons.why.shares_most" if evidence.are_most else "reasons.why.shares_least"
            facts["region"] = _Units(words, part.units, by_name=True)
            facts["share"] = dict(evidence.shares)[part.units[0]]
            return f"{words(key, **facts)} {_fit_in_part(words, step, evidence, facts['cell'])}"
        case Quota() if step.technique is Technique.REVEALED:
            key = "reasons.say.revealed"
        case Quota() if step.technique is Technique.LAST_CELL:
            key = "reasons.why.last_cells"
        case Quota():
            key = "reasons.why.fit_star" if step.place else "reasons.why.no_room"
    return _capitalised(words(key, **facts))


def _fit_in_part(words: Words, step: Step, sharing: Sharing, cell: object) -> str:
    _, area, count = sharing.part
    if not count:
        return words("reasons.why.part_empty")
    is_inner = area & union(sharing.units)
    part = words("reasons.why.inner_part" if is_inner else "reasons.why.outer_part")
    key = "reasons.why.part_star" if step.place else "reasons.why.part_no_room"
    return words(key, part=part, count=count, cell=cell)


def _capitalised(sentence: str) -> str:
    return sentence[0].upper() + sentence[1:]
