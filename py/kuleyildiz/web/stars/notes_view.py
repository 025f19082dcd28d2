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
from kuleyildiz.web.stars.box_drawing import DrawnBox, box_markup, drawn_boxes, number_markup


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
        self._elements: dict[CellSet, tuple[Element, Element]] = {}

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
        gone = {key: box for key, box in before.items() if boxes.get(key) != box}
        come = {key: box for key, box in boxes.items() if before.get(key) != box}
        for key in gone:
            for element in self._elements.pop(key):
                element.remove()
        for key, box in come.items():
            self._elements[key] = (
                dom.append(self._edges, box_markup(self._board.size, box)),
                dom.append(self._numbers, number_markup(self._board.size, box)),
            )
        return _described_otherwise(list(gone.values()), list(come.values()))


def _described_otherwise(gone: list[DrawnBox], come: list[DrawnBox]) -> CellSet:
    """A box that has only grown or shrunk is described as before in the cells that it keeps."""
    cells = 0
    for old, new in zip_longest(gone, come):
        if old and new and (old.stars, old.state) == (new.stars, new.state):
            cells |= old.cells ^ new.cells
        else:
            cells |= (old.cells if old else 0) | (new.cells if new else 0)
    return cells
