"""Opens the screen that the address names, and keeps it in step with the world outside."""

from kuleyildiz.core.address import Address, BadAddress, read_address
from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.context import Offer
from kuleyildiz.saves.store import PREFIX, Store
from kuleyildiz.web.platform import browser, dom
from kuleyildiz.web.platform.dom import document, window
from kuleyildiz.web.platform.events import Event, fault, listen
from kuleyildiz.web.ui.inputs import Inputs
from kuleyildiz.web.ui.keyboard import Keyboard
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.transfers import listen_for_transfers
from kuleyildiz.web.ui.view import View

SETTLE_MS = 300


def _show_screen(page: Page) -> Work[View]:
    """Each screen's code is imported on need, so that a visit pays only for what it opens."""
    match page.context.address.screen:
        case "hanoi":
            from kuleyildiz.web.hanoi.screen import show_hanoi

            return show_hanoi(page)
        case "yildizlar":
            from kuleyildiz.web.stars.screen import show_stars

            return (yield from show_stars(page))
        case "tasarla":
            from kuleyildiz.web.editor.screen import show_editor

            return (yield from show_editor(page))
        case "yolculuk":
            from kuleyildiz.web.course.screen import show_course

            return (yield from show_course(page))
        case "ilerleme":
            from kuleyildiz.web.pages.progress import show_progress

            return show_progress(page)
        case "yazdir":
            from kuleyildiz.web.sets.maker_screen import show_maker

            return (yield from show_maker(page))
        case "takim":
            from kuleyildiz.web.sets.pupil import show_set

            return (yield from show_set(page))
        case "":
            from kuleyildiz.web.pages.home import show_home

            return show_home(page)
    raise RefusalError(BadAddress.UNKNOWN_SCREEN)


class App:
    """The router, and the listeners for what happens to the tab."""

    def __init__(self, store: Store, time: Time) -> None:
        self._page = Page(store, time, self._open)
        self._context = self._page.context
        self._inputs = Inputs(self._page)
        self._opening = Runner(time)
        self._first_screen = True

    def start(self) -> None:
        page = self._page
        fault.connect(self._offer_reload)
        self._inputs.start()
        Keyboard(page).start()
        listen_for_transfers(page)
        listen(window, "hashchange", lambda _: self._open())
        listen(window, "storage", self._stored_elsewhere)
        listen(window, "pagehide", lambda _: self._leave_screen())
        listen(window, "pageshow", lambda _: page.refresh())
        listen(window, "beforeprint", self._before_printing)
        listen(document, "visibilitychange", lambda _: page.refresh())
        self._open()

    def _open(self) -> None:
        page, context = self._page, self._context
        self._leave_screen()
        page.screen = None
        page.close_dialogs()
        context.arrive(read_address(window.location.hash), browser.history_note())
        dom.ROOT.setAttribute("lang", context.words.language)
        # Until the new screen is there, the style sheet dims the old one under these words.
        dom.ROOT.removeAttribute("data-ready")
        document.body.setAttribute("data-waiting", context.words("common.opening"))
        dom.set_attribute(dom.ROOT, "data-embed", context.embedded)
        if context.embedded and not context.address.screen:
            context.show_address(Address("hanoi", {}))
        self._opening.run(_show_screen(page), self._opened, self._refused)

    def _opened(self, screen: View) -> None:
        self._page.screen = screen
        self._page.refresh()
        document.body.removeAttribute("data-waiting")
        dom.set_attribute(dom.ROOT, "data-ready", True)
        if self._first_screen:
            self._first_screen = False
            self._context.time.call_later(SETTLE_MS, self._settle)
        else:
            window.scrollTo(0, 0)
            # Focusing lays the screen out, which takes as long again as making it did.
            self._context.time.call_later(0, self._focus_heading)

    def _focus_heading(self) -> None:
        # By now another screen may be opening, or this one may have chosen a control.
        screen = self._page.screen
        if screen and not screen.root.contains(document.activeElement):
            screen.find("h1").focus()

    def _refused(self, refusal: RefusalError) -> None:
        """Say what is wrong with the address, and open the nearest thing that works."""
        context = self._context
        context.tell(context.words.refusal(refusal), urgent=True)
        unknown = refusal.cause is BadAddress.UNKNOWN_SCREEN
        context.go(Address("" if unknown else context.address.screen, {}))

    def _settle(self) -> None:
        """The chores that can wait until the player has a screen."""
        from kuleyildiz.web.platform.updates import watch_for_updates

        context = self._context
        self._inputs.warm_up()
        browser.ask_to_keep_storage()
        watch_for_updates(
            lambda apply: context.tell(
                context.words("common.update_ready"), Offer(context.words("common.update"), apply)
            )
        )

    def _leave_screen(self) -> None:
        if self._page.screen:
            self._page.screen.left.emit()

    def _before_printing(self, _: Event) -> None:
        if self._page.screen:
            self._page.screen.printing.emit()

    def _stored_elsewhere(self, event: Event) -> None:
        # A cleared store has no key to name.
        if not event.key or event.key.startswith(PREFIX):
            self._context.read_settings()
            self._page.refresh()

    def _offer_reload(self) -> None:
        words = self._context.words
        offer = Offer(words("common.reload"), lambda: window.location.reload())
        self._context.tell(words("common.fault"), offer, urgent=True)
        self._page.close_dialogs()
