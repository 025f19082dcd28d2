"""The whole reasoning of a board, picture by picture. It is worked out while it is being read."""

from kuleyildiz.core.work import Work
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.stars.board_replay import BoardReplay, ReplayPage
from kuleyildiz.presenters.stars.hint_pages import HintPages
from kuleyildiz.stars.ladder.hints import solution_to_judge_by
from kuleyildiz.stars.ladder.solver import solving_steps
from kuleyildiz.stars.ladder.steps import Steps, first
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.moves import GamePosition
from kuleyildiz.stars.puzzle import Puzzle

READING_PACE_MS = 4000
LOOK_AHEAD = 300
"""Pictures kept ready past the one that shows. A hard 25×25 has thousands, and few are read."""


class Walkthrough(BoardReplay):
    """From those of the player's marks that are right to the solution."""

    def __init__(self, context: Context, puzzle: Puzzle, marks: Marks) -> None:
        super().__init__(context, GamePosition(marks), READING_PACE_MS)
        self._board = puzzle.board
        self._reached = marks
        self._steps = self._steps_from_right_marks(puzzle, marks)
        self._is_working = False
        self.replay.changed.connect(self._keep_ahead)

    def _steps_from_right_marks(self, puzzle: Puzzle, marks: Marks) -> Steps:
        """Right is what Kontrol et calls right, also on a board with several solutions."""
        solution = yield from solution_to_judge_by(puzzle, *marks)
        self._reached = Marks(marks.stars & solution, marks.dots & ~solution)
        yield from solving_steps(puzzle._replace(solution=solution), *self._reached)

    def _keep_ahead(self) -> None:
        if not self._is_working:
            self._is_working = True
            self._runner.run(self._work_ahead(), lambda _: None)

    def _work_ahead(self) -> Work[None]:
        replay, frames = self.replay, self.frames
        while not replay.is_whole and len(frames) <= replay.index + LOOK_AHEAD:
            is_first = not frames
            step = yield from first(self._steps)
            position = GamePosition(self._reached)
            if step:
                hint = HintPages(self._words, self._board, step)
                frames += [ReplayPage(position, hint, page) for page in range(1, hint.count)]
                self._reached = Marks(position.stars | step.place, position.dots | step.eliminate)
            else:
                solved = self._words("reasons.solved", count=self._board.stars_per_unit)
                frames.append(ReplayPage(position, text=solved))
            replay.grow(len(frames) - 1, is_whole=not step)
            if is_first:
                replay.changed.emit()
            yield
        self._is_working = False
