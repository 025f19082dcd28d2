"""The board in play: its cells, their names for a screen reader, and the keyboard's cursor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from js import document

from kuleyildiz.stars.board import LETTERS, Board, Cell, CellSet, cells_of
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.text.catalog import Words
from kuleyildiz.web import dom
from kuleyildiz.web.stars.figure import figure
from kuleyildiz.web.ui.markup import Markup, tag

if TYPE_CHECKING:
    from js import Element


class BoardView:
    def __init__(self, holder: Element, words: Words, board: Board) -> None:
        self._words = words
        self._board = board
        label = words("stars.board_label", size=board.size)
        dom.fill(holder, tag("div.viewport", figure(board, Marks(), label=label)))
        self.root = dom.find(".figure", holder)
        self._cells = list(self.root.querySelectorAll(".cell"))
        self._shown = (Marks(), 0, 0)
        self._cursor: Cell = 0
        self._cells[0].setAttribute("tabindex", "0")
        for cell, element in enumerate(self._cells):
            element.setAttribute("aria-label", self.describe(cell, "empty"))

    def describe(self, cell: Cell, state: str) -> str:
        row, column = divmod(cell, self._board.size)
        region = LETTERS[self._board.region_of[cell]]
        return self._words(f"stars.cell.{state}", row=row + 1, column=column + 1, region=region)

    def show(self, marks: Marks, automatic: CellSet) -> None:
        conflicts = self._board.conflicts(marks.stars)
        automatic &= ~marks.stars & ~marks.dots
        old_marks, old_conflicts, old_automatic = self._shown
        self._shown = marks, conflicts, automatic
        changed = (marks.stars ^ old_marks.stars) | (marks.dots ^ old_marks.dots)
        for cell in cells_of(changed | (conflicts ^ old_conflicts) | (automatic ^ old_automatic)):
            element, red, faint = self._cells[cell], conflicts >> cell & 1, automatic >> cell & 1
            mark = "dot" if faint else marks.at(cell).value
            element.setAttribute("data-mark", mark)
            element.setAttribute("aria-label", self.describe(cell, "conflict" if red else mark))
            dom.set_attribute(element, "data-conflict", bool(red))
            dom.set_attribute(element, "data-automatic", bool(faint))

    def draw_over(self, drawing: Markup) -> None:
        dom.fill(dom.find(".drawing", self.root), drawing)

    def cell_of(self, target: Element) -> Cell | None:
        element = target.closest("[data-cell]")
        if not element:
            return None
        row, column = map(int, dom.attribute(element, "data-cell").split(","))
        return row * self._board.size + column

    @property
    def focused(self) -> Cell | None:
        return self.cell_of(document.activeElement)

    def step(self, down: int, right: int) -> None:
        """Move the cursor. From outside the board, the first arrow only brings the focus back."""
        size, cell = self._board.size, self.focused
        if cell is not None:
            row, column = divmod(cell, size)
            cell = min(max(row + down, 0), size - 1) * size + min(max(column + right, 0), size - 1)
        self._cells[self._cursor].setAttribute("tabindex", "-1")
        self._cursor = self._cursor if cell is None else cell
        self._cells[self._cursor].setAttribute("tabindex", "0")
        self._cells[self._cursor].focus()

    def reveal(self, cells: CellSet) -> None:
        """Scroll a magnified board to these cells."""
        for cell in cells_of(cells & -cells):
            self._cells[cell].scrollIntoView(block="center", inline="center")
