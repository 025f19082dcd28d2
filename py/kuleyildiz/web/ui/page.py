"""The one page: it shows a screen, stacks dialogs over it, and is the presenters' `Shell`."""

from collections.abc import Callable
from functools import partial

from kuleyildiz.core.address import Address
from kuleyildiz.core.clock import Time
from kuleyildiz.core.signal import Signal
from kuleyildiz.presenters.context import Context, Notice
from kuleyildiz.presenters.panel import Action
from kuleyildiz.presenters.sounds import Tune
from kuleyildiz.saves.store import Store
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Attribute, Content, Markup, join, tag
from kuleyildiz.web.platform import browser, dom
from kuleyildiz.web.platform.dom import Element, document, window
from kuleyildiz.web.platform.speaker import Speaker
from kuleyildiz.web.ui.notices import Notices
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import icon_button, icon_link


class Page:
    """What every screen and dialog is given."""

    def __init__(self, store: Store, time: Time, reopen: Callable[[], None]) -> None:
        self._reopen = reopen
        self._speaker = Speaker()
        self.screen: View | None = None
        self.dialogs: list[View] = []
        self._in_sight = True
        self.game_won = Signal()
        self.refreshed = Signal()
        self.notices = Notices(time, covered=lambda: bool(self.dialogs))
        languages = list(window.kuleyildiz.languages)
        self.context = Context(store, time, self, browser.BrowserAddressBar(), languages)

    @property
    def words(self) -> Words:
        return self.context.words

    @property
    def top_view(self) -> View | None:
        """The one that takes input."""
        return self.dialogs[-1] if self.dialogs else self.screen

    def view_of(self, element: Element) -> View | None:
        views = filter(None, (self.screen, *self.dialogs))
        return next((view for view in views if view.root.contains(element)), None)

    @property
    def visible(self) -> bool:
        return self._in_sight and not document.hidden

    @property
    def watched(self) -> bool:
        """Whether the player can see the screen."""
        return self.visible and not self.dialogs

    def set_in_sight(self, in_sight: bool) -> None:
        """An embed may be scrolled out of sight in its page."""
        if in_sight != self._in_sight:
            self._in_sight = in_sight
            self.refresh()

    # Screens

    def show_screen(self, style: str, title: str, *content: Content) -> View:
        root = dom.find("#screen")
        # First, because removing the element in focus makes the browser apply all changed styles.
        dom.fill(root, join(content))
        root.setAttribute("class", style)
        dom.ROOT.setAttribute("data-screen", style)
        root.hidden, dom.find("#home").hidden = False, True
        document.title = f"{title} · {self.words('common.site')}"
        view = View(root)
        view.actions["full-screen"] = browser.toggle_full_screen
        view.actions["way-back"] = self.context.go_back
        view.left.connect(self.notices.clear_announcement)
        return view

    def top_bar(self, title: str, *buttons: Content, shows_player: bool = True) -> Markup:
        heading = tag("div.heading", tag("h1", title, tabindex=-1), tag("p.subtitle"))
        full_screen = None
        if browser.has_full_screen():
            full_screen = icon_button(
                "full-screen", self.words("common.full_screen"), "full_screen"
            )
        who = tag("div.who") if shows_player else None
        return tag("header.top-bar", self._ways_out(), who, heading, full_screen, buttons)

    def _ways_out(self) -> Content:
        context, words = self.context, self.words
        if not context.embedded:
            return icon_link("#/", words("common.home"), "home")
        link = self.link(context.address.without("embed").with_query(lang=words.language))
        return (
            icon_button("way-back", words("common.way_back"), "left") if context.trail else None,
            icon_link(link, words("common.own_tab"), "outside", new_tab=True),
        )

    def point_to_own_tab(self, view: View, address: Address) -> None:
        """Make an embed's link to its own tab lead to this address."""
        link = self.link(address.with_query(lang=self.words.language))
        view.set_attribute('a[target="_blank"]', "href", link)

    # Dialogs

    def open_dialog(
        self,
        title: str,
        *content: Content,
        emblem: Content = None,
        foot: Content = None,
        spares_top_bar: bool = False,
        **attributes: Attribute,
    ) -> View:
        heading = f"dialog-title-{len(self.dialogs)}"
        head = tag(
            "div.dialog-head",
            emblem,
            tag("h2", title, id=heading, tabindex=-1),
            icon_button("close", self.words("common.close"), "close"),
        )
        # The body can scroll, so the keyboard must be able to reach it.
        body = tag("div.dialog-body", content, tabindex=0, role="region", aria_labelledby=heading)
        sheet = tag("div.sheet", head, body, tag("div.dialog-foot", foot) if foot else None)
        opener = document.activeElement
        markup = tag("dialog", sheet, aria_labelledby=heading, **attributes)
        dialog = View(dom.append(document.body, markup))
        dialog.actions["close"] = lambda: self.close(dialog)
        if spares_top_bar:
            self._show_below_top_bar(dialog)
        else:
            dialog.root.showModal()
        for step in (dialog.root.close, dialog.root.remove, opener.focus):
            dialog.left.connect(step)
        # Not `autofocus`, which a browser refuses in an embed.
        dialog.find("h2").focus()
        self.dialogs.append(dialog)
        self.context.history.cover(len(self.dialogs))
        self.refresh()
        return dialog

    def _show_below_top_bar(self, dialog: View) -> None:
        """The browser's own modal would leave the top bar in plain sight, but dead."""
        for part in dom.ROOT.querySelectorAll("#screen > :not(.top-bar)"):
            dom.set_attribute(part, "inert", True)
            dialog.left.connect(partial(part.removeAttribute, "inert"))
        dialog.keys["escape"] = dialog.actions["close"]
        dialog.root.show()

    def close(self, dialog: View) -> None:
        self.dialogs.remove(dialog)
        dialog.left.emit()
        self.refresh()

    def close_dialogs(self) -> None:
        while self.dialogs:
            self.close(self.dialogs[-1])

    def closing(self, action: Action) -> Action:
        """The same action, after the topmost dialog has got out of its way."""

        def close_and_act() -> None:
            self.close(self.dialogs[-1])
            action()

        return close_and_act

    # Shell

    def show_notice(self, notice: Notice) -> None:
        self.notices.show(notice, Words(dom.attribute(dom.ROOT, "lang"))("common.close"))

    def remove_notice(self, text: str) -> None:
        self.notices.remove(text)

    def announce(self, text: str) -> None:
        self.notices.announce(text)

    def play(self, tune: Tune) -> None:
        self._speaker.play(tune)

    def prepare_speaker(self) -> None:
        if self.context.settings.sound:
            self._speaker.prepare()

    def wake_speaker(self) -> None:
        if self.context.settings.sound:
            self._speaker.wake()

    def link(self, address: Address) -> str:
        """Without the visitor's own query string, which is some other site's tracking."""
        return window.location.href.partition("#")[0].partition("?")[0] + str(address)

    def reopen(self) -> None:
        self._reopen()

    def reload(self) -> None:
        window.location.reload()

    def refresh(self) -> None:
        theme = self.context.settings.theme
        dom.set_attribute(dom.ROOT, "data-theme", None if theme == "system" else theme)
        # The style sheets could ask this with `:has()`, but would then at every tap.
        results = (dialog.root.matches("[data-result]") for dialog in self.dialogs)
        dom.set_attribute(dom.ROOT, "data-result-shown", any(results))
        self.notices.show_waiting()
        if self.screen:
            self._show_player(self.screen)
            self.screen.refreshed.emit()
        self.refreshed.emit()

    def _show_player(self, screen: View) -> None:
        """In the screen's `.who`. A player who is alone sees nothing of it."""
        badge = join()
        if self.context.has_several_players:
            from kuleyildiz.web.ui.player_badge import player_badge

            badge = player_badge(self.words, self.context.player)
        if screen.root.querySelector(".who"):
            screen.fill(".who", badge)
