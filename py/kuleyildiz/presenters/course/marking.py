"""An exercise of Yıldızlar on the screen: its input, its words and its hand."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from kuleyildiz.core.gestures import Bounds, Point
from kuleyildiz.course.exercises.exercise import M, Outcome, Slide
from kuleyildiz.course.exercises.marking import Marking, first_cell
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.tutor import ExerciseTutor
from kuleyildiz.stars.board import Board, Cell, CellSet
from kuleyildiz.stars.ladder.picture import Picture
from kuleyildiz.stars.play.mark_input import MarkInput
from kuleyildiz.stars.play.marks import Edit, Mark, Marks, next_mark
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import caption, named_caption
from kuleyildiz.text.stars import describe_cells

SECOND_TAP_MS = 700


class Pointing(NamedTuple):
    """What the hand does: `tap`, tap `twice`, or `slide` from the first cell to the last."""

    gesture: str
    first: Cell
    last: Cell


def describe_slide(words: Words, board: Board, slide: Slide[Picture], pointed: CellSet) -> str:
    """The picture and the hand, for one who cannot see them."""
    size, (line, picture) = board.size, slide
    parts = [named_caption(words, board, picture)] if picture and not line else []
    if picture and (marked := picture.crosses | picture.stars):
        parts.append(words("reasons.marked", cells=describe_cells(words, size, marked)))
    if pointed:
        parts.append(words("course.pointing", at=describe_cells(words, size, pointed)))
    return " ".join(parts)


class ExerciseSurface(ABC, Generic[M]):
    """The board's `Surface` in an exercise."""

    input: MarkInput
    tutor: ExerciseTutor[M, Picture]

    def press(self, point: Point, box: Bounds) -> None:
        self.input.press(point, box)

    def drag(self, point: Point) -> None:
        if not (self._takes_only_stars() or self.tutor.done or self.tutor.is_narrating):
            self.input.drag(point)
            self.tutor.changed.emit()

    def release(self, point: Point) -> None:
        self.input.release(point)
        self.tutor.changed.emit()

    def cancel(self) -> None:
        self.input.cancel()
        self.tutor.changed.emit()

    @abstractmethod
    def _takes_only_stars(self) -> bool:
        """If so, a finger that slides has still tapped."""


class MarkingPresenter(ExerciseSurface[Edit]):
    def __init__(self, context: Context, exercise: Marking) -> None:
        self._context = context
        self.exercise = exercise
        self.start = exercise.marks
        self.tutor = ExerciseTutor(context, exercise, _tune)
        # A drag that starts on a dot would erase dots. A lesson keeps only right ones, so the
        # input is shown the stars alone.
        self.input = MarkInput(exercise.board, lambda: Marks(exercise.marks.stars), self._play)
        self.input.claim_tap = self._tap
        self._first_tap: Edit | None = None
        """What a tap has put on a cell, where a second tap would make the other mark."""

    @property
    def marks(self) -> Marks:
        """With what the finger is in the middle of."""
        marks, tutor = self.exercise.marks, self.tutor
        if self._first_tap and (tutor.is_judging or tutor.outcome is Outcome.HALF_DONE):
            marks = marks.after(self._first_tap)
        return marks._replace(dots=marks.dots | self.input.preview.dots)

    @property
    def unjudged(self) -> CellSet:
        """The star of a first tap, which may be only the first half of a right dot."""
        return self.marks.stars & ~self.exercise.marks.stars

    @property
    def pointing(self) -> Pointing | None:
        if self._first_tap and self.tutor.outcome is Outcome.HALF_DONE:
            cell = first_cell(self._first_tap.cells)
            return Pointing("tap", cell, cell)
        if (answer := self.tutor.answer) is None:
            return None
        first, last = first_cell(answer.cells), answer.cells.bit_length() - 1
        if first != last:
            return Pointing("slide", first, last)
        return Pointing("tap" if self._next_mark(first) is answer.mark else "twice", first, last)

    def line(self) -> str:
        words, (line, picture) = self._context.words, self.tutor.slide
        if line == "course.say.dot" and self._context.settings.dot_first:
            return words("course.say.dot_once")
        if line:
            return words(line)
        assert picture
        return caption(words, picture)

    def description(self) -> str:
        pointed = answer.cells if (answer := self.tutor.answer) else 0
        return describe_slide(self._context.words, self.exercise.board, self.tutor.slide, pointed)

    def _takes_only_stars(self) -> bool:
        return self.exercise.pen is Mark.STAR

    def _next_mark(self, cell: Cell) -> Mark:
        tap = self._first_tap
        there = tap.mark if tap and tap.cells == 1 << cell else Mark.EMPTY
        return self.exercise.pen or next_mark(there, dot_first=self._context.settings.dot_first)

    def _tap(self, cell: Cell) -> bool:
        exercise, tap = self.exercise, self._first_tap
        is_first = exercise.pen is None and not (tap and tap.cells == 1 << cell)
        is_dotted = exercise.marks.at(cell) is Mark.DOT and exercise.pen is not Mark.STAR
        cells = 0 if is_dotted else 1 << cell
        self._play(Edit(self._next_mark(cell), cells), is_first_tap=is_first)
        return True

    def _play(self, edit: Edit, *, is_first_tap: bool = False) -> None:
        tutor, (stars, dots) = self.tutor, self.exercise.marks
        edit = edit._replace(cells=edit.cells & ~stars & ~(dots if edit.mark is Mark.DOT else 0))
        is_asked_for = edit.mark is not Mark.EMPTY and self.exercise.pen in (None, edit.mark)
        if tutor.is_narrating:
            tutor.turn(1)
        elif edit.cells and is_asked_for and not tutor.done:
            self._first_tap = edit if is_first_tap else None
            tutor.attempt(edit, SECOND_TAP_MS if is_first_tap else 0)
            tutor.changed.emit()


def _tune(edit: Edit) -> sounds.Tune:
    return sounds.STAR if edit.mark is Mark.STAR else sounds.TICK
