"""A tab's entries in the browser's history, and what is remembered with each."""

import json
from collections import deque
from math import inf
from typing import NamedTuple, Protocol

from kuleyildiz.core.address import Address, read_address
from kuleyildiz.core.clock import Time
from kuleyildiz.core.timers import Timer
from kuleyildiz.saves.game import new_name
from kuleyildiz.saves.store import FIRST_PLAYER

# Safari throws at the 101st write to the history within 30 s, which typing a title can reach.
# So after a burst, the address bar follows only once a second.
BURST_WRITES = 40
BURST_MS = 30_000
SLOW_WRITE_MS = 1000


class AddressBar(Protocol):
    """The browser's side. An entry is the part of a link from `#` on, and a state in JSON."""

    def read(self) -> tuple[str, str]: ...

    def replace(self, fragment: str, state: str) -> None: ...

    def push(self, fragment: str, state: str) -> None: ...

    def step(self, entries: int) -> None:
        """Go forward or, if negative, back. At either end of the history nothing happens."""

    def scroll_top(self) -> float: ...


class Location(NamedTuple):
    """An address, and the very game that was on show there, if any."""

    address: Address
    game: str = ""


class Visit(NamedTuple):
    """One stay at a location. It has one entry in the history, and one more for each dialog."""

    name: str
    player: str
    """Whose games the location and the trail name."""
    location: Location
    trail: tuple[Location, ...] = ()
    """The locations that the player came through, the latest last."""
    scroll_top: float = 0

    def for_player(self, player: str) -> "Visit":
        """Another player gets the address alone."""
        if player == self.player:
            return self
        return Visit(self.name, player, Location(self.location.address))


def _write_state(visit: Visit, depth: int) -> str:
    state = {
        "visit": visit.name,
        "player": visit.player,
        "game": visit.location.game,
        "trail": [(str(location.address), location.game) for location in visit.trail],
        "scroll_top": visit.scroll_top,
        "depth": depth,
    }
    return json.dumps(state)


def _read_state(address: Address, text: str, player: str) -> tuple[Visit, int]:
    state = json.loads(text)
    if state is None:  # The address was typed.
        return Visit(new_name(), player, Location(address)), 0
    if not isinstance(state, dict):  # An earlier release kept only the game's name.
        return Visit(new_name(), FIRST_PLAYER, Location(address, state)), 0
    trail = tuple(Location(read_address(link), game) for link, game in state["trail"])
    location = Location(address, state["game"])
    visit = Visit(state["visit"], state["player"], location, trail, state["scroll_top"])
    return visit, state["depth"]


class TabHistory:
    """The present visit. The address bar mirrors it, so that a reload and Back find it again."""

    def __init__(self, bar: AddressBar, time: Time, last_player: str) -> None:
        self.bar = bar
        self._time = time
        self.visit = Visit("", last_player, Location(Address("", {})))
        self.depth = 0
        """Which of the visit's entries the browser is at: 0 is the screen's own."""
        self._left: dict[str, Visit] = {}
        """After Back an entry can no longer be written, so its last state is kept here."""
        self._written = ("", "")
        self._write_times = deque([-inf] * BURST_WRITES, maxlen=BURST_WRITES)
        self._slow_write = Timer(time)

    def catch_up(self) -> None:
        """The browser has moved to an entry by itself.

        A page that has just loaded takes its player from the entry. From then on it keeps them.
        """
        self._slow_write.cancel()
        self._note_leaving()
        fragment, state = self._written = self.bar.read()
        before = self.visit
        visit, self.depth = _read_state(read_address(fragment), state, before.player)
        self.visit = self._left.get(visit.name, visit)
        if before.name:
            self.visit = self.visit.for_player(before.player)
        self._write(bare=not fragment)

    def change_player(self, player: str) -> None:
        self.visit = self.visit.for_player(player)
        self._write()

    def replace(self, location: Location, trail: tuple[Location, ...]) -> None:
        self.visit = Visit(self.visit.name, self.visit.player, location, trail)
        if self._time.steady_ms() - self._write_times[0] > BURST_MS:
            self._write()
        elif not self._slow_write.pending:
            self._slow_write.set(SLOW_WRITE_MS, self._write)

    def push(self, location: Location, trail: tuple[Location, ...]) -> None:
        self._note_leaving()
        self._push(Visit(new_name(), self.visit.player, location, trail), 0)

    def cover(self, dialogs: int) -> None:
        """Give each open dialog an entry, for Back to take.

        A dialog that is closed in another way leaves its entry for the next one. Taking it off
        would be a step back, which the browser makes later, perhaps after a link was followed.
        """
        while self.depth < dialogs:
            self._push(self.visit, self.depth + 1)

    def save(self) -> None:
        """The page is about to go, so nothing can wait."""
        self._note_leaving()
        self._write()

    def _note_leaving(self) -> None:
        self.visit = self.visit._replace(scroll_top=self.bar.scroll_top())
        self._left[self.visit.name] = self.visit

    def _push(self, visit: Visit, depth: int) -> None:
        self._write()
        self.visit, self.depth = visit, depth
        self._written = str(visit.location.address), _write_state(visit, depth)
        self._write_times.append(self._time.steady_ms())
        self.bar.push(*self._written)

    def _write(self, *, bare: bool = False) -> None:
        """`bare` leaves the site's own link without a `#/`."""
        self._slow_write.cancel()
        entry = (
            "" if bare else str(self.visit.location.address),
            _write_state(self.visit, self.depth),
        )
        if entry != self._written:
            self._written = entry
            self._write_times.append(self._time.steady_ms())
            self.bar.replace(*entry)
