"""What every presenter may use: the saves, the settings, the words and the page around it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from kuleyildiz.core.address import Address
from kuleyildiz.core.clock import Time
from kuleyildiz.presenters.sounds import Tune
from kuleyildiz.saves.settings import change_setting, load_settings
from kuleyildiz.saves.store import Saves, Store
from kuleyildiz.text.catalog import DEFAULT_LANGUAGE, Words


class Offer(NamedTuple):
    """The button of a notice."""

    label: str
    accept: Callable[[], object]


class Notice(NamedTuple):
    """A short message over the page. It fades by itself, unless it offers something."""

    text: str
    offer: Offer | None = None
    urgent: bool = False


class Shell(Protocol):
    """What the page does for a presenter, besides drawing it."""

    def show_notice(self, notice: Notice) -> None: ...

    def remove_notice(self, text: str) -> None: ...

    def announce(self, text: str) -> None:
        """Say this to a screen reader alone."""

    def play(self, tune: Tune) -> None: ...

    def replace_address(self, address: Address, game: str) -> None:
        """Rewrite the address bar, and have the browser's history remember the game's name."""

    def link(self, address: Address) -> str:
        """The whole URL."""

    def reopen(self) -> None:
        """Open whatever the address bar names now."""

    def refresh(self) -> None:
        """The settings or the saves have changed under the open screen."""


class Context:
    """One tab's visit to the site."""

    def __init__(self, store: Store, time: Time, shell: Shell, languages: Sequence[str]) -> None:
        self.time = time
        self.shell = shell
        self.languages = languages
        self.address = Address("", {})
        self.remembered_game = ""
        """The name of the game that this history entry last showed, which a reload resumes."""
        self.handed_over: object = None
        """What one screen leaves for the next, where an address cannot carry it."""
        self.words = Words()
        self.saves = Saves(store, lambda trouble: self.tell(self.words.refusal(trouble)))
        self._link_language = ""
        self.read_settings()

    @property
    def embedded(self) -> bool:
        return self.address.query.get("embed") == "1"

    def arrive(self, address: Address, remembered_game: str) -> None:
        """A link's language holds for this visit, but never replaces the player's own choice."""
        self.address, self.remembered_game = address, remembered_game
        asked = address.query.get("lang", "").lower()
        if asked in self.languages:
            self._link_language = asked
            if not self.embedded:
                change_setting(self.saves, "link_language", asked)
                self.read_settings()
        settings = self.settings
        wishes = (self._link_language, settings.language, settings.link_language, DEFAULT_LANGUAGE)
        self.words = Words(next(wish for wish in wishes if wish in self.languages))
        if asked:
            self.show_address(address, remembered_game)

    def show_address(self, address: Address, game: str = "") -> None:
        """`lang` stays only in an embed: elsewhere Back would undo a later choice of language."""
        query = {name: value for name, value in address.query.items() if name != "lang"}
        if self.embedded:
            query["embed"] = "1"
            if "lang" in self.address.query:
                query["lang"] = self.words.language
        self.address, self.remembered_game = Address(address.screen, query), game
        self.shell.replace_address(self.address, game)

    def go(self, address: Address) -> None:
        """Open this in place of the present screen."""
        self.show_address(address)
        self.shell.reopen()

    def read_settings(self) -> None:
        self.settings = load_settings(self.saves)

    def change_setting(self, name: str, value: str | int) -> None:
        change_setting(self.saves, name, value)
        self.read_settings()
        self.shell.refresh()

    def choose_language(self, language: str) -> None:
        self.words, self._link_language = Words(language), ""
        self.change_setting("language", language)
        self.show_address(self.address, self.remembered_game)
        self.shell.reopen()

    def tell(self, text: str, offer: Offer | None = None, *, urgent: bool = False) -> None:
        self.shell.show_notice(Notice(text, offer, urgent))

    def play(self, tune: Tune) -> None:
        if self.settings.sound:
            self.shell.play(tune)
