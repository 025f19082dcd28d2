"""Draws the screen that the router opens, and keeps it in step with the world outside."""

from kuleyildiz.core.clock import Time
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.context import Offer
from kuleyildiz.presenters.router import Router, Screen
from kuleyildiz.saves.store import PREFIX, Store
from kuleyildiz.web.platform import browser, dom
from kuleyildiz.web.platform.dom import document, window
from kuleyildiz.web.platform.events import Event, fault, listen, watch_sight
from kuleyildiz.web.ui.inputs import Inputs
from kuleyildiz.web.ui.keyboard import Keyboard
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.transfers import listen_for_transfers
from kuleyildiz.web.ui.view import View

SETTLE_MS = 300


def _show_screen(page: Page, screen: Screen) -> Work[View]:
    """Each screen's code is imported on need, so that a visit pays only for what it opens."""
    match screen:
        case Screen.HANOI:
            from kuleyildiz.web.hanoi.screen import show_hanoi

            return show_hanoi(page)
        case Screen.STARS:
            from kuleyildiz.web.stars.screen import show_stars

            return (yield from show_stars(page))
        case Screen.EDITOR:
            from kuleyildiz.web.editor.screen import show_editor

            return (yield from show_editor(page))
        case Screen.PATH:
            from kuleyildiz.web.course.path import show_path

            return show_path(page)
        case Screen.LESSON:
            from kuleyildiz.web.course.lesson import show_lesson

            return (yield from show_lesson(page))
        case Screen.PROGRESS:
            from kuleyildiz.web.pages.progress import show_progress

            return show_progress(page)
        case Screen.PLAYERS:
            from kuleyildiz.web.pages.players import show_players

            return show_players(page)
        case Screen.MAKER:
            from kuleyildiz.web.sets.maker_screen import show_maker

            return (yield from show_maker(page))
        case Screen.READY_LESSONS:
            from kuleyildiz.web.sets.lessons_screen import show_lessons

            return (yield from show_lessons(page))
        case Screen.GUIDE:
            from kuleyildiz.web.sets.guide import show_guide

            return show_guide(page)
        case Screen.SET:
            from kuleyildiz.web.sets.pupil import show_set

            return (yield from show_set(page))
        case Screen.WALL:
            from kuleyildiz.web.wall.screen import show_wall

            return (yield from show_wall(page))
        case Screen.RESULTS:
            from kuleyildiz.web.sets.results_screen import show_results

            return show_results(page)
        case Screen.HOME:
            from kuleyildiz.web.pages.home import show_home

            return show_home(page)


class App:
    """The router's `Display`, and the listeners for what happens to the tab."""

    def __init__(self, store: Store, time: Time) -> None:
        self._page = Page(store, time, lambda: self._router.open())
        self._context = self._page.context
        self._inputs = Inputs(self._page)
        self._router: Router = Router(self._context, self)
        self._first_screen = True

    def start(self) -> None:
        page = self._page
        fault.connect(self._offer_reload)
        self._inputs.start()
        Keyboard(page).start()
        listen_for_transfers(page)
        listen(window, "popstate", lambda _: self._router.browser_moved())
        listen(window, "storage", self._stored_elsewhere)
        listen(window, "focus", lambda _: self._context.note_in_use())
        listen(window, "pagehide", self._page_hidden)
        listen(window, "pageshow", lambda _: page.refresh())
        listen(window, "beforeprint", self._before_printing)
        listen(document, "visibilitychange", lambda _: page.refresh())
        watch_sight(dom.ROOT, page.set_in_sight)
        self._router.browser_moved()

    @property
    def dialogs(self) -> int:
        return len(self._page.dialogs)

    def close_dialog(self) -> None:
        self._page.close(self._page.dialogs[-1])

    def close_screen(self) -> None:
        self._leave_screen()
        self._page.screen = None
        self._page.close_dialogs()

    def open_screen(self, screen: Screen, scroll_top: float) -> Work[None]:
        page, context = self._page, self._context
        dom.ROOT.setAttribute("lang", context.words.language)
        # Until the new screen is there, the style sheet dims the old one under these words.
        dom.ROOT.removeAttribute("data-ready")
        document.body.setAttribute("data-waiting", context.words("common.opening"))
        dom.set_attribute(dom.ROOT, "data-embed", context.embedded)
        page.screen = yield from _show_screen(page, screen)
        page.refresh()
        document.body.removeAttribute("data-waiting")
        dom.set_attribute(dom.ROOT, "data-ready", True)
        if scroll_top or not self._first_screen:
            window.scrollTo(0, scroll_top)
        if self._first_screen:
            self._first_screen = False
            context.time.call_later(SETTLE_MS, self._settle)
        else:
            # Focusing lays the screen out, which takes as long again as making it did.
            context.time.call_later(0, self._focus_heading)

    def _focus_heading(self) -> None:
        # By now another screen may be opening, or this one may have chosen a control.
        screen = self._page.screen
        if screen and not screen.root.contains(document.activeElement):
            screen.find("h1").focus(preventScroll=True)

    def _settle(self) -> None:
        """The chores that can wait until the player has a screen."""
        from kuleyildiz.web.platform.updates import watch_for_updates

        context = self._context
        self._inputs.warm_up()
        browser.ask_to_keep_storage()
        # Android's WebView has none.
        if hasattr(window, "speechSynthesis"):
            from kuleyildiz.web.ui.audible_lines import AudibleLines

            AudibleLines(self._page).start()
        watch_for_updates(
            lambda apply: context.tell(
                context.words("common.update_ready"), Offer(context.words("common.update"), apply)
            )
        )

    def _page_hidden(self, _: Event) -> None:
        self._leave_screen()
        self._context.history.save()

    def _leave_screen(self) -> None:
        if self._page.screen:
            self._page.screen.left.emit()

    def _before_printing(self, _: Event) -> None:
        if self._page.screen:
            self._page.screen.printing.emit()

    def _stored_elsewhere(self, event: Event) -> None:
        # A cleared store has no key to name.
        if not event.key or event.key.startswith(PREFIX):
            self._context.catch_up()

    def _offer_reload(self) -> None:
        self._context.offer_reload(self._context.words("common.fault"))
        self._page.close_dialogs()
