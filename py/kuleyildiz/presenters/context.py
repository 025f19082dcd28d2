"""What every presenter may use: the saves, the settings, the words and the page around it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from kuleyildiz.core.address import Address
from kuleyildiz.core.clock import Time
from kuleyildiz.core.input_kind import InputKind
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.timers import Timer
from kuleyildiz.presenters.sounds import Tune
from kuleyildiz.presenters.tab_history import AddressBar, Location, TabHistory
from kuleyildiz.presenters.trail import Trail, moved
from kuleyildiz.saves.fields import Unreadable
from kuleyildiz.saves.players import (
    is_player,
    last_player,
    load_player,
    note_last_player,
    player_names,
)
from kuleyildiz.saves.settings import change_setting, load_settings
from kuleyildiz.saves.store import Saves, Store, Unwritable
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

    def link(self, address: Address) -> str:
        """The whole URL."""

    def reopen(self) -> None:
        """Open the screen of the context's address afresh."""

    def reload(self) -> None:
        """Load the page again, which brings the latest release."""

    def refresh(self) -> None:
        """The settings or the saves have changed under the open screen."""


PLAYERS = Address("oyuncular", {})


def _plain(address: Address) -> Address:
    return address.without("embed", "lang")


class Context:
    """One tab's state, and the one way from an address to the next.

    Screens name plain addresses. The embed, its language and the way back are added here.
    """

    def __init__(
        self, store: Store, time: Time, shell: Shell, bar: AddressBar, languages: Sequence[str]
    ) -> None:
        self.time = time
        self.shell = shell
        self.languages = languages
        self.handed_over: object = None
        """What one screen leaves for the next, where an address cannot carry it."""
        self.input_kind = InputKind.FINGER
        """What the player has last used."""
        self.is_speaking: Callable[[], bool] = lambda: False
        """Whether a line is being read aloud. `Speech` answers, once it is loaded."""
        self.words = Words()
        self.saves = Saves(store, self._tell_trouble)
        """The present player's. It is another object once the player has changed."""
        self.history = TabHistory(bar, time, last_player(self.saves))
        self._next_player = ""
        self._removal_notices: dict[str, str] = {}
        """What this tab has said of a player who was removed under it, by their name."""
        self._screen_notice = self._screen_notice_visit = ""
        self._player_count = 0
        self._link_language = ""
        self._load_saves()

    @property
    def address(self) -> Address:
        return self.history.visit.location.address

    @property
    def remembered_game(self) -> str:
        """The name of the game that was last on show at this address, which a reload resumes."""
        return self.history.visit.location.game

    @property
    def trail(self) -> Trail:
        return self.history.visit.trail

    @property
    def has_several_players(self) -> bool:
        """They are counted once, when first needed after `read_settings`."""
        self._player_count = self._player_count or len(player_names(self.saves))
        return self._player_count > 1

    @property
    def embedded(self) -> bool:
        return self.address.is_on("embed")

    def arrive(self) -> None:
        """Between two screens: the last has saved its work, and the next has read nothing."""
        if self.history.visit.name != self._screen_notice_visit:
            self.withdraw_screen_notice()
        before = self.history.visit.player
        self._settle_player()
        self._settle_language()
        self.note_in_use()  # Only now, so that a full store is reported in the right language.
        if self.player.name != before:
            self.saves.warn_of_unstored()

    def change_player(self, name: str, address: Address) -> None:
        """Open this address as another player, in place of the present screen."""
        self._next_player = name
        self._move(self.history.replace, Location(address), ())

    def catch_up(self) -> None:
        """Another tab has changed the saves."""
        self.note_players_back()
        if is_player(self.saves, self.history.visit.player):
            self.read_settings()
            self.shell.refresh()
        else:
            self.shell.reopen()

    def note_players_back(self) -> None:
        """Take back the notice that a player was removed, once it is no longer true."""
        for name in [name for name in self._removal_notices if is_player(self.saves, name)]:
            self.shell.remove_notice(self._removal_notices.pop(name))

    def note_in_use(self) -> None:
        """A new tab is to open as this one's player."""
        if is_player(self.saves, name := self.history.visit.player):
            note_last_player(self.saves, name)

    def _settle_player(self) -> None:
        name, self._next_player = self._next_player or self.history.visit.player, ""
        if is_removed := not is_player(self.saves, wanted := name):
            name = player_names(self.saves)[0]
        if name != self.history.visit.player:
            self.history.change_player(name)
            self.handed_over, self._link_language = None, ""
        self._load_saves()
        if is_removed:
            # Nobody may go on as someone else without seeing it.
            self.show_address(PLAYERS)
            self._removal_notices[wanted] = text = self.words("players.removed_elsewhere")
            self.tell(text, urgent=True)

    def _load_saves(self) -> None:
        self.saves = self.saves.of(self.history.visit.player)
        self.read_settings()

    def _settle_language(self) -> None:
        """A link's language holds for this tab, but never replaces the player's own choice."""
        if asked := self.address.among("lang", self.languages):
            self._link_language = asked
            if not self.embedded:
                change_setting(self.saves, "link_language", asked)
                self.read_settings()
        settings = self.settings
        wishes = (self._link_language, settings.language, settings.link_language, DEFAULT_LANGUAGE)
        self.words = Words(next(wish for wish in wishes if wish in self.languages))
        if "lang" in self.address.query:
            self.show_address(self.address, self.remembered_game)

    def show_address(self, address: Address, game: str = "") -> None:
        """Rewrite the address of the screen that is open."""
        self.history.replace(self._framed(Location(address, game)), self.trail)

    def follow(self, address: Address) -> None:
        """Open this as a link does, so that the browser's Back returns to the present screen."""
        if _plain(address) == _plain(self.address):
            self.go(address)
        else:
            self._move(self.history.push, *self._moved(address))

    def go(self, address: Address) -> None:
        """Open this in place of the present screen."""
        self._move(self.history.replace, *self._moved(address))

    def go_back(self) -> None:
        """To the last location of the trail. An embed has no Back button of its own."""
        self._move(self.history.push, self.trail[-1], self.trail[:-1])

    def _moved(self, address: Address) -> tuple[Location, Trail]:
        return moved(
            self.trail, Location(_plain(self.address), self.remembered_game), _plain(address)
        )

    def _move(
        self, write: Callable[[Location, Trail], None], location: Location, trail: Trail
    ) -> None:
        self.withdraw_screen_notice()
        write(self._framed(location), trail)
        self.shell.reopen()

    def _framed(self, location: Location) -> Location:
        """`lang` stays only in an embed: elsewhere Back would undo a later choice of language."""
        address = _plain(location.address)
        if self.embedded:
            address = address.with_query(embed="1")
            if "lang" in self.address.query:
                address = address.with_query(lang=self.words.language)
        return location._replace(address=address)

    def read_settings(self) -> None:
        """With who the player is, and whether there are others."""
        self.settings = load_settings(self.saves)
        self.player = load_player(self.saves, self.history.visit.player)
        self._player_count = 0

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

    def tell_of_screen(self, text: str, *, urgent: bool = False) -> None:
        """A notice about what has just been opened. It goes with the next one, or the screen."""
        self.withdraw_screen_notice()
        self._screen_notice, self._screen_notice_visit = text, self.history.visit.name
        self.tell(text, urgent=urgent)

    def withdraw_screen_notice(self) -> None:
        self.shell.remove_notice(self._screen_notice)
        self._screen_notice = ""

    def offer_reload(self, text: str) -> None:
        self.tell(text, Offer(self.words("common.reload"), self.shell.reload), urgent=True)

    def _tell_trouble(self, trouble: RefusalError) -> None:
        if trouble.cause is Unwritable.OUTDATED:
            self.shell.remove_notice(self.words(Unreadable.NEWER.value))
        is_outdated = trouble.cause in (Unreadable.NEWER, Unwritable.OUTDATED)
        (self.offer_reload if is_outdated else self.tell)(self.words.refusal(trouble))

    def line_timer(self) -> Timer:
        """For what replaces a message line by itself: it lets the voice finish first."""
        return Timer(self.time, wait_while=lambda: self.is_speaking())

    def play(self, tune: Tune) -> None:
        if self.settings.sound:
            self.shell.play(tune)
