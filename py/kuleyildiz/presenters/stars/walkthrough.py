"""The whole reasoning of a board, picture by picture. It is worked out while it is being read."""

from typing import NamedTuple

from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.replay import Replay
from kuleyildiz.presenters.stars.hint_pages import HintPages
from kuleyildiz.stars.board import Cell
from kuleyildiz.stars.ladder.hints import solution_to_judge_by
from kuleyildiz.stars.ladder.picture import Picture
from kuleyildiz.stars.ladder.solver import solving_steps
from kuleyildiz.stars.ladder.steps import Steps, first
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.puzzle import Puzzle

READING_PACE_MS = 4000
LOOK_AHEAD = 300
"""Pictures kept ready past the one that shows. A hard 25×25 has thousands, and few are read."""


class _Place(NamedTuple):
    """One picture of the walkthrough. The solved board, at the end, has no hint."""

    marks: Marks
    hint: HintPages | None = None
    page: int = 0


class Walkthrough:
    """From those of the player's marks that are right to the solution."""

    def __init__(self, context: Context, puzzle: Puzzle, marks: Marks) -> None:
        self._words = context.words
        self._board = puzzle.board
        self._reached = marks
        self._steps = self._steps_from_right_marks(puzzle, marks)
        self._places: list[_Place] = []
        self._runner = Runner(context.time)
        self._is_working = False
        self.replay = Replay(context.time, 0, READING_PACE_MS, is_whole=False)
        self.replay.changed.connect(self._keep_ahead)

    @property
    def marks(self) -> Marks:
        return self._places[self.replay.index].marks if self._places else self._reached

    @property
    def picture(self) -> Picture | None:
        hint = self._hint()
        return hint.picture if hint else None

    @property
    def description(self) -> str:
        hint = self._hint()
        return hint.description() if hint else ""

    def caption(self) -> Message:
        if hint := self._hint():
            return Message(hint.titled_text())
        if self._places:
            return Message(self._words("reasons.solved", count=self._board.stars_per_unit))
        return Message(self._words("stars.thinking"))

    def try_cross(self, cell: Cell) -> bool:
        hint = self._hint()
        if not (hint and hint.try_cross(cell)):
            return False
        self.replay.jump(self.replay.index)
        return True

    def stop(self) -> None:
        self._runner.cancel()

    def _steps_from_right_marks(self, puzzle: Puzzle, marks: Marks) -> Steps:
        """Right is what Kontrol et calls right, also on a board with several solutions."""
        solution = yield from solution_to_judge_by(puzzle, *marks)
        self._reached = Marks(marks.stars & solution, marks.dots & ~solution)
        yield from solving_steps(puzzle._replace(solution=solution), *self._reached)

    def _hint(self) -> HintPages | None:
        """The hint that is showing, turned to the right page."""
        if not self._places:
            return None
        _, hint, page = self._places[self.replay.index]
        if hint:
            hint.page = page
        return hint

    def _keep_ahead(self) -> None:
        if not self._is_working:
            self._is_working = True
            self._runner.run(self._work_ahead(), lambda _: None)

    def _work_ahead(self) -> Work[None]:
        replay, places = self.replay, self._places
        while not replay.is_whole and len(places) <= replay.index + LOOK_AHEAD:
            is_first = not places
            if step := (yield from first(self._steps)):
                hint = HintPages(self._words, self._board, step)
                places += [_Place(self._reached, hint, page) for page in range(1, hint.count)]
                self._reached = self._reached.after(hint.edit)
            else:
                places.append(_Place(self._reached))
            replay.grow(len(places) - 1, is_whole=not step)
            if is_first:
                replay.changed.emit()
            yield
        self._is_working = False
