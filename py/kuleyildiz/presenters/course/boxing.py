"""An exercise with boxes on the screen. Its input is the game's own, tool and all."""

from kuleyildiz.core.input_kind import InputKind
from kuleyildiz.course.exercises.boxing import BoardMove, Boxing, BoxMove
from kuleyildiz.course.exercises.marking import first_cell
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.marking import ExerciseSurface, Pointing, describe_slide
from kuleyildiz.presenters.course.tutor import ExerciseTutor
from kuleyildiz.stars.board import Cell
from kuleyildiz.stars.play.mark_input import MarkInput
from kuleyildiz.stars.play.marks import Edit, Mark, Marks
from kuleyildiz.stars.play.moves import Move, Together
from kuleyildiz.stars.play.note_pen import NotePen, Tool
from kuleyildiz.stars.play.notes import Notes, StarBox, Unbox
from kuleyildiz.text.explain import caption
from kuleyildiz.text.stars import describe_cells

NEXT_KEY_MS = 2000
"""Keys draw a box a cell at a time, so a wrong one is given this long to grow."""
BY_KEYS = {
    "course.say.box_slide": "course.say.box_by_keys",
    "course.say.box_no_tap": "course.say.box_by_keys",
}


class _AnsweringPen(NotePen):
    """In a game a tap beside the boxes does nothing. Here it is a box too small, to be answered."""

    def tap(self, cell: Cell) -> None:
        if self.box_at(cell):
            super().tap(cell)
        else:
            self.draw(cell, 1 << cell)


class BoxingPresenter(ExerciseSurface[BoxMove]):
    unjudged = 0

    def __init__(self, context: Context, exercise: Boxing) -> None:
        self._context = context
        self.exercise = exercise
        self.start = exercise.position
        self.tutor = ExerciseTutor(context, exercise, _tune)
        self._pen = _AnsweringPen(lambda: exercise.marks, self._kept_notes, self._write)
        self._pen.tool = exercise.tool
        self._pen.automatic_dots = lambda: exercise.automatic_dots
        # The input is shown no dots, so that no drag erases any.
        self.input = MarkInput(
            exercise.board, lambda: Marks(exercise.marks.stars), self._mark, pen=self._pen
        )
        self.input.claim_tap = self._tap
        self._growing: StarBox | None = None

    @property
    def marks(self) -> Marks:
        """With what the finger is in the middle of."""
        marks = self.exercise.marks
        return marks._replace(dots=marks.dots | self.input.preview.dots)

    @property
    def notes(self) -> Notes:
        """With the box that a finger or the keys are in the middle of."""
        notes = self.input.preview_notes
        return notes.after(self._growing) if self._growing and self.tutor.is_judging else notes

    @property
    def is_tool_on(self) -> bool:
        return self.exercise.tool is Tool.BOX

    @property
    def points_at_tool(self) -> bool:
        return isinstance(self.tutor.answer, Tool)

    @property
    def pointing(self) -> Pointing | None:
        answer = self.tutor.answer
        if answer is None or isinstance(answer, Tool):
            return None
        first, last = first_cell(answer.cells), answer.cells.bit_length() - 1
        is_drawn = any(box.cells == answer.cells for box in self._kept_notes().boxes)
        if isinstance(answer, StarBox) and not is_drawn:
            return Pointing("slide", first, last)
        # The last cell, so that the hand leaves the box's number in sight.
        return Pointing("tap", last, last)

    def line(self) -> str:
        words, (line, picture) = self._context.words, self.tutor.slide
        if line:
            return words(BY_KEYS.get(line, line) if self._by_keys else line)
        assert picture
        return caption(words, picture)

    def description(self) -> str:
        answer = self.tutor.answer
        pointed = 0 if answer is None or isinstance(answer, Tool) else answer.cells
        words, board, slide = self._context.words, self.exercise.board, self.tutor.slide
        framed = slide.picture.outlines if slide.picture and not pointed else ()
        frames = (
            words("course.framed", at=describe_cells(words, board.size, cells)) for cells in framed
        )
        return " ".join((describe_slide(words, board, slide, pointed), *frames)).strip()

    def toggle_tool(self) -> None:
        if not self.tutor.done:
            self._growing = None
            self.tutor.attempt(Tool.MARK if self.is_tool_on else Tool.BOX)
            self._pen.tool = self.exercise.tool

    def _takes_only_stars(self) -> bool:
        return self.exercise.pen is Mark.STAR and not self.is_tool_on

    @property
    def _by_keys(self) -> bool:
        return self._context.input_kind is InputKind.KEYBOARD

    def _kept_notes(self) -> Notes:
        return self.exercise.position.notes

    def _tap(self, cell: Cell) -> bool:
        self._mark(Edit(self.exercise.pen or Mark.STAR, 1 << cell))
        return True

    def _mark(self, edit: Edit) -> None:
        pen, (stars, dots) = self.exercise.pen, self.exercise.marks
        edit = edit._replace(cells=edit.cells & ~stars & ~dots)
        # With the tool off, a mark is how a player who has forgotten the tool draws a box.
        is_heard = edit.mark is pen if pen else not self.is_tool_on
        self._play(edit if edit.cells and is_heard else None)

    def _write(self, move: Move) -> None:
        """Keys also take away the box that has been outgrown, which a lesson has not kept."""
        edit = move.edits[-1] if isinstance(move, Together) and move.edits else move
        is_drawn = isinstance(edit, StarBox | Unbox) and any(
            box.cells == edit.cells for box in self._kept_notes().boxes
        )
        if isinstance(edit, StarBox):
            self._play(
                edit, is_growing=self._by_keys and not is_drawn and edit.cells.bit_count() > 1
            )
        elif isinstance(edit, Unbox) and is_drawn:
            self._play(edit)

    def _play(self, move: BoardMove | None, *, is_growing: bool = False) -> None:
        tutor = self.tutor
        if tutor.is_narrating:
            tutor.turn(1)
        elif move and not tutor.done:
            self._growing = move if is_growing and isinstance(move, StarBox) else None
            tutor.attempt(move, NEXT_KEY_MS if is_growing else 0)
            tutor.changed.emit()


def _tune(move: BoxMove) -> sounds.Tune:
    return sounds.STAR if isinstance(move, Edit) and move.mark is Mark.STAR else sounds.TICK
