"""İpucu: works a hint out, and unfolds it press by press.

The reasoning and its wording are imported at the first press, to keep them out of start-up.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kuleyildiz.core.signal import Signal
from kuleyildiz.core.tap_guard import DOUBLE_TAP_MS
from kuleyildiz.core.timers import Runner
from kuleyildiz.course.outline import stage_address
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.panel import Link, Message
from kuleyildiz.stars.board import Cell
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.marks import Edit, Mark
from kuleyildiz.stars.play.moves import GamePosition
from kuleyildiz.stars.play.playing import StarsPlay

if TYPE_CHECKING:
    from kuleyildiz.presenters.stars.hint_pages import HintPages
    from kuleyildiz.stars.ladder.techniques import Technique


class GameTutor:
    """The first press says where to look, the next ones show why, and the last takes the step."""

    def __init__(self, flow: GameFlow[StarsGame, StarsPlay]) -> None:
        self._flow = flow
        self._context = flow.context
        self._thinking = Runner(flow.context.time)
        self._asked_at: tuple[StarsGame, GamePosition] | None = None
        self._tapped_cross: tuple[Cell, float] | None = None
        """The cell whose tap a hint has last taken, and when."""
        self.pages: HintPages | None = None
        self.asked = Signal()
        """A new hint is showing."""
        self.asked.connect(self._count)
        flow.changed.connect(self._drop_if_outdated)

    @property
    def technique(self) -> Technique | None:
        """That of the hint that is showing. A mistake has none."""
        return self.pages.technique if self.pages else None

    def press(self) -> None:
        game, pages = self._flow.game, self.pages
        if pages and pages.is_at_end:
            self._flow.play.play(pages.move, is_hint=True)
        elif pages:
            pages.page += 1
            self._announce(pages)
        elif not game.won and not self._thinking.pending:
            from kuleyildiz.presenters.stars.hint_pages import hint_for

            self._asked_at = game, game.position
            work = hint_for(self._context.words, game.puzzle, game.position, self._is_known)
            self._thinking.run(work, self._show)

    @property
    def can_unfold(self) -> bool:
        return self.pages is not None and self.pages.can_unfold

    def unfold(self) -> None:
        """Neden?: go on from a short hint's picture with the reasons that it left out."""
        if self.pages and self.can_unfold:
            self.pages.unfold()
            self._announce(self.pages)

    def hide(self) -> None:
        self._thinking.cancel()
        self.pages = None

    def message(self) -> Message | None:
        if self.pages:
            text = self.pages.text() if self.lesson() else self.pages.titled_text()
            return Message(text, "hint")
        return Message(self._context.words("stars.thinking")) if self._thinking.pending else None

    def lesson(self) -> Link | None:
        """The name of the hint's technique or rule, which leads to the stage that teaches it."""
        from kuleyildiz.course.hint_lessons import lesson_behind

        if not (stage := self.pages and lesson_behind(self.pages.hint)):
            return None
        return Link(self._context.words(f"course.stage.{stage}"), stage_address(stage))

    def _is_known(self, technique: Technique) -> bool:
        from kuleyildiz.course.mastery import load_skill

        context = self._context
        return context.settings.short_hints or load_skill(context.saves, technique).is_mastered

    def _show(self, pages: HintPages) -> None:
        flow, self.pages = self._flow, pages
        flow.play.input.claim_tap = self._claim_tap
        flow.play.current.note_hint()
        self._context.play(sounds.HINT)
        self._announce(self.pages)
        self.asked.emit()
        flow.update()

    def _count(self) -> None:
        from kuleyildiz.course.mastery import count_hint

        if self.pages and self.technique:
            count_hint(self._context.saves, self.technique, is_short=self.pages.is_short)

    def _claim_tap(self, cell: Cell) -> bool:
        """No tap on a cross puts a star there, and a double tap does what one tap does."""
        now, earlier = self._context.time.steady_ms(), self._tapped_cross
        # Timed from lift to lift, so the second tap's own length is in it.
        repeats = earlier and earlier[0] == cell and now - earlier[1] < 2 * DOUBLE_TAP_MS
        is_claimed = bool(repeats) or self._tap_cross(cell)
        self._tapped_cross = (cell, now) if is_claimed else None
        return is_claimed

    def _tap_cross(self, cell: Cell) -> bool:
        """Try a star there, if the picture tries one elsewhere. Or else dot it, if that is sure."""
        pages, play = self.pages, self._flow.play
        if not (pages and pages.picture.crosses >> cell & 1):
            return False
        if pages.try_cross(cell):
            self._announce(pages)
        elif play.game.marks.at(cell) is not Mark.EMPTY:
            return False
        elif pages.sure_dots >> cell & 1:
            play.play(Edit(Mark.DOT, 1 << cell), is_hint=True)
        return True

    def _announce(self, pages: HintPages) -> None:
        last_word = [self._context.words("reasons.press_to_apply")] if pages.is_at_end else []
        self._context.shell.announce(" ".join([pages.description(), *last_word]))

    def _drop_if_outdated(self) -> None:
        if self._asked_at != (self._flow.game, self._flow.game.position):
            self.hide()
