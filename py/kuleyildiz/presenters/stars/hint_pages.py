"""A hint as a reader goes through it: which picture shows, and what is said with it."""

from kuleyildiz.stars.board import Board, Cell, CellSet
from kuleyildiz.stars.ladder.explanation import hint_pictures
from kuleyildiz.stars.ladder.picture import Picture
from kuleyildiz.stars.ladder.steps import Hint, Mistake, Step
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Edit, Mark
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import caption, named_caption, technique_name
from kuleyildiz.text.stars import describe_cells


class HintPages:
    """The pictures of one hint, and a place among them. Page 0 only says where to look."""

    def __init__(self, words: Words, board: Board, hint: Hint) -> None:
        self.hint = hint
        self.page = 0
        self._words = words
        self._board = board
        self._pictures = hint_pictures(hint)

    @property
    def count(self) -> int:
        return len(self._pictures)

    @property
    def picture(self) -> Picture:
        return self._pictures[self.page]

    @property
    def is_at_end(self) -> bool:
        return self.page == self.count - 1

    @property
    def technique(self) -> Technique | None:
        return self.hint.technique if isinstance(self.hint, Step) else None

    @property
    def edit(self) -> Edit:
        """What the hint comes to."""
        hint = self.hint
        if isinstance(hint, Mistake):
            return Edit(Mark.EMPTY, 1 << hint.cell)
        return Edit(Mark.STAR, hint.place) if hint.place else Edit(Mark.DOT, hint.eliminate)

    def try_cross(self, cell: Cell) -> bool:
        """Move the tried star to this cell, if it is another of the picture's crosses."""
        if not self._other_crosses >> cell & 1:
            return False
        # Another star may be told in more pictures or fewer, so only this one is replaced.
        tried = hint_pictures(self.hint, tried=cell)
        self._pictures[self.page] = next(
            picture for picture in tried if picture.crosses == self.picture.crosses
        )
        return True

    def text(self) -> str:
        """The picture's sentence, and what the reader can do about it."""
        words = self._words
        sentence = caption(words, self.picture)
        if self.page == 0:
            return f"{sentence} {words('stars.press_again')}"
        return f"{sentence} {words('reasons.try_another')}" if self._other_crosses else sentence

    def titled_text(self) -> str:
        if not self.technique:
            return self.text()
        title = technique_name(self._words, self.technique)
        return self._words("reasons.titled", title=title, text=self.text())

    def description(self) -> str:
        """The picture for one who cannot see it: its units by name, and the cells that it marks."""
        words, picture = self._words, self.picture
        text = named_caption(words, self._board, picture)
        if marked := picture.crosses | picture.stars | picture.circled:
            cells = describe_cells(words, self._board.size, marked)
            return f"{text} {words('reasons.marked', cells=cells)}"
        return text

    @property
    def _other_crosses(self) -> CellSet:
        picture = self.picture
        return 0 if picture.trial is None else picture.crosses & ~(1 << picture.trial)
