"""Turns taps and drags into notes, while one of the tools for them is on."""

from collections.abc import Callable
from enum import Enum

from kuleyildiz.stars.board import Cell, CellSet
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.moves import Move, together
from kuleyildiz.stars.play.notes import NoteEdit, Notes, StarBox, Tint, Tinting, Unbox

MOST_BY_TAP = 2


class Tool(Enum):
    """What a finger writes on the board."""

    MARK = "mark"
    BOX = "box"
    STRIPES = Tint.STRIPES.value
    CHECKS = Tint.CHECKS.value
    WAVES = Tint.WAVES.value

    @property
    def tint(self) -> Tint | None:
        return None if self in (Tool.MARK, Tool.BOX) else Tint(self.value)


class NotePen:
    """Give it to a `MarkInput`. Each tap or drag is one call of `play`."""

    def __init__(
        self, marks: Callable[[], Marks], notes: Callable[[], Notes], play: Callable[[Move], object]
    ) -> None:
        self.tool = Tool.MARK
        self.notes = notes
        self.automatic_dots: Callable[[], CellSet] = lambda: 0
        """They shrink a box as the player's own do."""
        self._marks = marks
        self._play = play
        self._tapped: tuple[Cell, StarBox] | None = None
        """The last tap's cell and the box that it left, which a second tap there means too."""
        self._grown: StarBox | None = None
        """The box that keys have drawn so far, unless it was there before."""

    def tap(self, cell: Cell) -> None:
        if self.tool is not Tool.BOX:
            self.draw(cell, 1 << cell)
        elif box := self.box_at(cell):
            counted = box._replace(stars=box.stars + 1)
            self._tapped = cell, counted
            self._play(counted if counted.stars <= MOST_BY_TAP else Unbox(box.cells))

    def draw(self, first: Cell, cells: CellSet) -> None:
        if edit := self.edit_of(first, cells):
            self._play(edit)

    def grow_box(self, cells: CellSet, *, anew: bool) -> None:
        """Keys draw a box a cell at a time, and each box replaces the one before."""
        outgrown = None if anew else self._grown
        if outgrown and outgrown.cells == cells:
            return
        self._grown = box = self._new_box(cells)
        edits: list[NoteEdit] = [Unbox(outgrown.cells)] if outgrown else []
        self._play(together(*edits, box) if box else together(*edits))

    def tint(self, cells: CellSet, *, erase: bool) -> None:
        self._play(self._tinting(cells, erase=erase))

    def erases_from(self, first: Cell) -> bool:
        """As with dots, a drag that starts on the tool's own tint erases that."""
        return self.notes().tint_at(first) is self.tool.tint

    def edit_of(self, first: Cell, cells: CellSet) -> NoteEdit | None:
        """What a drag over these cells does."""
        if self.tool is Tool.BOX:
            return self._new_box(cells)
        return self._tinting(cells, erase=self.erases_from(first))

    def box_at(self, cell: Cell) -> StarBox | None:
        """Where boxes overlap, the one whose number is in the cell, or else the smallest."""
        notes, dots = self.notes(), self._marks().dots | self.automatic_dots()
        if self._tapped and self._tapped[0] == cell and self._tapped[1] in notes.boxes:
            return self._tapped[1]
        numbered = notes.number_cells(dots)
        return min(
            (box for box in reversed(notes.boxes) if box.shrunk(dots) >> cell & 1),
            key=lambda box: (numbered[box] != cell, box.shrunk(dots).bit_count()),
            default=None,
        )

    def _tinting(self, cells: CellSet, *, erase: bool) -> Tinting:
        if erase and self.tool.tint:
            return Tinting(None, cells & self.notes().tinted(self.tool.tint))
        return Tinting(self.tool.tint, cells)

    def _new_box(self, cells: CellSet) -> StarBox | None:
        """None if these cells are boxed already."""
        return None if any(box.cells == cells for box in self.notes().boxes) else StarBox(cells)
