"""How both game screens behave: input changes the table, and then the screen is drawn from it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from js import document

from kuleyildiz.core.address import Address
from kuleyildiz.core.game import AnyGame
from kuleyildiz.core.gestures import Gesture, Point, Surface
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.table import Table
from kuleyildiz.web import dom, sound
from kuleyildiz.web.game_frame import GameFrame, Message
from kuleyildiz.web.loop import AFTER_PAINT_MS, Timer
from kuleyildiz.web.page import Page
from kuleyildiz.web.view import Action

if TYPE_CHECKING:
    from js import Element

TableT = TypeVar("TableT", bound=Table[Any, Any])

CELEBRATION_MS = 750


class GameScreen(GameFrame, ABC, Generic[TableT]):
    board: Element
    """Where gestures begin."""
    surface: Surface

    def __init__(self, page: Page, table: TableT) -> None:
        super().__init__(page)
        self.table = table
        self.gesture: Gesture | None = None
        self._refusal: RefusalError | None = None
        self._shown_game: object = None
        self._shown_won = table.game.won
        self._second, self._celebration, self._echo = Timer(), Timer(), Timer()
        self.actions = {
            "new": self.new_game,
            "undo": self.undo,
            "redo": table.redo,
            "hint": lambda: self.open_result() if table.game.won else self.hint(),
            "help": self.open_help,
            "settings": self.open_settings,
            "sound": self.toggle_sound,
        }
        self.keys: dict[str, Action] = {
            **dict.fromkeys(("z", "backspace", "undo"), self.undo),
            "redo": table.redo,
            "h": self.hint,
            "y": self.new_game,
            "m": self.toggle_sound,
        }

    @abstractmethod
    def new_game(self) -> None: ...

    @abstractmethod
    def hint(self) -> None: ...

    @abstractmethod
    def activate(self, target: Element) -> None:
        """A part of the board was pressed by the keyboard or a screen reader."""

    @abstractmethod
    def open_help(self) -> None: ...

    @abstractmethod
    def open_result(self) -> None: ...

    @abstractmethod
    def address(self) -> Address: ...

    @abstractmethod
    def set_up_board(self) -> None:
        """Make the elements for a game that was not on the screen before."""

    @abstractmethod
    def draw_board(self) -> None:
        """Show the position, and the gesture in progress."""

    @abstractmethod
    def draw_panel(self) -> None:
        """Bring this game's own controls and figures up to date."""

    @abstractmethod
    def echo(self) -> None:
        """Sound what has changed, and put it in words for a screen reader."""

    @abstractmethod
    def message(self) -> Message: ...

    @abstractmethod
    def record(self) -> str | None: ...

    def right_click(self, point: Point) -> None:
        """Nothing, unless a game has a use for it."""

    def address_elsewhere(self) -> Address:
        """What to open in a tab that may not share this one's storage."""
        return self.address()

    def undo(self) -> None:
        self.table.undo()

    @property
    def busy(self) -> bool:
        return False

    @property
    def magnified(self) -> bool:
        """A finger then pans the board."""
        return self.root.matches("[data-zoomed]")

    @property
    def occupied(self) -> bool:
        """The player is in the middle of something that must not be taken away."""
        return bool(self.gesture or self.page.dialogs or self._celebration.pending)

    def perform(self, action: Action) -> None:
        """Any command ends the gesture in progress, so that the two never mix."""
        if self.gesture:
            self._end_gesture()
        self._attempt(action)

    def begin(self, gesture: Gesture, x: float, y: float) -> None:
        self.gesture = gesture
        self._attempt(lambda: gesture.begin(x, y))

    def move(self, x: float, y: float) -> None:
        try:
            if self.gesture:
                self.gesture.move(x, y)
        except RefusalError as refusal:
            self._refuse(refusal)
            self.draw()
        else:
            self.draw_board()

    def end(self, x: float, y: float) -> None:
        if gesture := self.gesture:
            self.gesture = None
            self._attempt(lambda: gesture.end(x, y), keep_refusal=True)

    def interrupt(self) -> None:
        self._end_gesture()
        self.draw()

    def refresh(self) -> None:
        if self.table.catch_up():
            self._end_gesture()
        attended = not document.hidden and not self.page.dialogs
        if not attended:
            self.look_away()
        self.table.attend(attended)
        self.show_settings()
        self._draw_record()
        self.draw()

    def look_away(self) -> None:
        self._end_gesture()

    def leave(self) -> None:
        self.table.attend(False)
        self._second.cancel()
        self._echo.cancel()
        self._celebration.cancel()

    def tick(self) -> None:
        """Each second of play is saved, since a phone may kill the tab without warning."""
        self.table.save_clock()
        self._draw_clock()

    def draw(self) -> None:
        game: AnyGame = self.table.game
        if self._shown_game is not game:
            self._change_game()
        elif game.won and not self._shown_won:
            self._celebrate()
        self._shown_won = game.won
        self.show_outcome(won=game.won)
        self.draw_board()
        self.draw_panel()
        self._draw_message()
        self._draw_clock()
        self.enable("undo", self.table.can_undo or self.busy)
        self.enable("redo", self.table.can_redo)
        # Sound and speech can wait for the frame; the eye cannot.
        if not self._echo.pending:
            self._echo.set(AFTER_PAINT_MS, self.echo)

    def _attempt(self, action: Action, *, keep_refusal: bool = False) -> None:
        if not keep_refusal:
            self._refusal = None
        try:
            action()
        except RefusalError as refusal:
            self._refuse(refusal)
        # The action may have opened another screen in this one's place.
        if self.board.isConnected:
            self.draw()

    def _refuse(self, refusal: RefusalError) -> None:
        self._refusal = refusal
        self.page.play(sound.WRONG)
        dom.animate(self.find(".message"), "shake")

    def _end_gesture(self) -> None:
        self.gesture = None
        self.surface.cancel()

    def _change_game(self) -> None:
        self._shown_game = self.table.game
        self._celebration.cancel()
        self._refusal = None
        had_focus = self.find(".stage").contains(document.activeElement)
        self.set_up_board()
        if had_focus:
            dom.find('button, [tabindex="0"]', self.board).focus()
        self._draw_record()
        self.page.show_address(self.address(), self.table.game.name)
        self.show_way_out(self.address_elsewhere())

    def _celebrate(self) -> None:
        self._draw_record()
        self.page.play(sound.WIN)
        dom.animate(self.board, "celebrate")
        self._celebration.set(CELEBRATION_MS, self._end_celebration)

    def _end_celebration(self) -> None:
        if not self.page.dialogs:
            self.open_result()

    def _draw_message(self) -> None:
        refused = self._refusal and Message(self.words.refusal(self._refusal), "warning")
        self.show_message(refused or self.message())

    def _draw_clock(self) -> None:
        elapsed = self.table.read_clock()
        self.show_stat("time", self.words.duration(elapsed))
        if not self._second.pending:
            self._second.set(1000 - elapsed % 1000 if self.table.clock_runs else 1000, self.tick)

    def _draw_record(self) -> None:
        self.show_stat("record", self.record() or "–")


AnyGameScreen: TypeAlias = GameScreen[Any]
