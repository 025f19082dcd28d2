"""A board that is played: its cells, their names for a screen reader, its cursor and its zoom."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kuleyildiz.core.gestures import Surface
from kuleyildiz.stars.board import Board, Cell, CellSet, Unit, cells_of
from kuleyildiz.stars.play.mark_input import MarkInput
from kuleyildiz.stars.play.marks import Mark, Marks
from kuleyildiz.stars.play.notes import Notes
from kuleyildiz.stars.play.unit_status import unit_status
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.stars import describe_cell
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.stars import signs
from kuleyildiz.web.stars.board_drawing import coloured_board, layer, line_numbers
from kuleyildiz.web.stars.cursor import Cursor
from kuleyildiz.web.stars.status_drawing import constellation, glow_drawing, status_drawing
from kuleyildiz.web.ui.board_input import BoardInput
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.zoom import Zoom

if TYPE_CHECKING:
    from kuleyildiz.web.stars.notes_view import NotesView

MARK_KEYS = {"s": Mark.STAR, "x": Mark.DOT, ".": Mark.DOT, "delete": Mark.EMPTY}


class BoardView:
    """Fills a holder with the board. Any screen or dialog can have one."""

    def __init__(self, holder: Element, words: Words, board: Board) -> None:
        self._words = words
        self._board = board
        label = words("stars.board_label", size=board.size)
        markup = tag("div.viewport", tag("div.extent", coloured_board(board, Marks(), label=label)))
        dom.fill(holder, markup)
        self.root = dom.find(".stars-board", holder)
        self.zoom = Zoom(holder.lastElementChild, self.root, board.size)
        layers = join(
            (layer(board.size, style) for style in ("glow", "board-status", "conflicts.signs")),
            line_numbers(board.size),
        )
        dom.append(self.root, layers)
        self._cells = list(self.root.querySelectorAll(".cell"))
        self._shown = (0, 0, 0, 0, 0)
        self._notes: NotesView | None = None
        self._to_name: CellSet = 0
        """The cells that have changed since they were named."""
        self._with_badges: CellSet = 0
        self._stars_judged: CellSet | None = None
        self._complete: list[Unit] = []
        self._cursor = Cursor(self._cells, board.size)
        for cell, element in enumerate(self._cells):
            element.setAttribute("aria-label", describe_cell(words, board, cell, "empty"))

    def take_input(
        self, view: View, surface: Surface, marks: MarkInput, locked: Callable[[], bool]
    ) -> None:
        """Pointers go to `surface`, which passes them on to `marks` and has the board redrawn."""
        cursor, marks.in_sight = self._cursor, self.zoom.in_sight
        view.board = BoardInput(
            self.root,
            surface,
            activate=lambda target: cursor.act_at(target, marks.cycle),
            choose_button=marks.choose_button,
            zoom=self.zoom,
            locked=locked,
        )
        view.keys |= {
            **cursor.arrow_keys(lambda start, end: marks.end_sweep()),
            **cursor.arrow_keys(marks.sweep, held="shift "),
            **{
                key: cursor.key(partial(marks.toggle, mark=mark)) for key, mark in MARK_KEYS.items()
            },
            **dict.fromkeys((" ", "enter"), cursor.key(marks.cycle)),
            "+": partial(self.zoom.step, 1),
            "-": partial(self.zoom.step, -1),
        }

    def show(
        self, marks: Marks, automatic: CellSet = 0, trial: CellSet = 0, *, unjudged: CellSet = 0
    ) -> None:
        """A star on an `unjudged` cell turns neither itself nor another red."""
        conflicts = self._board.conflicts(marks.stars & ~unjudged)
        automatic &= ~marks.stars & ~marks.dots
        before, self._shown = self._shown, (*marks, conflicts, automatic, trial)
        stars, dots, red, faint, tried = (a ^ b for a, b in zip(before, self._shown, strict=True))
        for cell in cells_of(stars | dots | faint):
            mark = Mark.DOT if automatic >> cell & 1 else marks.at(cell)
            self._cells[cell].setAttribute("data-mark", mark.value)
        for name, changed, cells in (
            ("data-conflict", red, conflicts),
            ("data-automatic", faint, automatic),
            ("data-trial", tried, trial),
        ):
            for cell in cells_of(changed):
                dom.set_attribute(self._cells[cell], name, bool(cells >> cell & 1))
        self._to_name |= stars | dots | faint | red

    def show_notes(self, notes: Notes, marks: Marks, before_trial: Notes | None = None) -> None:
        """`marks` has all the dots that shrink a box. One that a trial has added is dashed."""
        if self._notes is None:
            if notes == Notes():
                return
            from kuleyildiz.web.stars import notes_view

            self._notes = notes_view.NotesView(self.root, self._cells, self._board)
        self._to_name |= self._notes.show(notes, marks, before_trial)

    def show_details(self) -> None:
        """The cells' names, and the badges of red stars. They can wait for a frame."""
        for cell in cells_of(self._to_name):
            self._name(cell)
        self._to_name = 0
        if (conflicts := self._shown[2]) != self._with_badges:
            self._with_badges = conflicts
            badges = signs.badges(self._board.size, conflicts)
            dom.fill(dom.find(".conflicts", self.root), join(badges))

    def show_status(self, stars: CellSet) -> None:
        """Faults, complete units and the win. Apart from `show`, since it can wait for a frame."""
        if stars == self._stars_judged:
            return
        board, now = self._board, unit_status(self._board, stars)
        won = board.is_solved_by(stars)
        drawing = constellation(board.size, stars) if won else status_drawing(board, stars, now)
        dom.fill(dom.find(".board-status", self.root), drawing)
        dom.set_attribute(self.root, "data-solved", won)
        if won:
            self.zoom.reset()
        settled = [unit for unit in now.complete if unit not in self._complete]
        if settled and not won and self._stars_judged is not None:
            glow = dom.find(".glow", self.root)
            dom.fill(glow, glow_drawing(board.size, settled))
            # An SVG element has no `offsetWidth` with which to restart one and the same animation.
            glow.setAttribute("data-turn", "b" if glow.getAttribute("data-turn") == "a" else "a")
        self._stars_judged, self._complete = stars, now.complete

    def draw_over(self, drawing: Markup) -> None:
        dom.fill(dom.find(".drawing", self.root), drawing)

    def bring_into_view(self, cells: CellSet) -> None:
        self.zoom.bring_into_view(cells)

    def _name(self, cell: Cell) -> None:
        stars, dots, conflicts, automatic, _ = self._shown
        mark = Marks(stars, dots | automatic).at(cell)
        state = "conflict" if conflicts >> cell & 1 else mark.value
        notes = self._notes.describe(self._words, cell) if self._notes else ""
        name = describe_cell(self._words, self._board, cell, state) + notes
        self._cells[cell].setAttribute("aria-label", name)
