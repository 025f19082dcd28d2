"""Which screen an address opens, and what the browser's Back and Forward do."""

from enum import Enum
from typing import Protocol

from kuleyildiz.core.address import Address, BadAddress, meant
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.context import Context


class Screen(Enum):
    """Each by how its address begins."""

    HOME = ""
    HANOI = "hanoi"
    STARS = "yildizlar"
    EDITOR = "tasarla"
    PATH = "yolculuk"
    LESSON = "yolculuk?stage"
    PROGRESS = "ilerleme"
    PLAYERS = "oyuncular"
    MAKER = "yazdir"
    READY_LESSONS = "dersler"
    GUIDE = "rehber"
    SET = "takim"
    RESULTS = "sonuc"
    WALL = "tahta"


def screen_at(address: Address) -> Screen:
    """Raises RefusalError."""
    try:
        screen = Screen(address.screen)
    except ValueError as error:
        raise RefusalError(BadAddress.UNKNOWN_SCREEN) from error
    names_lesson = address.query.keys() & {"stage", "practice"}
    return Screen.LESSON if screen is Screen.PATH and names_lesson else screen


class Display(Protocol):
    """What shows one screen, with dialogs over it."""

    @property
    def dialogs(self) -> int:
        """How many are open."""

    def close_dialog(self) -> None: ...

    def close_screen(self) -> None:
        """With its dialogs."""

    def open_screen(self, screen: Screen, scroll_top: float) -> Work[None]:
        """Raises RefusalError if the rest of the address makes no sense to the screen."""


class Router:
    """Keeps a `Display` on the screen of the context's address."""

    def __init__(self, context: Context, display: Display) -> None:
        self._context = context
        self._display = display
        self._opening = Runner(context.time)

    def browser_moved(self) -> None:
        """The page has loaded, an address was typed, or the player went Back or Forward."""
        history, display = self._context.history, self._display
        visit, depth = history.visit.name, history.depth
        history.catch_up()
        if history.visit.name != visit or history.depth == depth:
            self.open()
        elif display.dialogs > history.depth:
            while display.dialogs > history.depth:
                display.close_dialog()
        else:
            # That was the entry of a dialog which is closed already, so the step goes on.
            history.bar.step(1 if history.depth > depth else -1)

    def open(self) -> None:
        self._opening.run(self.opening(), lambda _: None, self._refused)

    def opening(self) -> Work[None]:
        """Raises RefusalError."""
        context = self._context
        scroll_top = context.history.visit.scroll_top
        self._display.close_screen()
        context.arrive()
        self._drop_words_after_screen()
        if context.embedded and not context.address.screen:
            context.show_address(Address(Screen.HANOI.value, {}))
        yield from self._display.open_screen(screen_at(context.address), scroll_top)

    def _drop_words_after_screen(self) -> None:
        address, known = self._context.address, {screen.value for screen in Screen}
        if (screen := meant(address.screen, known)) is not None and screen != address.screen:
            self._context.show_address(Address(screen, address.query))

    def _refused(self, refusal: RefusalError) -> None:
        """Say what is wrong with the address, and open the nearest thing that works."""
        context = self._context
        context.tell_of_screen(context.words.refusal(refusal), urgent=True)
        unknown = refusal.cause is BadAddress.UNKNOWN_SCREEN
        context.show_address(Address("" if unknown else context.address.screen, {}))
        self.open()
