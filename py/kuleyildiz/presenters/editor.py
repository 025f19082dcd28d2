"""The screen on which a board is drawn, or corrected after it was read from a screenshot."""

from collections.abc import Callable
from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Control, Message, Panel
from kuleyildiz.stars.board import Cell, CellSet
from kuleyildiz.stars.editor.addresses import EDITOR
from kuleyildiz.stars.editor.draft import BLANK, Draft, blank_draft, is_grid, lettered
from kuleyildiz.stars.editor.drawings import Drawings
from kuleyildiz.stars.editor.painting import Painting
from kuleyildiz.stars.editor.verdict import Playable, judge
from kuleyildiz.stars.ladder.analysis import Unplayable
from kuleyildiz.stars.play.links import board_address, stars_in
from kuleyildiz.text.catalog import Words

BLANK_IN_LINK = "0"
"""Not `BLANK`: a full stop at the end of a link is taken for that of a sentence."""


class Highlights(NamedTuple):
    """The stars that only one of two solutions has, and the cells that a suggestion changed."""

    first: CellSet = 0
    second: CellSet = 0
    suggested: CellSet = 0


def describe_cell(words: Words, draft: Draft, highlights: Highlights, cell: Cell) -> str:
    letter = draft.cells[cell]
    row, column = (number + 1 for number in divmod(cell, draft.size))
    if letter == BLANK:
        return words("editor.cell.blank", row=row, column=column)
    name = words("editor.cell.painted", row=row, column=column, region=letter)
    differs = (highlights.first | highlights.second) >> cell & 1
    return words("editor.cell.differs", cell=name) if differs else name


def open_editor(context: Context) -> Work["EditorPresenter"]:
    """The saved draft. One from the address or from another screen puts it aside."""
    address, presenter = context.address, EditorPresenter(context)
    handed, context.handed_over = context.handed_over, None
    if isinstance(handed, Draft):
        presenter.take(handed)
    elif "board" in address.query:
        yield from presenter.bring(f"?board={address.query['board']}", stars_in(address))
    elif cells := address.value("drawing", _cells):
        stars = stars_in(address)
        # It counts as a change, so that it is kept when another drawing is begun.
        presenter.take(Draft(cells, stars or 1, states_stars=bool(stars), changes=1))
    # Or a reload would put the address's board over the player's changes.
    context.show_address(Address(EDITOR.screen, presenter.for_set))
    return presenter


def _cells(text: str) -> str:
    if not is_grid(cells := text.upper().replace(BLANK_IN_LINK, BLANK)):
        raise ValueError(text)
    return cells


class EditorPresenter:
    """A draft, what is thought of it, and the ways on from it."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.drawings = Drawings(context.saves)
        self.painting = painting = Painting(self.drawings)
        self.for_set = {name: code for name, code in context.address.query.items() if name == "set"}
        """The parameter of the set of puzzles that the board is being drawn for, if any."""
        self.changed = Signal()
        self.verdict: Playable | Unplayable | None = None
        """None while the draft is no board yet, or is still being judged."""
        self.suggested: CellSet = 0
        """The cells that a suggestion has just changed."""
        self._note: Message | None = None
        """Shown in place of the verdict until the next change."""
        self._just_read = False
        self._judging = Runner(context.time, wait_while=lambda: painting.is_touched)
        self._suggesting = Runner(context.time)
        self.drawings.changed.connect(self._draft_changed)
        self._judge()

    @property
    def draft(self) -> Draft:
        """With the number of stars that the verdict has found, where none was chosen."""
        draft = self.drawings.draft
        if playable := self.playable:
            return draft._replace(stars_per_unit=playable.puzzle.board.stars_per_unit)
        return draft

    @property
    def playable(self) -> Playable | None:
        return self.verdict if isinstance(self.verdict, Playable) else None

    @property
    def highlights(self) -> Highlights:
        if playable := self.playable:
            return Highlights(playable.only_in_first, playable.only_in_second, self.suggested)
        return Highlights(suggested=self.suggested)

    @property
    def can_suggest(self) -> bool:
        """Never for a screenshot's board: it was misread, and other borders are another puzzle."""
        has_several = self.playable is not None and not self.playable.puzzle.level
        return not self.draft.is_read and (has_several or self.verdict is Unplayable.NO_SOLUTION)

    @property
    def share_address(self) -> Address | None:
        return board_address(self.playable.puzzle) if self.playable else None

    @property
    def own_tab_address(self) -> Address:
        """It carries the drawing, since an embed's own tab cannot read the embed's storage."""
        draft, address = self.drawings.draft, Address(EDITOR.screen, self.for_set)
        if not draft.used:
            return address
        stars = {"stars": str(draft.stars_per_unit)} if draft.states_stars else {}
        return address.with_query(drawing=draft.cells.replace(BLANK, BLANK_IN_LINK), **stars)

    @property
    def print_address(self) -> Address | None:
        link = self.share_address
        return link and Address("yazdir", {**self.for_set, **link.query})

    # Changing the draft

    def choose(self, letter: str) -> None:
        self.painting.letter = letter
        self.changed.emit()

    def paint(self, cell: Cell) -> None:
        self.painting.paint(1 << cell)
        name = describe_cell(self._context.words, self.draft, self.highlights, cell)
        self._context.shell.announce(name)

    def set_up(self, size: int, stars: int) -> None:
        """The regions stay if only the number of stars changes."""
        if size != self.draft.size:
            self.drawings.begin(blank_draft(size, stars))
        elif stars != self.draft.stars_per_unit:
            self.drawings.change(lambda old: old._replace(stars_per_unit=stars, states_stars=True))

    def clear(self) -> None:
        if self.draft.used:
            self.drawings.begin(blank_draft(self.draft.size, self.draft.stars_per_unit))
        self.choose(self.draft.palette[0])

    def take(self, draft: Draft) -> None:
        self._context.withdraw_screen_notice()
        if draft.is_one_of_several:
            self._context.tell_of_screen(self._context.words("screenshots.one_of_several"))
        if not self._is_open(draft):
            self.drawings.begin(draft._replace(is_one_of_several=False))
        self._note, self._just_read = None, draft.is_read
        self.changed.emit()

    def _is_open(self, draft: Draft) -> bool:
        """A board that comes back from its game keeps its screenshot and its marks."""
        shown = self.draft
        if draft.is_read or lettered(draft.cells) != lettered(shown.cells):
            return False
        has_same_stars = draft.states_stars == shown.states_stars and draft.board == shown.board
        return shown.is_read or has_same_stars

    def bring(self, text: str, stars: int | None) -> Work[None]:
        from kuleyildiz.stars.editor.sources import draft_in_text

        self.take((yield from draft_in_text(text, stars, self._context.time.today())))

    def suggest(self) -> None:
        from kuleyildiz.stars.editor.suggestion import suggest

        if self.can_suggest and not self._suggesting.pending:
            self._note = Message(self._context.words("editor.thinking"), "hint")
            self._suggesting.run(suggest(self.draft), self._apply_suggestion)
            self.changed.emit()

    def tell(self, message: Message) -> None:
        self._note = message
        self.changed.emit()

    def refuse(self, refusal: RefusalError) -> None:
        self.tell(Message(self._context.words.refusal(refusal), "warning"))

    # Leaving

    def play(self, visit: Callable[[Address], None]) -> None:
        if self.for_set and (sheet := self.print_address):
            visit(sheet)
        elif playable := self.playable:
            if any(marks := self.draft.marks):
                from kuleyildiz.stars.editor.marked_game import start_with_marks

                start_with_marks(playable.puzzle, marks, self._context.saves, self._context.time)
            visit(board_address(playable.puzzle))

    def leave(self) -> None:
        self._judging.cancel()
        self._suggesting.cancel()

    # What the screen says

    def panel(self) -> Panel:
        words, draft, drawings = self._context.words, self.draft, self.drawings
        onward = ("editor.add_to_set", "check") if self.for_set else ("editor.play", "play")
        controls = {
            "undo": Control(words("common.undo"), "undo", drawings.can_undo),
            "redo": Control(words("common.redo"), "redo", drawings.can_redo),
            "setup": Control(words("editor.size"), "grid"),
            "screenshot": Control(words("editor.screenshot"), "screenshot"),
            "play": Control(words(onward[0]), onward[1], self.playable is not None),
            "suggest": Control(words("editor.suggest"), "hint", not self._suggesting.pending),
        }
        subtitle = words("editor.subtitle", size=draft.size, count=draft.stars_per_unit)
        if not (draft.states_stars or self.playable):
            subtitle = f"{draft.size}×{draft.size}"
        return Panel(subtitle, self._note or self._message(), controls, {})

    def _message(self) -> Message:
        words, draft, verdict = self._context.words, self.draft, self.verdict
        blanks, extra = draft.cells.count(BLANK), len(draft.used) - draft.size
        if not draft.used:
            return Message(words("editor.begin", count=draft.size))
        if blanks and extra < 0:
            return Message(words("editor.next_colour", count=-extra))
        if blanks:
            return Message(words("editor.blanks", count=blanks))
        if extra:
            key = "editor.too_many" if extra > 0 else "editor.too_few"
            return Message(words(key, count=abs(extra)), "warning")
        if verdict is None:
            return Message(words("editor.judging"))
        if verdict is Unplayable.NO_SOLUTION:
            return Message(words("editor.misread" if draft.is_read else "editor.none"), "warning")
        if isinstance(verdict, Unplayable):
            return Message(words("editor.too_hard"), "warning")
        if verdict.puzzle.level is None:
            return Message(
                words("editor.misread_several" if draft.is_read else "editor.several"), "hint"
            )
        unique = words("editor.unique", level=words(f"reasons.level.{verdict.puzzle.level.value}"))
        if self.suggested:
            unique = words("editor.suggested", count=self.suggested.bit_count(), unique=unique)
        elif self._just_read:
            unique = words("editor.compare", unique=unique)
        return Message(unique, "success")

    def _draft_changed(self) -> None:
        self.verdict, self._note, self.suggested, self._just_read = None, None, 0, False
        self._suggesting.cancel()
        self._context.play(sounds.TICK)
        self._judge()
        self.changed.emit()

    def _judge(self) -> None:
        self._judging.cancel()
        if board := self.draft.board:
            self._judging.run(judge(board, states_stars=self.draft.states_stars), self._judged)

    def _judged(self, verdict: Playable | Unplayable) -> None:
        self.verdict = verdict
        self.changed.emit()

    def _apply_suggestion(self, mended: Draft | None) -> None:
        if self.painting.is_touched:
            self._note = None  # The player has begun a stroke, and it comes first.
            self.changed.emit()
            return
        if mended is None:
            self.tell(Message(self._context.words("editor.no_suggestion"), "warning"))
            return
        changes = mended.changes_from(self.draft)
        self.drawings.change(lambda draft: draft._replace(cells=mended.cells))
        self.suggested = changes
        self._context.play(sounds.HINT)
        self.changed.emit()
