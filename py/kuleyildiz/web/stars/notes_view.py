"""The notes on a board that is played. Only a box or a tint that has changed is drawn again."""

from itertools import zip_longest

from kuleyildiz.stars.board import Board, Cell, CellSet, cells_of
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.notes import Notes
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.notes import describe_notes_at
from kuleyildiz.web.markup import tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.stars.board_drawing import layer
from kuleyildiz.web.stars.box_drawing import (
    DrawnBox,
    box_looks,
    box_markup,
    box_shape,
    drawn_boxes,
    number_face,
    number_markup,
    number_transform,
)


class NotesView:
    """A `BoardView` makes one when it first has a note to show."""

    def __init__(self, root: Element, cells: list[Element], board: Board) -> None:
        self._cells = cells
        self._board = board
        boxes = dom.append(root, layer(board.size, "player-boxes"))
        self._edges = dom.append(boxes, tag("g"))
        self._numbers = dom.append(boxes, tag("g"))
        self._shown: tuple[Notes, Marks, Notes | None] = Notes(), Marks(), None
        self._boxes: dict[CellSet, DrawnBox] = {}
        self._elements: dict[CellSet, _BoxElements] = {}

    def show(self, notes: Notes, marks: Marks, before_trial: Notes | None) -> CellSet:
        """Returns the cells of which `describe` now says something else."""
        if (notes, marks, before_trial) == self._shown:
            return 0
        tinted = notes.tinted_otherwise(self._shown[0])
        for cell in cells_of(tinted):
            tint = notes.tint_at(cell)
            dom.set_attribute(self._cells[cell], "data-tint", tint.value if tint else None)
        self._shown = notes, marks, before_trial
        return tinted | self._show_boxes(drawn_boxes(self._board, marks, notes, before_trial))

    def describe(self, words: Words, cell: Cell) -> str:
        """For a screen reader, after the cell's own name."""
        boxes = [(box.stars, box.state) for box in self._boxes.values() if box.cells >> cell & 1]
        return describe_notes_at(words, boxes, self._shown[0].tint_at(cell))

    def _show_boxes(self, boxes: dict[CellSet, DrawnBox]) -> CellSet:
        before, self._boxes = self._boxes, boxes
        gone = [self._elements.pop(key) for key, box in before.items() if boxes.get(key) != box]
        come = [key for key in boxes if key not in self._elements]
        described_otherwise = 0
        # A box that grows under the finger has another key at each step, so they pair by order.
        for old, key in zip_longest(gone, come):
            described_otherwise |= _described_otherwise(old.box if old else None, boxes.get(key))
            if old and key:
                old.show(boxes[key])
                self._elements[key] = old
            elif old:
                old.remove()
            else:
                size = self._board.size
                self._elements[key] = _BoxElements(self._edges, self._numbers, size, boxes[key])
        return described_otherwise


def _described_otherwise(old: DrawnBox | None, new: DrawnBox | None) -> CellSet:
    """A box that has only grown or shrunk is described as before in the cells that it keeps."""
    if old and new and (old.stars, old.state) == (new.stars, new.state):
        return old.cells ^ new.cells
    return (old.cells if old else 0) | (new.cells if new else 0)


class _BoxElements:
    """One box and its number. Changing them costs the browser less than making new ones."""

    def __init__(self, edges: Element, numbers: Element, size: int, box: DrawnBox) -> None:
        self.box = box
        self._size = size
        self._group = dom.append(edges, box_markup(size, box))
        self._number = dom.append(numbers, number_markup(size, box))

    def show(self, box: DrawnBox) -> None:
        before, self.box = self.box, box
        if (box.cells, box.lane) != (before.cells, before.lane):
            cells, ties, edge = box_shape(self._size, box)
            self._group.setAttribute("data-box", cells)
            self._group.firstElementChild.setAttribute("d", ties)
            self._group.lastElementChild.setAttribute("d", edge)
        if box.number_cell != before.number_cell:
            self._number.setAttribute("transform", number_transform(self._size, box))
        if (box.stars, box.state) != (before.stars, before.state):
            self._group.setAttribute("data-stars", str(box.stars))
            dom.fill(self._number, number_face(box))
        for name, value in box_looks(box).items() - box_looks(before).items():
            dom.set_attribute(self._group, name, value)
            dom.set_attribute(self._number, name, value)

    def remove(self) -> None:
        self._group.remove()
        self._number.remove()
