"""Hints in words: a sentence for each picture, and one for a whole step where there is none."""

from collections.abc import Callable, Sequence

from kuleyildiz.stars.board import LETTERS, Board, Kind, Unit, cells_of, union
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.stars.ladder.steps import Chain, Enclosure, Quota, Sharing, Step
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.colours import colour_name

_KINDS = (Kind.REGION, Kind.ROW, Kind.COLUMN)
_MOST_COLOURS = 3
_NAMES_SEVERAL = (
    Say.LOOK_HERE,
    Say.ALL_GET_STARS,
    Say.FILLS_COVERS,
    Say.STAR_IN_EACH_BOX,
    Say.FIT_ONLY_SO,
    Say.ROOM_IS_KEPT,
)
"""These sentences are short enough for a list of colours. Others name one region at most."""


class _Units:
    """Units of one kind, which a text inflects: `{units:in}` is the entry `<noun>.in`.

    Without `names` they are pointed at.
    """

    def __init__(
        self, words: Words, units: Sequence[Unit], names: Sequence[str] = (), noun: str = ""
    ) -> None:
        self._words = words
        self._units = units
        self._names = names
        self._noun = noun

    def __format__(self, case: str) -> str:
        words, count, kind = self._words, len(self._units), self._units[0].kind.value
        if case == "own":
            return words(f"reasons.own.{kind}")
        if self._names:
            names = words.series(self._names)
            return words(f"reasons.{self._noun or kind}.{case}", count=count, names=names)
        numerals = words("reasons.numerals").split()
        number = numerals[count - 1] if count <= len(numerals) else count
        return words(f"reasons.this_{kind}.{case}", count=count, number=number)


class _Area:
    """What a picture is about: units of any kinds, or else a box or the framed part of a region."""

    def __init__(
        self,
        words: Words,
        units: Sequence[Unit],
        name: Callable[[Sequence[Unit]], _Units],
        *,
        is_box: bool,
    ) -> None:
        self._words = words
        by_kind = ([unit for unit in units if unit.kind is kind] for kind in _KINDS)
        self._groups = [name(group) for group in by_kind if group]
        self._is_box = is_box

    def __format__(self, case: str) -> str:
        if self._groups:
            return self._words.series([format(group, case) for group in self._groups])
        return self._words(f"reasons.box.{case}" if self._is_box else f"reasons.part.{case}")


class _Place:
    """A cell, which a text inflects: `{cell:to}` is the entry `cell.to` or `this_cell.to`."""

    def __init__(self, words: Words, row_and_column: tuple[int, int] | None = None) -> None:
        self._words = words
        self._row_and_column = row_and_column

    def __format__(self, case: str) -> str:
        if self._row_and_column:
            row, column = self._row_and_column
            return self._words(f"reasons.cell.{case}", row=row + 1, column=column + 1)
        return self._words(f"reasons.this_cell.{case}")


def _listed(words: Words, units: Sequence[Unit]) -> _Units:
    """Lines by their numbers, and regions by their letters."""
    names = [
        LETTERS[unit.number] if unit.kind is Kind.REGION else str(unit.number + 1)
        for unit in sorted(units, key=lambda unit: unit.number)
    ]
    return _Units(words, units, names)


def _by_colour(words: Words, board: Board, units: Sequence[Unit]) -> _Units | None:
    """Regions by their colours, where those tell them apart."""
    regions = sorted(unit.number for unit in units if unit.kind is Kind.REGION)
    colours = [name for region in regions if (name := colour_name(words, board, region))]
    return _Units(words, units, colours, "coloured_region") if colours else None


def technique_name(words: Words, technique: Technique) -> str:
    return words(f"reasons.technique.{technique.value}")


def caption(words: Words, picture: Picture, board: Board | None = None) -> str:
    """The sentence beside a picture, which says "this row" and "here".

    With a board, a few regions are named by their colours, so that a class can speak of them.
    """
    most = _MOST_COLOURS if picture.say in _NAMES_SEVERAL else 1

    def name(units: Sequence[Unit]) -> _Units:
        named = _by_colour(words, board, units) if board and len(units) <= most else None
        return named or _Units(words, units)

    return _sentence(words, picture, name, _Place(words))


def named_caption(words: Words, board: Board, picture: Picture) -> str:
    """The same for one who cannot see the picture: "the yellow region", "row 2, column 4"."""

    def name(units: Sequence[Unit]) -> _Units:
        return _by_colour(words, board, units) or _listed(words, units)

    return _sentence(words, picture, name, _Place(words, divmod(picture.cell or 0, board.size)))


def _sentence(
    words: Words, picture: Picture, name: Callable[[Sequence[Unit]], _Units], cell: _Place
) -> str:
    units, covers = (
        _Area(words, some, name, is_box=bool(picture.own_box))
        for some in (picture.units, picture.covers)
    )
    facts = {"count": picture.number, "room": picture.room, "units": units, "covers": covers}
    return _capitalised(words(f"reasons.say.{picture.say.value}", cell=cell, **facts))


def why(words: Words, step: Step) -> str:
    """A whole step in words that name its units. The crossed cells are listed beside them."""
    evidence, size = step.evidence, step.position.board.size
    cell = next(cells_of(step.place or step.eliminate))
    facts: dict[str, object] = {
        "units": _listed(words, evidence.units),
        "cell": _Place(words, divmod(cell, size)),
        "count": step.position.need(evidence.units),
    }
    match evidence:
        case Chain(dead_end=Enclosure(covers=covers)):
            key = "reasons.why.chain_overflow"
            facts["covers"] = _listed(words, covers)
        case Chain():
            key = "reasons.why.chain"
        case Enclosure(covers=covers):
            key = "reasons.why.enclosed"
            facts["covers"] = _listed(words, covers)
        case Sharing(part=part):
            key = "reasons.why.shares_most" if evidence.are_most else "reasons.why.shares_least"
            facts["region"] = _listed(words, part.units)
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
