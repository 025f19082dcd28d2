"""What the player notes down beside the marks: boxes and tints. Notes never decide a win."""

from enum import Enum
from typing import NamedTuple, TypeAlias

from kuleyildiz.stars.board import Cell, CellSet


class StarBox(NamedTuple):
    """These cells hold exactly so many stars. As a move, it replaces any box of the same cells."""

    cells: CellSet
    """As it was drawn. It keeps its dotted cells, so that it grows back when a dot is erased."""
    stars: int = 1

    def shrunk(self, dots: CellSet) -> CellSet:
        """The cells that it is drawn over. With none left it shows whole, as being wrong."""
        return self.cells & ~dots or self.cells

    def is_right_for(self, solution: CellSet) -> bool:
        return (self.cells & solution).bit_count() == self.stars


class Unbox(NamedTuple):
    """The box of exactly these cells goes."""

    cells: CellSet


class Tint(Enum):
    """A pattern over a cell. It means whatever the player likes."""

    STRIPES = "stripes"
    CHECKS = "checks"
    WAVES = "waves"


class Tinting(NamedTuple):
    """These cells get this tint, or lose the one that they have."""

    tint: Tint | None
    cells: CellSet


NoteEdit: TypeAlias = StarBox | Unbox | Tinting


class Notes(NamedTuple):
    """The boxes and the tints on a board."""

    boxes: tuple[StarBox, ...] = ()
    """The oldest comes first."""
    tints: tuple[CellSet, ...] = (0,) * len(Tint)
    """The cells of each `Tint`, in order. A cell has one at most."""

    @property
    def edits(self) -> tuple[NoteEdit, ...]:
        """What writes these notes on a board that has none."""
        tintings = map(Tinting, Tint, self.tints)
        return *self.boxes, *(tinting for tinting in tintings if tinting.cells)

    def number_cells(self, dots: CellSet) -> dict[StarBox, Cell]:
        """Where each box shows its number: in a cell of its own, or else in one with no other."""
        shown = {box: box.shrunk(dots) for box in self.boxes}
        boxed = shared = numbered = 0
        for cells in shown.values():
            shared |= boxed & cells
            boxed |= cells
        places = {}
        for box, cells in sorted(shown.items(), key=lambda item: item[1].bit_count()):
            best = cells & ~shared or cells & ~numbered or cells
            places[box] = (best & -best).bit_length() - 1
            numbered |= best & -best
        return places

    def tinted(self, tint: Tint) -> CellSet:
        return self.tints[list(Tint).index(tint)]

    def tinted_otherwise(self, other: "Notes") -> CellSet:
        cells = 0
        for here, there in zip(self.tints, other.tints, strict=True):
            cells |= here ^ there
        return cells

    def tint_at(self, cell: Cell) -> Tint | None:
        tintings = zip(Tint, self.tints, strict=True)
        return next((tint for tint, cells in tintings if cells >> cell & 1), None)

    def after(self, edit: NoteEdit) -> "Notes":
        match edit:
            case StarBox(cells) if any(box.cells == cells for box in self.boxes):
                boxes = tuple(edit if box.cells == cells else box for box in self.boxes)
                return self._replace(boxes=boxes)
            case StarBox():
                return self._replace(boxes=(*self.boxes, edit))
            case Unbox(cells):
                return self._replace(boxes=tuple(box for box in self.boxes if box.cells != cells))
            case Tinting(chosen, cells):
                tints = (
                    tinted | cells if tint is chosen else tinted & ~cells
                    for tint, tinted in zip(Tint, self.tints, strict=True)
                )
                return self._replace(tints=tuple(tints))
