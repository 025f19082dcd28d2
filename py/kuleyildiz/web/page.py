"""What every screen and dialog may use."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from js import history, location, window

from kuleyildiz.core.address import Address, read_address
from kuleyildiz.core.clock import Time
from kuleyildiz.core.saves import Saves, Store
from kuleyildiz.core.settings import change_setting, load_settings
from kuleyildiz.text.catalog import DEFAULT_LANGUAGE, Words
from kuleyildiz.web import dom
from kuleyildiz.web.notices import Notices, Offer
from kuleyildiz.web.sound import Speaker, Tune

if TYPE_CHECKING:
    from kuleyildiz.web.view import Dialog


class Page:
    def __init__(
        self, store: Store, time: Time, refresh: Callable[[], None], reopen: Callable[[], None]
    ) -> None:
        self.time = time
        self.refresh = refresh
        """Call this when the open screen may be out of date."""
        self._reopen = reopen
        self.languages = list(window.kuleyildiz.languages)
        self.words = Words(dom.attribute(dom.ROOT, "lang"))
        self.notices = Notices(covered=lambda: bool(self.dialogs))
        self._speaker = Speaker()
        self.dialogs: list[Dialog] = []
        self.saves = Saves(store, lambda trouble: self.tell(self.words(trouble.value)))
        self.read_settings()

    @property
    def address(self) -> Address:
        return read_address(location.hash)

    @property
    def embedded(self) -> bool:
        return self.address.query.get("embed") == "1"

    @property
    def game_of_tab(self) -> str:
        """The name of the game that this history entry last showed, which a reload resumes."""
        return history.state if isinstance(history.state, str) else ""

    def show_address(self, address: Address, game: str = "") -> None:
        """Rewrite the address bar, without opening anything."""
        history.replaceState(game, "", str(self._with_options(address)))

    def go(self, address: Address) -> None:
        self.show_address(address)
        self._reopen()

    def link(self, address: Address) -> str:
        return location.href.partition("#")[0] + str(address)

    def _with_options(self, address: Address) -> Address:
        query = dict(address.query)
        if self.embedded:
            query["embed"] = "1"
        if "lang" in self.address.query:
            query["lang"] = self.words.language
        return Address(address.screen, query)

    def read_settings(self) -> None:
        self.settings = load_settings(self.saves)
        theme = self.settings.theme
        dom.set_attribute(dom.ROOT, "data-theme", None if theme == "system" else theme)

    def change_setting(self, name: str, value: str | int) -> None:
        change_setting(self.saves, name, value)
        self.read_settings()
        self.refresh()

    def read_language(self) -> None:
        """A language in the address wins, and is remembered unless another site asked for it."""
        asked = self.address.query.get("lang", "").lower()
        if asked in self.languages and asked != self.settings.language and not self.embedded:
            self.settings = change_setting(self.saves, "language", asked)
        wishes = (asked, self.settings.language, DEFAULT_LANGUAGE)
        self.words = Words(next(wish for wish in wishes if wish in self.languages))
        dom.ROOT.setAttribute("lang", self.words.language)

    def switch_language(self, language: str) -> None:
        self.words = Words(language)
        self.settings = change_setting(self.saves, "language", language)
        self.show_address(self.address, self.game_of_tab)
        self._reopen()

    def close_dialogs(self) -> None:
        while self.dialogs:
            self.dialogs[-1].close()

    def tell(self, text: str, offer: Offer | None = None, *, urgent: bool = False) -> None:
        self.notices.show(text, self.words("common.close"), offer, urgent=urgent)

    def wake_speaker(self) -> None:
        if self.settings.sound:
            self._speaker.wake()

    def play(self, tune: Tune) -> None:
        if self.settings.sound:
            self._speaker.play(tune)
