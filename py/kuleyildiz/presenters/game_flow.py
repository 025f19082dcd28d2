"""What the screens of both games do alike: take input, switch games, keep time and mark a win."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, Generic, Protocol, TypeVar

from kuleyildiz.core.gestures import Bounds, Point, Surface
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Timer
from kuleyildiz.presenters import sounds
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Action, Control, Message
from kuleyildiz.saves.current_game import CurrentGame
from kuleyildiz.saves.game import G
from kuleyildiz.saves.saved_games import SavedGames

CELEBRATION_MS = 750
QUIET_AFTER_TOUCH_MS = 250
TAP_MS = 120


class Play(Protocol):
    """One game in progress, with whatever its puzzle adds to plain moves."""

    @property
    def current(self) -> CurrentGame[Any, Any]: ...

    @property
    def input(self) -> Surface: ...

    @property
    def can_redo(self) -> bool: ...

    def set_watched(self, watched: bool) -> None: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...


P = TypeVar("P", bound=Play)


class GameFlow(Generic[G, P]):
    """The game on a screen, from one to the next. It is also the `Surface` of the board."""

    def __init__(
        self, context: Context, saved: SavedGames[G, Any], game: G, make_play: Callable[[G], P]
    ) -> None:
        self.context = context
        self.saved = saved
        self._make_play = make_play
        self.game, self.play = game, make_play(game)

        self.switched = Signal()
        """Another game is on the screen. `changed` follows."""
        self.named = Signal()
        """The game on the screen is stored under another name: a new game's, or its own new one."""
        self.changed = Signal()
        self.dragged = Signal()
        """Only the board has changed."""
        self.painted = Signal()
        """A change has had time to show. Sound and speech can wait for that; the eye cannot."""
        self.refreshed = Signal()
        """Something may have changed outside this screen."""
        self.refused = Signal()
        self.ticked = Signal()
        self.won = Signal()
        self.result_due = Signal()

        self._shown: G | None = None
        self._shown_name = ""
        self._shown_won = game.won
        self.refusal: RefusalError | None = None
        """Why the latest input did nothing."""
        self._watched = self._pressing = self._left = False
        self._touched_ms = -inf
        time = context.time
        self._second, self._celebration, self._paint = Timer(time), Timer(time), Timer(time)

    # Input

    def perform(self, action: Action) -> None:
        """Any command ends the gesture in progress, so that the two never mix."""
        if self._pressing:
            self._end_gesture()
        self.refusal = None
        self._attempt(action)

    def press(self, point: Point, box: Bounds) -> None:
        self._pressing, self.refusal = True, None
        self._touched_ms = self.context.time.steady_ms()
        self._attempt(partial(self.play.input.press, point, box))

    def drag(self, point: Point) -> None:
        if self._pressing:
            try:
                self.play.input.drag(point)
            except RefusalError as refusal:
                self._refuse(refusal)
                self.update()
            else:
                self.dragged.emit()

    def release(self, point: Point) -> None:
        if self._pressing:
            self._pressing, self._touched_ms = False, self.context.time.steady_ms()
            self._attempt(partial(self.play.input.release, point))

    def cancel(self) -> None:
        self._end_gesture()
        self.update()

    def is_touched(self) -> bool:
        """Whether the player is marking the board, so that idle work should keep away."""
        pause = self.context.time.steady_ms() - self._touched_ms
        return self._pressing or pause < QUIET_AFTER_TOUCH_MS

    # Commands

    @property
    def can_undo(self) -> bool:
        return not self.game.won and bool(self.game.history.moves or self.game.back)

    def undo(self) -> None:
        """Before a game's first move, undo brings back the game that it replaced."""
        if self.game.history.moves or not self.can_undo:
            self.play.undo()
        elif earlier := self.saved.way_back(self.game):
            self.resume(earlier)
        else:
            self.game.back = ""

    def redo(self) -> None:
        self.play.redo()

    def start(self, game: G) -> None:
        """Give up the present game for a new one."""
        self.game.started_over = game.is_like(self.game)
        self._put_away(give_up=True)
        self._show(self.saved.add(game, replacing=self.saved.summary(self.game.name)))

    def resume(self, game: G) -> None:
        """Go on with a saved game. The present one waits in the list."""
        if game.name != self.game.name:
            self._put_away(give_up=False)
            game.given_up = game.started_over = False
            self.saved.save_as_played(game)
            self._show(game)

    def toggle_sound(self) -> None:
        self.context.change_setting("sound", not self.context.settings.sound)

    # The world outside

    def refresh(self, *, watched: bool) -> None:
        """`watched` is false while the tab is hidden or a dialog covers the game."""
        self._watched = watched
        self.play.current.read_clock()
        if (newer := self.saved.catch_up(self.game)) is not self.game:
            self._show(newer)
        if self.game.given_up:
            self.game.given_up = self.game.started_over = False
            self.saved.save(self.game)
        if not watched:
            self._end_gesture()
        self._watch_play()
        self._left = False
        self.refreshed.emit()
        self.update()

    def leave(self) -> None:
        self.play.set_watched(False)
        self._left = True
        for timer in (self._second, self._celebration, self._paint):
            timer.cancel()

    def update(self) -> None:
        """Call this after any change that did not come through `perform` or a gesture."""
        if self._left:
            return
        game = self.game
        if self._shown is not game:
            self._shown, self.refusal = game, None
            self._celebration.cancel()
            self.switched.emit()
        elif game.won and not self._shown_won:
            self.context.play(sounds.WIN)
            self._celebration.set(CELEBRATION_MS, self._end_celebration)
            self.won.emit()
        self._shown_won = game.won
        self._note_name()
        self.changed.emit()
        self._keep_ticking()
        if not self._paint.pending:
            self._paint.set_after_paint(self.painted.emit)

    # What both games show alike

    @property
    def warning(self) -> Message | None:
        if self.refusal is None:
            return None
        return Message(self.context.words.refusal(self.refusal), "warning")

    @property
    def clock(self) -> str:
        return self.context.words.duration(self.play.current.read_clock())

    def controls(self) -> dict[str, Control]:
        """After a win İpucu leads to the result. It stays one button, so it keeps the focus."""
        words = self.context.words
        hint = ("common.result", "trophy") if self.game.won else ("common.hint", "hint")
        return {
            "new": Control(words("common.new_game"), "new"),
            "undo": Control(words("common.undo"), "undo", self.can_undo),
            "redo": Control(words("common.redo"), "redo", self.play.can_redo),
            "hint": Control(words(hint[0]), hint[1]),
        }

    def _note_name(self) -> None:
        """Saving renames a game that has parted from another tab's copy, or is migrated."""
        if self._shown_name != self.game.name:
            self._shown_name = self.game.name
            self.named.emit()

    def _attempt(self, action: Action) -> None:
        try:
            action()
        except RefusalError as refusal:
            self._refuse(refusal)
        self.update()

    def _refuse(self, refusal: RefusalError) -> None:
        self.refusal = refusal
        self.context.play(sounds.WRONG)
        self.refused.emit()

    def _end_gesture(self) -> None:
        self._pressing = False
        self.play.input.cancel()

    def _put_away(self, *, give_up: bool) -> None:
        self.play.set_watched(False)
        # Only a game with moves in it is worth listing; a blank one would hide it.
        self.game.given_up = give_up or not self.game.begun
        self.saved.save(self.game)

    def _show(self, game: G) -> None:
        self._pressing = False
        self.game, self.play = game, self._make_play(game)
        self._watch_play()

    def _watch_play(self) -> None:
        if self._watched:
            self.play.current.note_seen()
        self.play.set_watched(self._watched)

    def _end_celebration(self) -> None:
        if self._watched:
            self.result_due.emit()

    def _keep_ticking(self) -> None:
        if not self._second.pending:
            current = self.play.current
            wait_ms = 1000 - current.read_clock() % 1000 if current.clock_runs else 1000
            self._second.set(wait_ms, self._tick)

    def _tick(self) -> None:
        """Each second of play is saved, since a phone may kill the tab without warning."""
        if self._pressing and self.context.time.steady_ms() - self._touched_ms < TAP_MS:
            self._second.set(TAP_MS, self._tick)  # Or the finger's lifting would wait for it.
            return
        self.play.current.save_clock()
        self._note_name()
        self.ticked.emit()
        self._keep_ticking()
