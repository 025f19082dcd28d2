"""A board that is gone through place by place: its reasoning, or a player's own solve."""

from typing import NamedTuple

from kuleyildiz.core.timers import Runner
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.replay import Replay
from kuleyildiz.presenters.stars.hint_pages import HintPages
from kuleyildiz.stars.board import Cell
from kuleyildiz.stars.ladder.picture import Picture
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.play.moves import GamePosition


class ReplayPage(NamedTuple):
    """One place of the replay: a position, with a page of a hint or with words of its own."""

    position: GamePosition
    hint: HintPages | None = None
    page: int = 0
    text: str = ""
    """Before the hint's sentence, if there is a hint."""
    picture: Picture | None = None
    description: str = ""


class BoardReplay:
    """Shows `frames`, which a subclass works out in slices."""

    def __init__(self, context: Context, start: GamePosition, pace_ms: int) -> None:
        self.frames: list[ReplayPage] = []
        self.replay = Replay(context.time, 0, pace_ms, is_whole=False)
        self._words = context.words
        self._runner = Runner(context.time)
        self._waiting = ReplayPage(start, text=context.words("stars.thinking"))

    @property
    def frame(self) -> ReplayPage:
        """The one that shows, with its hint turned to the right page."""
        frame = self.frames[self.replay.index] if self.frames else self._waiting
        if frame.hint:
            frame.hint.page = frame.page
        return frame

    @property
    def marks(self) -> Marks:
        return self.frame.position.marks

    @property
    def picture(self) -> Picture | None:
        frame = self.frame
        return frame.hint.picture if frame.hint else frame.picture

    @property
    def description(self) -> str:
        frame = self.frame
        return frame.hint.description() if frame.hint else frame.description

    def caption(self) -> Message:
        frame = self.frame
        if frame.hint and frame.text:
            return Message(f"{frame.text} {frame.hint.sentence()}")
        return Message(frame.hint.titled_text() if frame.hint else frame.text)

    def try_cross(self, cell: Cell) -> bool:
        hint = self.frame.hint
        if not (hint and hint.try_cross(cell)):
            return False
        self.replay.jump(self.replay.index)
        return True

    def stop(self) -> None:
        self._runner.cancel()
