"""A draft on the page: its cells and borders, what is marked on it, its cursor and its zoom."""

from collections.abc import Callable
from typing import NamedTuple

from kuleyildiz.stars.board import LETTERS, Cell, CellSet
from kuleyildiz.stars.colours import DISTANCES
from kuleyildiz.stars.editor.draft import BLANK, Draft
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element, document
from kuleyildiz.web.stars.figure import borders
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.zoom import Zoom


def colour_as(element: Element, draft: Draft, letter: str) -> None:
    """In the colour that the region has in the draft's picture, or else in the palette's."""
    number = LETTERS.find(letter)
    dom.set_attribute(element, "data-colour", None if letter == BLANK else number % len(DISTANCES))
    dom.set_variables(element, region=draft.tints[number] if 0 <= number < len(draft.tints) else "")


class Highlights(NamedTuple):
    """The stars that only one of two solutions has, and the cells that a suggestion changed."""

    first: CellSet = 0
    second: CellSet = 0
    suggested: CellSet = 0


class DraftView:
    """Fills a holder with a draft of one size, and then changes only the cells that differ."""

    def __init__(
        self, holder: Element, size: int, label: str, describe: Callable[[Draft, Cell], str]
    ) -> None:
        self.size = size
        self._describe = describe
        dom.fill(holder, tag("div.viewport", tag("div.extent", _figure(size, label))))
        self.root = dom.find(".figure", holder)
        self.zoom = Zoom(holder.lastElementChild, self.root, size)
        self._cells = list(self.root.querySelectorAll(".cell"))
        self._borders = dom.find(".thick", self.root)
        self._shown: tuple[Draft, Highlights] | None = None
        self._looks: list[dict[str, str | None]] = [{"data-mark": "empty"}] * len(self._cells)
        self._cursor: Cell = 0
        self._cells[0].setAttribute("tabindex", "0")

    def show(self, draft: Draft, highlights: Highlights) -> None:
        before, self._shown = self._shown, (draft, highlights)
        if before == self._shown:
            return
        is_new_picture = before is not None and before[0].tints != draft.tints
        for cell, letter in enumerate(draft.cells):
            differs = "first" if highlights.first >> cell & 1 else None
            differs = "second" if highlights.second >> cell & 1 else differs
            look = {
                "data-region": "" if letter == BLANK else letter,
                "data-mark": draft.marks.at(cell).value,
                "data-differs": differs,
                "data-suggested": "" if highlights.suggested >> cell & 1 else None,
            }
            if look != (old := self._looks[cell]) or is_new_picture:
                self._looks[cell], element = look, self._cells[cell]
                for name, value in look.items():
                    if value != old.get(name):
                        dom.set_attribute(element, name, value)
                colour_as(element, draft, letter)
                element.setAttribute("aria-label", self._describe(draft, cell))
        self._borders.setAttribute("d", borders(self.size, draft.cells))

    def cell_of(self, target: Element) -> Cell | None:
        element = target.closest("[data-cell]")
        if not element:
            return None
        row, column = map(int, dom.attribute(element, "data-cell").split(","))
        return row * self.size + column

    def step(self, down: int, right: int) -> None:
        """Move the cursor. From outside the board, the first arrow only brings the focus back."""
        cell, last = self.cell_of(document.activeElement), self.size - 1
        if cell is None:
            self.focus(self._cursor)
        else:
            row, column = divmod(cell, self.size)
            self.focus(
                min(max(row + down, 0), last) * self.size + min(max(column + right, 0), last)
            )

    def focus(self, cell: Cell) -> None:
        self._cells[self._cursor].setAttribute("tabindex", "-1")
        self._cursor = cell
        self._cells[cell].setAttribute("tabindex", "0")
        self._cells[cell].focus()


def _figure(size: int, label: str) -> Markup:
    star, box = icon("star"), f"0 0 {size} {size}"

    def cell(row: int, column: int) -> Markup:
        # One f-string: this runs for every cell while the player waits.
        names = f'role="gridcell" tabindex="-1" data-cell="{row},{column}"'
        return Markup(f'<div class="cell" {names} data-mark="empty">{star}</div>')

    rows = (
        tag("div.row", (cell(row, column) for column in range(size)), role="row")
        for row in range(size)
    )
    inner_lines = "".join(f"M{n} 0v{size}M0 {n}h{size}" for n in range(1, size))
    lines = tag("path.thin", d=inner_lines), tag("path.thick")
    return tag(
        "div.figure",
        tag("div.cells", rows, role="grid", aria_label=label),
        tag("div.overlay"),
        tag("svg.lines", lines, viewBox=box, aria_hidden="true"),
        data_fine=size > 12,
    )
