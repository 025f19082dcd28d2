"""What a set is."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from kuleyildiz.hanoi.rules import Position, Variant
from kuleyildiz.stars.board import Board

MOST_ITEMS = 36
MOST_TITLE_CHARACTERS = 40
SERIAL_BITS = 20

_SYMBOL = "[\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff]?"
_FLAG = "\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f|[\U0001f1e6-\U0001f1ff]{2}"
_EMOJI_OR_CHARACTER = f"({_FLAG}|{_SYMBOL}(?:\u200d{_SYMBOL})*)|(.)"


class Tower(NamedTuple):
    """A task of Hanoi."""

    variant: Variant
    start: Position


class CourseStage(NamedTuple):
    """A stage of the course, by the name that its address has."""

    name: str


Item: TypeAlias = Board | Tower | CourseStage
"""One puzzle of a set."""


class Whole(NamedTuple):
    """What a page knows of the set that it was cut from."""

    identity: int
    length: int


class PuzzleSet(NamedTuple):
    """Puzzles in order, under a title that may be empty."""

    title: str = ""
    items: tuple[Item, ...] = ()
    contest: bool = False
    """İpucu and Çözüm are off."""
    example: bool = False
    """The first sheet begins with a worked example."""
    first_number: int = 1
    """One page of a longer set keeps the numbers that are printed on it."""
    serial: int | None = 0
    """Drawn when a set is begun, so that two with equal puzzles differ. Version 1 had none."""
    page_of: Whole | None = None
    results: bool = False
    """Pupils give a name, and their cards have a code for the teacher's table."""
    hides_minimum: bool = False
    """Only the answer pages say how few moves a tower takes."""

    @property
    def numbered(self) -> dict[int, Item]:
        return dict(enumerate(self.items, self.first_number))

    @property
    def version(self) -> int:
        """Of its code. A set that was handed out in version 1 stays so until it is edited."""
        return 1 if self.serial is None else 2


def with_options(puzzles: PuzzleSet, options: Mapping[str, Any]) -> PuzzleSet:
    """With the fields of these names switched on or off."""
    return puzzles._replace(**options)


def clean_title(text: str) -> str:
    """One short line, with no character that is invisible or turns the writing around.

    An emoji keeps the invisible characters that join its parts, and is never cut in two.
    """
    title = ""
    for emoji, character in re.findall(_EMOJI_OR_CHARACTER, " ".join(text.split())):
        if emoji or character.isprintable():
            if len(title + emoji + character) > MOST_TITLE_CHARACTERS:
                break
            title += emoji + character
    return title.strip()
