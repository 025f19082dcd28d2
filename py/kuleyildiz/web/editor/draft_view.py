"""A draft on the page: its cells and borders, what is marked on it, its cursor and its zoom."""

from kuleyildiz.presenters.editor import Highlights, describe_cell
from kuleyildiz.stars.board import LETTERS, Cell
from kuleyildiz.stars.colours import COLOURS
from kuleyildiz.stars.editor.draft import BLANK, Draft
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Attribute, Markup, tag, write_attributes
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.stars.board_drawing import cell_grid
from kuleyildiz.web.stars.cursor import Cursor
from kuleyildiz.web.stars.paths import borders
from kuleyildiz.web.ui.zoom import Zoom


def colour_of(letter: str) -> str | None:
    return None if letter == BLANK else COLOURS[LETTERS.index(letter) % len(COLOURS)]


def tint(element: Element, draft: Draft, letter: str) -> None:
    """The colour that the region has in the draft's screenshot takes the place of the palette's."""
    number = LETTERS.find(letter)
    own = draft.tints[number] if 0 <= number < len(draft.tints) else ""
    dom.set_variables(element, region=own, on_region=own and "var(--pencil)")


class DraftView:
    """Makes a draft's elements in one go, and then changes only the cells that differ.

    It is made outside the page, so that this can be done ahead. Its owner puts `viewport` in.
    """

    def __init__(self, words: Words, draft: Draft) -> None:
        self._words = words
        self._draft, self._highlights = draft, Highlights()
        self._looks = [self._look(cell) for cell in range(draft.size**2)]
        self.viewport = dom.create(tag("div.viewport", tag("div.extent", self._grid())))
        self.root = dom.find(".stars-board", self.viewport)
        self.zoom = Zoom(self.viewport, self.root, draft.size)
        self._cells = list(self.root.querySelectorAll(".cell"))
        self.cursor = Cursor(self._cells, draft.size)
        self._borders = dom.find(".thick", self.root)
        if draft.tints:
            for element, letter in zip(self._cells, draft.cells, strict=True):
                tint(element, draft, letter)

    def can_show(self, draft: Draft) -> bool:
        """Another size or another screenshot changes every cell, and a new view is quicker."""
        shown = self._draft
        return (draft.size, draft.screenshot, draft.tints) == (
            shown.size,
            shown.screenshot,
            shown.tints,
        )

    def show(self, draft: Draft, highlights: Highlights) -> None:
        if (draft, highlights) == (self._draft, self._highlights):
            return
        self._draft, self._highlights = draft, highlights
        for cell, old in enumerate(self._looks):
            if (look := self._look(cell)) != old:
                self._looks[cell], element = look, self._cells[cell]
                for name, value in look.items():
                    if value != old[name]:
                        dom.set_attribute(element, name, value)
                element.setAttribute("aria-label", self._name(cell))
                tint(element, draft, draft.cells[cell])
        dom.set_attribute(self.root, "data-comparing", bool(highlights.first | highlights.second))
        self._borders.setAttribute("d", borders(draft.size, draft.cells))

    def _look(self, cell: Cell) -> dict[str, Attribute]:
        letter, (first, second, suggested) = self._draft.cells[cell], self._highlights
        differs = "first" if first >> cell & 1 else "second" if second >> cell & 1 else None
        return {
            "data-region": "" if letter == BLANK else letter,
            "data-colour": colour_of(letter),
            "data-mark": self._draft.marks.at(cell).value,
            "data-differs": differs,
            "data-suggested": bool(suggested >> cell & 1),
        }

    def _name(self, cell: Cell) -> str:
        return describe_cell(self._words, self._draft, self._highlights, cell)

    def _grid(self) -> Markup:
        size = self._draft.size

        def attributes(cell: Cell) -> str:
            return write_attributes(self._looks[cell] | {"aria-label": self._name(cell)})

        label = self._words("stars.board_label", size=size)
        return cell_grid(size, self._draft.cells, attributes, tag("div.overlay"), label=label)
