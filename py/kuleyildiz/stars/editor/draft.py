"""A board in the making, which may have blank cells and any number of regions."""

from collections.abc import Hashable, Sequence
from math import isqrt
from typing import NamedTuple

from kuleyildiz.stars.board import LETTERS, SIZES, Board, CellSet, cell_set
from kuleyildiz.stars.play.marks import Marks

BLANK = "."
FIRST_SIZE = 6


class Draft(NamedTuple):
    """Each cell is the letter of its region, or `BLANK`."""

    cells: str
    stars_per_unit: int = 1
    states_stars: bool = True
    """False until someone has chosen `stars_per_unit`: the regions then decide the number."""
    is_read: bool = False
    """It was read from a screenshot, so its regions are someone else's puzzle."""
    marks: Marks = Marks()
    """What the player had marked in that screenshot."""
    screenshot: str = ""
    """The `data:` address of that screenshot, if it is still at hand."""
    tints: tuple[str, ...] = ()
    """The colours that the regions A, B and so on have in that screenshot."""
    name: str = ""
    """Of the drawing. All the drafts that one drawing goes through share it."""
    changes: int = 0
    """How many the player has made to the drawing."""
    is_one_of_several: bool = False
    """Its screenshot shows other boards too. The editor says so once, and it is not saved."""

    @property
    def is_work(self) -> bool:
        """A board that was only opened is not: its link or its game still has it."""
        return self.is_read or self.changes > 0

    @property
    def size(self) -> int:
        return isqrt(len(self.cells))

    @property
    def used(self) -> set[str]:
        return set(self.cells) - {BLANK}

    @property
    def palette(self) -> list[str]:
        """The letters in use, and as many more as a board of this size needs."""
        used = self.used
        unused = [letter for letter in LETTERS if letter not in used]
        return sorted([*used, *unused[: max(0, self.size - len(used))]])

    @property
    def board(self) -> Board | None:
        """None until every cell is painted, in as many regions as there are rows."""
        is_board = BLANK not in self.cells and len(self.used) == self.size
        return Board(self.cells, self.stars_per_unit) if is_board else None

    def region(self, letter: str) -> CellSet:
        return cell_set(cell for cell, painted in enumerate(self.cells) if painted == letter)

    def painted(self, cells: CellSet, letter: str) -> "Draft":
        letters = (letter if cells >> cell & 1 else old for cell, old in enumerate(self.cells))
        return self._replace(cells="".join(letters))

    def changes_from(self, other: "Draft") -> CellSet:
        pairs = enumerate(zip(self.cells, other.cells, strict=True))
        return cell_set(cell for cell, (ours, theirs) in pairs if ours != theirs)


def blank_draft(size: int = FIRST_SIZE, stars_per_unit: int = 1) -> Draft:
    return Draft(BLANK * size * size, stars_per_unit)


def is_grid(cells: str) -> bool:
    """Whether a text from outside can be a draft's cells."""
    return len(cells) in (size * size for size in SIZES) and set(cells) <= {*LETTERS, BLANK}


def lettered(labels: Sequence[Hashable]) -> str:
    """Letters in reading order. A region beyond the last letter is left blank."""
    letters = dict(zip(dict.fromkeys(labels), LETTERS, strict=False))
    return "".join(letters.get(label, BLANK) for label in labels)
