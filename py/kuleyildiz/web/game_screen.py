"""The frame around both games: top bar, message, controls, bottom bar, clock and result."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from js import document

from kuleyildiz.core.address import Address
from kuleyildiz.core.game import AnyGame
from kuleyildiz.core.gestures import Gesture, Point, Surface
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.table import Table
from kuleyildiz.web import dom, sound
from kuleyildiz.web.icons import icon
from kuleyildiz.web.loop import Timer
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.page import Page
from kuleyildiz.web.view import Action, Screen
from kuleyildiz.web.widgets import button, icon_button

if TYPE_CHECKING:
    from js import Element

TableT = TypeVar("TableT", bound=Table[Any, Any])

CELEBRATION_MS = 750


class Message(NamedTuple):
    text: str
    tone: str = "plain"


def stat(label: str, *value: Content) -> Markup:
    return tag("div.stat", tag("dt", label), tag("dd", value))


class GameScreen(Screen, ABC, Generic[TableT]):
    board: Element
    """Where gestures begin."""
    surface: Surface

    def __init__(self, page: Page, table: TableT) -> None:
        super().__init__(page)
        self.table = table
        self.gesture: Gesture | None = None
        self.refusal: RefusalError | None = None
        self._shown_game: object = None
        self._shown_won = table.game.won
        self._second, self._celebration = Timer(), Timer()
        self.actions = {
            "new": self.new_game,
            "undo": self.undo,
            "redo": table.redo,
            "hint": lambda: self.open_result() if table.game.won else self.hint(),
            "help": self.open_help,
            "settings": self._open_settings,
            "sound": self._toggle_sound,
        }
        self.keys: dict[str, Action] = {
            **dict.fromkeys(("z", "backspace", "undo"), self.undo),
            "redo": table.redo,
            "h": self.hint,
            "y": self.new_game,
            "m": self._toggle_sound,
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
    def celebrating(self) -> bool:
        return self._celebration.pending

    def show_game(self, style: str, title: str, own: list[Markup], count: Markup) -> None:
        """`own` is this game's control for play, then those for the game as a whole."""
        words = self.words
        play = (
            button("undo", words("common.undo"), "undo"),
            button("redo", words("common.redo"), "redo"),
            button("hint", words("common.hint"), "hint"),
            own[0],
        )
        whole = (button("new", words("common.new_game"), "new"), own[1:])
        stats = (
            count,
            stat(words("common.time"), tag("span", data_stat="time")),
            stat(words("common.record"), tag("span", data_stat="record")),
        )
        self.show(
            f"game {style}",
            title,
            self.top_bar(
                title,
                icon_button("help", words("common.help"), "help"),
                icon_button("settings", words("settings.title"), "settings"),
            ),
            tag("div.message", tag("p", aria_live="polite")),
            tag("div.stage"),
            tag("div.controls", tag("div.for-play", play), tag("div.for-game", whole)),
            tag(
                "div.bottom-bar",
                tag("dl", stats),
                icon_button("sound", words("common.sound"), "sound"),
            ),
        )
        self.refresh()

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
        self._draw_settings()
        self.draw()

    def look_away(self) -> None:
        self._end_gesture()

    def leave(self) -> None:
        self.table.attend(False)
        self._second.cancel()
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
        dom.set_attribute(self.root, "data-won", game.won)
        self.draw_board()
        self.draw_panel()
        self._draw_message()
        self._draw_clock()
        self.enable("undo", self.table.can_undo or self.busy)
        self.enable("redo", self.table.can_redo)
        if game.won:
            self.relabel("hint", "trophy", self.words("common.result"))
        else:
            self.relabel("hint", "hint", self.words("common.hint"))

    def show_stat(self, name: str, value: object) -> None:
        dom.set_text(self.find(f'[data-stat="{name}"]'), value)

    def _attempt(self, action: Callable[[], object], *, keep_refusal: bool = False) -> None:
        if not keep_refusal:
            self.refusal = None
        try:
            action()
        except RefusalError as refusal:
            self._refuse(refusal)
        # The action may have opened another screen in this one's place.
        if self.board.isConnected:
            self.draw()

    def _refuse(self, refusal: RefusalError) -> None:
        self.refusal = refusal
        self.page.play(sound.WRONG)
        dom.animate(self.find(".message"), "shake")

    def _end_gesture(self) -> None:
        self.gesture = None
        self.surface.cancel()

    def _change_game(self) -> None:
        self._shown_game = self.table.game
        self._celebration.cancel()
        self.refusal = None
        had_focus = self.find(".stage").contains(document.activeElement)
        self.set_up_board()
        if had_focus:
            dom.find('button, [tabindex="0"]', self.board).focus()
        self._draw_record()
        self.page.show_address(self.address(), self.table.game.name)
        if way_out := self.root.querySelector('a[target="_blank"]'):
            screen, query = self.address_elsewhere()
            address = Address(screen, {**query, "lang": self.words.language})
            way_out.setAttribute("href", self.page.link(address))

    def _celebrate(self) -> None:
        self._draw_record()
        self.page.play(sound.WIN)
        dom.animate(self.board, "celebrate")
        self._celebration.set(CELEBRATION_MS, self._end_celebration)

    def _end_celebration(self) -> None:
        if not self.page.dialogs:
            self.open_result()

    def _draw_message(self) -> None:
        refused = self.refusal and Message(self.words.refusal(self.refusal), "warning")
        text, tone = refused or self.message()
        dom.set_text(self.find(".message p"), text)
        self.find(".message").setAttribute("data-tone", tone)

    def _draw_clock(self) -> None:
        elapsed = self.table.read_clock()
        self.show_stat("time", self.words.duration(elapsed))
        if not self._second.pending:
            self._second.set(1000 - elapsed % 1000 if self.table.clock_runs else 1000, self.tick)

    def _draw_record(self) -> None:
        self.show_stat("record", self.record() or "–")

    def _draw_settings(self) -> None:
        settings, speaker = self.page.settings, self.control("sound")
        dom.set_attribute(self.root, "data-clockless", not settings.clock)
        speaker.setAttribute("aria-pressed", str(settings.sound).lower())
        dom.fill(speaker, icon("sound" if settings.sound else "muted"))
        self._draw_record()

    def _toggle_sound(self) -> None:
        self.page.change_setting("sound", not self.page.settings.sound)
        if self.page.settings.sound:
            self.page.speaker.wake()

    def _open_settings(self) -> None:
        from kuleyildiz.web.settings import SettingsDialog

        SettingsDialog(self.page)


AnyGameScreen: TypeAlias = GameScreen[Any]
