"""Tells whether one copy of a game was played on from another. The clocks of two devices cannot."""

import os
import re


def count_changes(lineage: str) -> int:
    """Of all sittings together. The text need not be sound."""
    return sum(map(int, re.findall(r":(\d{1,9})", lineage)))


class Lineage:
    """A version vector: how many changes each sitting has made to a game.

    A sitting is one copy in the memory of one tab. Stored, a lineage reads `"9f3a1c:12 07be52:3"`.
    """

    def __init__(self, text: str = "") -> None:
        sittings = (word.split(":") for word in text.split())
        self._changes = {sitting: int(count) for sitting, count in sittings}
        self._sitting = os.urandom(3).hex()

    def __str__(self) -> str:
        return " ".join(f"{sitting}:{count}" for sitting, count in self._changes.items())

    def advance(self) -> None:
        self._changes[self._sitting] = self._changes.get(self._sitting, 0) + 1

    def includes(self, other: "Lineage") -> bool:
        """Whether every change that led to the other copy also led to this one."""
        return all(self._changes.get(name, 0) >= count for name, count in other._changes.items())
