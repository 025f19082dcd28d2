"""Adding, changing and removing the players of a device."""

from collections import Counter
from enum import Enum
from itertools import product

from kuleyildiz.core.clock import Time
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import finish
from kuleyildiz.player import remove_everything
from kuleyildiz.saves.backup import Entry, read_backup
from kuleyildiz.saves.erasing import ERASED, erase, undoable
from kuleyildiz.saves.game import new_name
from kuleyildiz.saves.players import ANIMALS, COLOURS, PLAYER, Player, load_players, player_names
from kuleyildiz.saves.store import Saves

MOST_PLAYERS = 40
NAME_CHARACTERS = 6
"""The name is part of each of the player's keys, so it is short."""

REMOVED = ERASED._replace(name="removed", of_device=True)
"""The entry of a removed player. All their others stay where they are until the undo runs out."""


class BadChange(Enum):
    """Why the players stay as they were."""

    TOO_MANY = "players.too_many"
    LAST_ONE = "players.last_one"
    NO_ROOM = "players.no_room"


class Roster:
    """Every change reads the list afresh, since another tab may have changed it."""

    def __init__(self, saves: Saves, time: Time) -> None:
        self._saves = saves
        self._time = time

    @property
    def players(self) -> list[Player]:
        return load_players(self._saves)

    def newcomer(self) -> Player:
        """Not yet added. They have the animal that the fewest have."""
        players = self.players
        owners = Counter(player.animal for player in (*players, *self.removed().values()))
        return self.distinct(
            Player(
                new_name()[:NAME_CHARACTERS],
                min(ANIMALS, key=owners.__getitem__),
                COLOURS[len(players) % len(COLOURS)],
                place=players[-1].place + 1,
            )
        )

    def taken_looks(self, player: Player) -> set[tuple[str, str]]:
        """The animals and colours of the others."""
        return {(other.animal, other.colour) for other in self.players if other.name != player.name}

    def distinct(self, player: Player) -> Player:
        """No two players look alike. The colour gives way first, and then the animal."""
        taken = self.taken_looks(player)
        looks = product((player.animal, *ANIMALS), (player.colour, *COLOURS))
        animal, colour = next(look for look in looks if look not in taken)
        return player._replace(animal=animal, colour=colour)

    def save(self, player: Player) -> Player:
        """Add or change a player. Raises RefusalError."""
        saves, names = self._saves, player_names(self._saves)
        if player.name not in names and len(names) >= MOST_PLAYERS:
            raise RefusalError(BadChange.TOO_MANY, players=MOST_PLAYERS)
        if not saves.items(PLAYER):  # The first player has been alone, and needed no entry.
            saves.save(PLAYER, names[0], Player(names[0]))
        player = self.distinct(player)
        if here := saves.load(PLAYER, player.name):
            player = PLAYER.merge(player, here)
        saves.save(PLAYER, player.name, player)
        return player

    def remove(self, player: Player) -> None:
        """Raises RefusalError."""
        if player_names(self._saves) == [player.name]:
            raise RefusalError(BadChange.LAST_ONE)
        try:
            finish(erase(self._saves, self._time, [Entry(PLAYER, player.name, player)], REMOVED))
        except RefusalError as refusal:
            raise RefusalError(BadChange.NO_ROOM) from refusal

    def removed(self) -> dict[str, Player]:
        """Those who can be brought back, by their item. Those whose week is over go for good."""
        backups = undoable(self._saves, self._time, REMOVED, self._forget)
        players = {moment: _player_in(backup) for moment, backup in backups.items()}
        names = player_names(self._saves)
        return {at: player for at, player in players.items() if player and player.name not in names}

    def bring_back(self, moment: str) -> None:
        """Raises RefusalError."""
        if player := self.removed().get(moment):
            with self._saves.all_or_nothing():
                self._saves.remove(REMOVED, moment)
                self.save(player)

    def _forget(self, backup: str) -> None:
        player = _player_in(backup)
        if player and player.name not in player_names(self._saves):
            remove_everything(self._saves.of(player.name))


def _player_in(backup: str) -> Player | None:
    try:
        entries = finish(read_backup(backup, [PLAYER]))
    except RefusalError:
        return None
    return next((entry.value for entry in entries), None)
