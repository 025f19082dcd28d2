"""Leads a player through one exercise, of either game."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Runner, Timer
from kuleyildiz.core.work import Work
from kuleyildiz.course.exercises.exercise import Exercise, Guide, M, Outcome, P, Slide, Verdict
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.context import Context

SLIPS_BEFORE_POINTING = 2
READING_MS = 8000
"""How long the reply to a move stays before the task's question comes back."""
IDLE_MS = 6000
IDLE_AGAIN_MS = 2500
"""A player who has needed the hand once in a task is not kept waiting as long."""
TONES = {Outcome.WRONG: "warning", Outcome.RIGHT: "success"}


class ExerciseTutor(Generic[M, P]):
    """Which slide shows, and whether the hand points at an answer."""

    def __init__(
        self, context: Context, exercise: Exercise[M, P], tune_of: Callable[[M], sounds.Tune]
    ) -> None:
        self._context = context
        self._exercise = exercise
        self._tune_of = tune_of
        self._thinking = Runner(context.time)
        self._grace, self._idle = Timer(context.time), context.line_timer()
        self._reading = context.line_timer()
        self._guide: Guide[M, P] = Guide([Slide("stars.thinking")])
        self._place = 0
        self._slips = 0
        self._is_hinting = False
        self._idle_ms: int | None = None
        self._tone = "plain"
        self._ends_with_question = False
        """The slides are the reply to a move, and then the task's question."""
        self._is_closed = False
        self.move: M | None = None
        self.outcome: Outcome | None = None
        """That of the latest move."""
        self.changed = Signal()
        self.judged = Signal()
        """`move` has got its `outcome`."""
        self.missed = Signal()
        self.hinted = Signal()
        self.finished = Signal()

    @property
    def done(self) -> bool:
        return self._exercise.done

    @property
    def slide(self) -> Slide[P]:
        return self._guide.slides[self._place]

    @property
    def tone(self) -> str:
        return "plain" if self._ends_with_question and not self.has_next else self._tone

    @property
    def is_question_next(self) -> bool:
        """It comes by itself, so the player need not turn the page."""
        return self._ends_with_question and self._place == len(self._guide.slides) - 2

    @property
    def has_next(self) -> bool:
        return self._place + 1 < len(self._guide.slides)

    @property
    def has_previous(self) -> bool:
        return self._place > 0

    @property
    def is_narrating(self) -> bool:
        """The task is still being shown, so a tap on the board only turns the page."""
        return self.has_next and self.tone == "plain"

    @property
    def is_judging(self) -> bool:
        return self._thinking.pending or self._grace.pending

    @property
    def answer(self) -> M | None:
        return None if self.has_next and not self.is_question_next else self._guide.answer

    def start(self, *, patient: bool) -> None:
        """A tutor that is not patient points at an answer when the player does nothing."""
        self._idle_ms = None if patient else IDLE_MS
        if self.done:
            # The marks of two copies have together finished the task.
            self._finish(Verdict(Outcome.RIGHT))
        else:
            self._thinking.run(self._exercise.prompt(), partial(self._show, tone="plain"))

    def stop(self) -> None:
        for pending in (self._thinking, self._grace, self._idle, self._reading):
            pending.cancel()

    def close(self) -> None:
        """Take no more moves: another task is on its way."""
        self.stop()
        self._is_closed = True

    def attempt(self, move: M, grace_ms: int = 0) -> None:
        """A wrong move is answered only after `grace_ms`, in which a second tap may replace it."""
        if self._is_closed:
            return
        self.stop()

        def judged(verdict: Verdict[P]) -> None:
            if grace_ms and verdict.outcome is Outcome.WRONG:
                self._grace.set(grace_ms, partial(self._answer, move, verdict))
            else:
                self._answer(move, verdict)

        self._thinking.run(self._exercise.play(move), judged)

    def hint(self) -> None:
        if self._is_hinting and not self.has_next and self.answer is None:
            # With no hand to end on, the hint has only words: say them again.
            self.turn(-self._place)
        elif self._is_hinting or self.is_narrating:
            self.turn(1)
        elif not (self.done or self._is_closed):
            self.stop()
            self.outcome = None
            self._context.play(sounds.HINT)
            self.hinted.emit()
            self._thinking.run(self._exercise.hint(), partial(self._show, tone="hint", hint=True))

    def turn(self, pages: int) -> None:
        self._place = min(max(self._place + pages, 0), len(self._guide.slides) - 1)
        self._reading.cancel()
        if self.is_question_next:
            self._reading.set(READING_MS, partial(self.turn, 1))
        self.changed.emit()

    def _answer(self, move: M, verdict: Verdict[P]) -> None:
        self.move = move
        self.outcome = outcome = verdict.outcome
        self._context.play(sounds.WRONG if outcome is Outcome.WRONG else self._tune_of(move))
        self.judged.emit()
        if self.done:
            self._finish(verdict)
            return
        if outcome is Outcome.WRONG:
            self.missed.emit()
        if outcome is Outcome.RIGHT:
            self._slips = 0
        elif outcome is not Outcome.HALF_DONE:
            # A hand that was pointing stays until the player has got it right.
            self._slips += 1 if self._guide.answer is None else SLIPS_BEFORE_POINTING
        tone = TONES.get(outcome, "hint") if verdict.slides else "plain"
        asks = bool(verdict.slides) and outcome is not Outcome.HALF_DONE
        reply = self._reply(verdict, asks=asks)
        self._thinking.run(reply, partial(self._show, tone=tone, asks=asks))

    def _finish(self, verdict: Verdict[P]) -> None:
        self._guide = Guide(verdict.slides or [Slide("course.say.well_done")])
        self._place, self._tone = len(self._guide.slides) - 1, "success"
        self._is_hinting = self._ends_with_question = False
        self.finished.emit()
        self.changed.emit()

    def _reply(self, verdict: Verdict[P], *, asks: bool) -> Work[Guide[M, P]]:
        guide = yield from self._exercise.prompt()
        if verdict.slides:
            question = guide.slides[-1:] if asks else ()
            guide = Guide([*verdict.slides, *question], guide.answer if asks else None)
        if self._slips >= SLIPS_BEFORE_POINTING and guide.answer is None:
            return guide._replace(answer=(yield from self._exercise.hint()).answer)
        return guide

    def _show(
        self, guide: Guide[M, P], tone: str, *, hint: bool = False, asks: bool = False
    ) -> None:
        self._guide, self._place, self._tone = guide, 0, tone
        self._is_hinting, self._ends_with_question = hint, asks
        if guide.answer is None and self._idle_ms:
            self._idle.set(self._idle_ms, self._lead)
        self.turn(0)

    def _lead(self) -> None:
        self._idle_ms = IDLE_AGAIN_MS
        self._thinking.run(self._exercise.hint(), self._point)

    def _point(self, hint: Guide[M, P]) -> None:
        """A picture or a reply stays on show. A bare question is replaced by the hint."""
        if self.slide.picture or self.has_next:
            self._guide = self._guide._replace(answer=hint.answer)
            self.changed.emit()
        else:
            self._show(Guide(hint.slides[-1:], hint.answer), self.tone)
