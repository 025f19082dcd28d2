"""Opens the screen that the address names, and keeps it in step with the world outside."""

from __future__ import annotations

from typing import TYPE_CHECKING

from js import document, location, window

from kuleyildiz.core.address import Address, BadAddress
from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.saves import PREFIX, Store
from kuleyildiz.core.work import Work
from kuleyildiz.web import dom
from kuleyildiz.web.browser import ask_to_keep_storage
from kuleyildiz.web.inputs import Inputs
from kuleyildiz.web.loop import Task, Timer, fault_watchers, listen
from kuleyildiz.web.notices import Offer
from kuleyildiz.web.page import Page
from kuleyildiz.web.view import Screen

if TYPE_CHECKING:
    from js import Event

SETTLE_MS = 300


def _prepare(page: Page, address: Address) -> Work[Screen]:
    """Each screen's code is imported on need, so that a visit pays only for what it opens."""
    match address.screen:
        case "hanoi":
            from kuleyildiz.web.hanoi.screen import open_hanoi

            return open_hanoi(page, address)
        case "yildizlar":
            from kuleyildiz.web.stars.screen import open_stars

            return (yield from open_stars(page, address))
        case "ilerleme":
            from kuleyildiz.web.progress import ProgressScreen

            return ProgressScreen(page)
        case "yazdir":
            from kuleyildiz.web.stars.worksheets import WorksheetScreen

            return WorksheetScreen(page)
        case "":
            from kuleyildiz.web.home import HomeScreen

            return HomeScreen(page)
    raise RefusalError(BadAddress.UNKNOWN_SCREEN)


class App:
    def __init__(self, store: Store, time: Time) -> None:
        self._screen: Screen | None = None
        self._opening: Task[Screen] = Task()
        self._first_screen = True
        self._page = Page(store, time, self._refresh, self._open)

    def start(self) -> None:
        fault_watchers.append(self._offer_reload)
        Inputs(self._page, lambda: self._screen)
        listen(window, "hashchange", lambda _: self._open())
        listen(window, "storage", self._stored_elsewhere)
        listen(window, "pagehide", lambda _: self._leave_for_now())
        listen(window, "pageshow", lambda _: self._refresh())
        listen(document, "visibilitychange", lambda _: self._refresh())
        self._open()

    def _open(self) -> None:
        page = self._page
        self._leave_for_now()
        self._screen = None
        page.close_dialogs()
        page.read_language()
        dom.ROOT.removeAttribute("data-ready")
        dom.set_attribute(dom.ROOT, "data-embed", page.embedded)
        if page.embedded and not page.address.screen:
            page.show_address(Address("hanoi", {}))
        self._opening.run(_prepare(page, page.address), self._opened, self._refused)

    def _opened(self, screen: Screen) -> None:
        self._screen = screen
        dom.set_attribute(dom.ROOT, "data-ready", True)
        if self._first_screen:
            self._first_screen = False
            Timer().set(SETTLE_MS, self._settle)
        else:
            window.scrollTo(0, 0)
            screen.find("h1").focus()

    def _refused(self, refusal: RefusalError) -> None:
        """Say what is wrong with the address, and open the nearest thing that works."""
        page = self._page
        page.tell(page.words.refusal(refusal), urgent=True)
        page.go(
            Address("" if refusal.cause is BadAddress.UNKNOWN_SCREEN else page.address.screen, {})
        )

    def _settle(self) -> None:
        """The chores that can wait until the player has a screen."""
        from kuleyildiz.web.updates import watch_for_updates

        page = self._page
        ask_to_keep_storage()
        watch_for_updates(
            lambda apply: page.tell(
                page.words("common.update_ready"), Offer(page.words("common.update"), apply)
            )
        )

    def _refresh(self) -> None:
        self._page.notices.show_waiting()
        if self._screen:
            self._screen.refresh()

    def _leave_for_now(self) -> None:
        if self._screen:
            self._screen.leave()

    def _stored_elsewhere(self, event: Event) -> None:
        # A cleared store has no key to name.
        if not event.key or event.key.startswith(PREFIX):
            self._page.read_settings()
            self._refresh()

    def _offer_reload(self) -> None:
        words = self._page.words
        offer = Offer(words("common.reload"), lambda: location.reload())
        self._page.tell(words("common.fault"), offer, urgent=True)
        self._page.close_dialogs()
