"""The players of a device: who they are, and who played last."""

import re
from typing import Any, NamedTuple

from kuleyildiz.saves.fields import Data, Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import FIRST_PLAYER, Saves

ANIMALS = (
    *("cat", "rabbit", "fox", "panda", "owl", "frog", "lion", "penguin", "dog", "elephant"),
    *("bear", "chick", "sheep", "monkey", "fish", "cow", "mouse", "bee", "turtle", "octopus"),
)
COLOURS = ("blue", "yellow", "green", "pink")
MOST_NICKNAME_CHARACTERS = 20

_NAME = re.compile(r"[0-9a-z]{1,20}")


class Player(NamedTuple):
    """One of those who share the device."""

    name: str
    """Where their entries are on this device. It is never shown."""
    animal: str = ANIMALS[0]
    colour: str = COLOURS[0]
    nickname: str = ""
    place: int = 0
    """It orders the list, so that each child finds their animal where it was."""
    identities: frozenset[str] = frozenset()
    """Random names that travel in backups. Two players who share one are the same child."""

    @property
    def has_chosen_looks(self) -> bool:
        """Otherwise they are those that every first player has."""
        return (self.animal, self.colour, self.nickname) != (ANIMALS[0], COLOURS[0], "")


def tidy_nickname(text: str) -> str:
    words = ("".join(filter(str.isprintable, word)) for word in text.split())
    return " ".join(filter(None, words))[:MOST_NICKNAME_CHARACTERS].strip()


def _read(fields: Fields) -> Player:
    require(_NAME.fullmatch(fields.item))
    sound: dict[str, Any] = {}
    with fields.salvage():
        sound["identities"] = frozenset(fields.get("identities", str).split())
    with fields.salvage():
        sound["nickname"] = tidy_nickname(fields.get("nickname", str))
    with fields.salvage():
        animal, colour = fields.get("animal", str), fields.get("colour", str)
        require(animal in ANIMALS and colour in COLOURS)
        sound.update(animal=animal, colour=colour, place=fields.number("place"))
    return Player(fields.item, **sound)


def _write(player: Player) -> Data:
    data = player._asdict() | {"identities": " ".join(sorted(player.identities))}
    del data["name"]
    return data


def _merge(here: Player, arriving: Player) -> Player:
    return here._replace(identities=here.identities | arriving.identities)


def _read_name(fields: Fields) -> str:
    name = fields.get("name", str)
    require(_NAME.fullmatch(name))
    return name


PLAYER = Format("player", _read, _write, _merge, of_device=True)
"""Its item is the player's name. A first player who is alone needs no entry."""
LAST_PLAYER: Format[str] = Format(
    "last-player", _read_name, lambda name: {"name": name}, lambda here, _: here, of_device=True
)


def player_names(saves: Saves) -> list[str]:
    """In no useful order, and never empty."""
    return [name for name in saves.items(PLAYER) if _NAME.fullmatch(name)] or [FIRST_PLAYER]


def is_player(saves: Saves, name: str) -> bool:
    # Listing goes through every key of the device, so it comes last.
    return saves.text(PLAYER, name) is not None or name in player_names(saves)


def load_player(saves: Saves, name: str) -> Player:
    was_stored = saves.text(PLAYER, name) is not None
    player = saves.load(PLAYER, name) or Player(name)
    # A damaged entry has just been set aside, and it was the only way to all the player's others.
    if was_stored and saves.text(PLAYER, name) is None:
        saves.save(PLAYER, name, player)
    return player


def load_players(saves: Saves) -> list[Player]:
    players = (load_player(saves, name) for name in player_names(saves))
    return sorted(players, key=lambda player: player.place)


def last_player(saves: Saves) -> str:
    return saves.load(LAST_PLAYER) or FIRST_PLAYER


def note_last_player(saves: Saves, name: str) -> None:
    if name != last_player(saves):
        saves.save(LAST_PLAYER, "", name)
