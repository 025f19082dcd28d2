"""A hint as a reader goes through it: which picture shows, and what is said with it."""

from collections.abc import Callable, Sequence

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, Cell, CellSet
from kuleyildiz.stars.ladder.boxes import (
    boxes_to_leave,
    is_boxed_already,
    open_boxes,
    wrong_box_pictures,
)
from kuleyildiz.stars.ladder.explanation import hint_pictures, reason_pictures
from kuleyildiz.stars.ladder.hints import next_hint
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.stars.ladder.short_hints import short_pictures, steps_together
from kuleyildiz.stars.ladder.steps import Hint, Mistake, Step, WrongBox, outcome
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Edit, Mark
from kuleyildiz.stars.play.moves import GamePosition, Move, together
from kuleyildiz.stars.play.notes import StarBox, Unbox
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import caption, named_caption, technique_name
from kuleyildiz.text.stars import describe_cells


class HintPages:
    """The pictures of one hint, and a place among them. Page 0 only says where to look."""

    def __init__(
        self,
        words: Words,
        board: Board,
        hint: Hint,
        boxes: Sequence[StarBox] = (),
        short: Sequence[Step] = (),
    ) -> None:
        """`boxes` are the player's. With `short`, those steps are told together in one picture."""
        self.hint = short[0] if short else hint
        self.page = 0
        self.is_short = bool(short)
        self._words = words
        self._board = board
        self._boxes = boxes
        self._steps = short or ([hint] if isinstance(hint, Step) else [])
        pictures = short_pictures(short) if short else _full_pictures(hint)
        self.move = self._move(pictures)
        """What the hint comes to, as one undo step."""
        self._pages = [(self.hint, picture) for picture in self._unknown(pictures)]

    @property
    def count(self) -> int:
        return len(self._pages)

    @property
    def picture(self) -> Picture:
        return self._pages[self.page][1]

    @property
    def is_at_end(self) -> bool:
        return self.page == self.count - 1

    @property
    def technique(self) -> Technique | None:
        return self.hint.technique if isinstance(self.hint, Step) else None

    @property
    def sure_dots(self) -> CellSet:
        """The crosses that the hint proves, unlike those that only follow from a supposition."""
        dots = 0
        for step in self._steps:
            dots |= step.eliminate
        return dots

    @property
    def can_unfold(self) -> bool:
        return self.is_short and self.is_at_end and self.technique is not Technique.REVEALED

    def unfold(self) -> None:
        """Neden?: the reasons for each of a short hint's steps take the place of its picture."""
        if self.can_unfold:
            self.is_short = False
            self._pages[self.page :] = [
                (step, picture)
                for step in self._steps
                for picture in self._unknown(reason_pictures(step))
            ]

    def try_cross(self, cell: Cell) -> bool:
        """Move the tried star to this cell, if it is another of the picture's crosses."""
        hint, shown = self._pages[self.page]
        if not self._other_crosses >> cell & 1:
            return False
        # Another star may be told in more pictures or fewer, so only this one is replaced.
        tried = (one for one in _full_pictures(hint, cell) if one.crosses == shown.crosses)
        self._pages[self.page] = hint, next(tried)
        return True

    def sentence(self) -> str:
        return caption(self._words, self.picture, self._board)

    def text(self) -> str:
        """The picture's sentence, and what the reader can do about it."""
        words, sentence = self._words, self.sentence()
        if self.page == 0 and not self.is_short:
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
        marked = picture.crosses | picture.stars | picture.circled | picture.wrong_box
        lists = [("reasons.marked", marked or picture.own_box)]
        if self.is_short and marked:
            lists = [("reasons.starred", picture.stars), ("reasons.crossed", picture.crosses)]
            lists += [("reasons.boxed", block.cells) for block in picture.blocks]
            if picture.say is Say.SHARE_IS_EXACT:
                lists.insert(0, ("reasons.framed", picture.outlines[0]))
        size = self._board.size
        listed = (words(key, cells=describe_cells(words, size, of)) for key, of in lists if of)
        return " ".join([text, *listed])

    def _unknown(self, pictures: list[Picture]) -> list[Picture]:
        """Without those that the player's boxes already show."""
        known = open_boxes(self._steps[0].position, self._boxes) if self._steps else []
        return [picture for picture in pictures if not is_boxed_already(picture, known)]

    def _move(self, pictures: list[Picture]) -> Move:
        if isinstance(self.hint, Mistake):
            return Edit(Mark.EMPTY, 1 << self.hint.cell)
        if isinstance(self.hint, WrongBox):
            return Unbox(self.hint.box[0])
        before, after = self.hint.position, outcome(self._steps)
        stars = after.stars ^ before.stars
        dots = before.after(stars).free ^ after.free
        boxes = (StarBox(*box) for box in boxes_to_leave(pictures, after, self._boxes))
        return together(Edit(Mark.STAR, stars), Edit(Mark.DOT, dots), *boxes)

    @property
    def _other_crosses(self) -> CellSet:
        picture = self.picture
        return 0 if picture.trial is None else picture.crosses & ~(1 << picture.trial)


def _full_pictures(hint: Hint, tried: Cell | None = None) -> list[Picture]:
    if isinstance(hint, WrongBox):
        return wrong_box_pictures(hint, tried)
    return hint_pictures(hint, tried)


def hint_for(
    words: Words, puzzle: Puzzle, position: GamePosition, is_known: Callable[[Technique], bool]
) -> Work[HintPages]:
    """The hint for a player's marks and boxes. It is short if its technique is known."""
    boxes = position.notes.boxes
    hint = yield from next_hint(puzzle, *position.marks, boxes)
    short: list[Step] = []
    if isinstance(hint, Step) and is_known(hint.technique):
        short = yield from steps_together(hint)
    return HintPages(words, puzzle.board, hint, boxes, short)
