"""What stays of a won game once it has gone: enough to know its earlier copies."""

import re
from binascii import crc32
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from kuleyildiz.saves.fields import Data, Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.lineage import Lineage
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.summary import Summary

_WORDS = re.compile(r"(?:[0-9a-f]{8}(?:,[0-9a-f]+:[0-9]{1,15})*+(?: |\Z))*+")


def _read(fields: Fields) -> frozenset[str]:
    """A game is the checksum of its family and then its lineage: `5be0c1f7,9f3a1c:12,07be52:3`."""
    games = fields.get("games", str)
    require(_WORDS.fullmatch(games))
    return frozenset(games.split())


def _write(games: frozenset[str]) -> Data:
    return {"games": " ".join(sorted(games))}


WON_GAMES: Format[frozenset[str]] = Format("won", _read, _write, frozenset.union)
"""Its item is the name of the games' own format."""


def _checksum(family: str) -> str:
    return f"{crc32(ascii(family).encode()):08x}"


def remember_wins(saves: Saves, item: str, games: Iterable[Summary[Any]]) -> None:
    words = (",".join([_checksum(game.family), *game.lineage.split()]) for game in games)
    if sound := frozenset(filter(_WORDS.fullmatch, words)):
        saves.merge(WON_GAMES, item, sound)


class WonGames:
    """One reading of the entry."""

    def __init__(self, saves: Saves, item: str) -> None:
        self._lineages = defaultdict(list)
        for word in saves.load(WON_GAMES, item) or ():
            self._lineages[word[:8]].append(word[9:].replace(",", " "))

    def include(self, family: str, lineage: Lineage) -> bool:
        """Whether this copy of a game was played on to a win."""
        return any(Lineage(won).includes(lineage) for won in self._lineages[_checksum(family)])
