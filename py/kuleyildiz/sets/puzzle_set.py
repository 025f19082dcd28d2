"""What a set is."""

from typing import NamedTuple, TypeAlias

from kuleyildiz.hanoi.rules import Position, Variant
from kuleyildiz.stars.board import Board

MOST_ITEMS = 36
MOST_TITLE_CHARACTERS = 40


class Tower(NamedTuple):
    """A task of Hanoi."""

    variant: Variant
    start: Position


Item: TypeAlias = Board | Tower
"""One puzzle of a set."""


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

    @property
    def numbered(self) -> dict[int, Item]:
        return dict(enumerate(self.items, self.first_number))


def clean_title(text: str) -> str:
    """One short line, with no character that is invisible or turns the writing around."""
    line = " ".join(text.split())
    return "".join(filter(str.isprintable, line))[:MOST_TITLE_CHARACTERS].strip()
