"""The keyboard's place on a board. Only its cell is a stop for the Tab key."""

from collections.abc import Callable
from functools import partial

from kuleyildiz.presenters.panel import Action
from kuleyildiz.stars.board import Cell
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element, document

ARROWS = {"arrowup": (-1, 0), "arrowdown": (1, 0), "arrowleft": (0, -1), "arrowright": (0, 1)}


class Cursor:
    """Moves the focus among the elements of a board's cells, and says which cell an element is."""

    def __init__(self, cells: list[Element], size: int) -> None:
        self._cells = cells
        self._size = size
        self._cell: Cell = 0
        cells[0].setAttribute("tabindex", "0")

    def arrow_keys(
        self, stepped: Callable[[Cell, Cell], object] = lambda start, end: None, held: str = ""
    ) -> dict[str, Action]:
        """`stepped` hears of each step. `held` is `"shift "` for the arrows with that key."""

        def step(way: tuple[int, int], cell: Cell) -> None:
            self._step(*way, cell)
            stepped(cell, self._cell)

        return {held + key: self.key(partial(step, way)) for key, way in ARROWS.items()}

    def key(self, act: Callable[[Cell], object]) -> Action:
        """Acts on the cell in focus. From outside the board, it only brings the focus back."""

        def act_or_take_focus() -> None:
            if not self.act_at(document.activeElement, act):
                self.focus(self._cell)

        return act_or_take_focus

    def act_at(self, target: Element, act: Callable[[Cell], object]) -> bool:
        """Act on the cell that this element is or lies in, if there is one."""
        if element := target.closest("[data-cell]"):
            row, column = map(int, dom.attribute(element, "data-cell").split(","))
            act(row * self._size + column)
        return bool(element)

    def focus(self, cell: Cell) -> None:
        self._cells[self._cell].setAttribute("tabindex", "-1")
        self._cell = cell
        self._cells[cell].setAttribute("tabindex", "0")
        self._cells[cell].focus()

    def _step(self, down: int, right: int, cell: Cell) -> None:
        (row, column), last = divmod(cell, self._size), self._size - 1
        self.focus(min(max(row + down, 0), last) * self._size + min(max(column + right, 0), last))
