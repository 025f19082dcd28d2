"""An exercise with the game's box tool. What the tool is to be used for is its `Aim`."""

from typing import NamedTuple, Protocol, TypeAlias

from kuleyildiz.core.work import Work
from kuleyildiz.course.exercises.exercise import Guide, Outcome, Slide, Verdict
from kuleyildiz.course.tasks import BoxTask
from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.ladder.picture import Picture, Say
from kuleyildiz.stars.play.marks import Edit, Mark, Marks
from kuleyildiz.stars.play.moves import GamePosition, apply_move
from kuleyildiz.stars.play.note_pen import Tool
from kuleyildiz.stars.play.notes import Notes, StarBox, Unbox

BoardMove: TypeAlias = Edit | StarBox | Unbox
BoxMove: TypeAlias = BoardMove | Tool
"""A `Tool` is a press of the Kutu button that leaves this tool on."""
BoxGuide: TypeAlias = Guide[BoxMove, Picture]

BARE_BOARD = Picture(Say.NEEDS)
"""It draws nothing, for a line that is about the boxes themselves."""


class Judgement(NamedTuple):
    """A verdict, and what goes on the board because of it."""

    verdict: Verdict[Picture]
    kept: BoardMove | None = None


class Aim(Protocol):
    """What a task wants on the board. It keeps no state."""

    @property
    def pen(self) -> Mark | None:
        """The mark that one tap makes, or None where boxes are asked for."""

    def is_met(self, now: GamePosition) -> bool: ...

    def picture(self, now: GamePosition) -> Picture:
        """What goes with the task's own line."""

    def hint(self, now: GamePosition) -> Work[BoxGuide]:
        """Its last slide says what to do."""

    def judge(self, now: GamePosition, move: BoardMove) -> Work[Judgement]:
        """It is asked only about the kind of move that `pen` says."""


class Boxing:
    """As in the game, the player turns the tool on to write boxes and off to write marks."""

    def __init__(self, task: BoxTask, aim: Aim) -> None:
        self._task = task
        self._aim = aim
        self.board, marks, _ = task.start
        self.position = GamePosition(marks, Notes(task.boxes))
        self.pen = aim.pen
        self.tool = task.tool
        self._needed_tool = Tool.BOX if aim.pen is None else Tool.MARK
        self._has_begun = self._has_mistaken_tool = False

    @property
    def marks(self) -> Marks:
        return self.position.marks

    @property
    def automatic_dots(self) -> CellSet:
        return self.board.ruled_out(self.marks.stars)

    @property
    def done(self) -> bool:
        return self._aim.is_met(self.position)

    def prompt(self) -> Work[BoxGuide]:
        question = Slide(self._task.line, self._aim.picture(self.position))
        if not self._task.guided:
            return Guide([question], self._tool_to_choose if self._has_mistaken_tool else None)
        slides, answer = yield from self.hint()
        return Guide(slides[-1:] if self._has_begun else [question, *slides], answer)

    def hint(self) -> Work[BoxGuide]:
        if tool := self._tool_to_choose:
            return Guide([self._tool_slide()], tool)
        return (yield from self._aim.hint(self.position))

    def play(self, move: BoxMove) -> Work[Verdict[Picture]]:
        self._has_begun = True
        if isinstance(move, Tool):
            self.tool = move
            return Verdict(Outcome.ASIDE if self._tool_to_choose else Outcome.RIGHT)
        if isinstance(move, Edit) != (self.pen is not None):
            self._has_mistaken_tool = True
            return Verdict(Outcome.WRONG, [self._tool_slide()])
        verdict, kept = yield from self._aim.judge(self.position, move)
        if kept:
            self.position = apply_move(self.board, self.position, kept)
        if self.done:
            closing = self._task.closing
            return Verdict(Outcome.RIGHT, [Slide(closing, BARE_BOARD)] if closing else ())
        return verdict

    @property
    def _tool_to_choose(self) -> Tool | None:
        return None if self.tool is self._needed_tool else self._needed_tool

    def _tool_slide(self) -> Slide[Picture]:
        line = "course.say.box_tool_off" if self.pen else "course.say.box_tool_on"
        return Slide(line, self._aim.picture(self.position))
