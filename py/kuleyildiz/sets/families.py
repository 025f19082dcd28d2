"""Which saved games belong to a set. A game's family names its set, its number and its try."""

from binascii import crc32
from typing import Any, Protocol

from kuleyildiz.saves.summary import Summary
from kuleyildiz.sets.packing import identity, pack_item
from kuleyildiz.sets.puzzle_set import MOST_ITEMS, CourseStage, Item, PuzzleSet, Tower

_TRY = "x"


class Families(Protocol):
    """The names that one set gives its games."""

    name: str
    """The same for all its pages."""
    length: int | None
    """Of the whole set, if that is known."""

    def family(self, number: int) -> str: ...

    def number(self, game: Summary[Any]) -> int | None:
        """Its place in the set, if it surely has one."""

    def may_hold(self, game: Summary[Any]) -> bool:
        """Whether the game is, or may be, from any page of the set."""


def families_of(puzzles: PuzzleSet) -> Families:
    return _ByTitle(puzzles) if puzzles.version == 1 else _ByIdentity(puzzles)


def family_of_next_try(game: Summary[Any]) -> str:
    return f"{_first_family(game)}{_TRY}{earlier_tries(game) + 1}"


def earlier_tries(game: Summary[Any]) -> int:
    count = game.family.partition(_TRY)[2]
    return int(count[:9]) if count.isdecimal() else 0


def item_of(game: Summary[Any]) -> Item | None:
    """None if its board is damaged, which a summary does not check."""
    if isinstance(game.setup, CourseStage):
        return game.setup
    if hasattr(game.setup, "variant"):
        return Tower(*game.setup)
    from kuleyildiz.stars.play.game import read_board_rows

    try:
        return read_board_rows(game.setup.rows, game.setup.stars_per_unit)
    except ValueError:
        return None


def _first_family(game: Summary[Any]) -> str:
    return game.family.partition(_TRY)[0]


class _ByIdentity:
    def __init__(self, puzzles: PuzzleSet) -> None:
        length = puzzles.page_of.length if puzzles.page_of else max(puzzles.numbered)
        self.name = f"{identity(puzzles):08x}"
        self.length: int | None = length
        self._numbers = {self.family(number): number for number in range(1, length + 1)}

    def family(self, number: int) -> str:
        return f"{self.name}{number:02}"

    def number(self, game: Summary[Any]) -> int | None:
        return self._numbers.get(_first_family(game))

    def may_hold(self, game: Summary[Any]) -> bool:
        return self.number(game) is not None


class _ByTitle:
    """Version 1. Its codes have no identity, and a first page looks like a short set."""

    def __init__(self, puzzles: PuzzleSet) -> None:
        from kuleyildiz.sets.pages import pages

        self._items = puzzles.numbered
        self.name = f"{puzzles.title} {puzzles.contest}"
        self.length = len(puzzles.items) if len(pages(puzzles)) > 1 else None
        self._numbers = {self.family(number): number for number in self._items}

    def family(self, number: int) -> str:
        return self._family(number, self._items[number])

    def number(self, game: Summary[Any]) -> int | None:
        return self._numbers.get(_first_family(game))

    def may_hold(self, game: Summary[Any]) -> bool:
        """Another page has this title and other numbers. Its games show which puzzles it has."""
        if self.number(game) or self.length:
            return self.number(game) is not None
        item, family = item_of(game), _first_family(game)
        others = (number for number in range(1, MOST_ITEMS + 1) if number not in self._items)
        return item is not None and any(self._family(number, item) == family for number in others)

    def _family(self, number: int, item: Item) -> str:
        return f"{crc32(f'{self.name} {number} {pack_item(item, 1)}'.encode()):08x}"
