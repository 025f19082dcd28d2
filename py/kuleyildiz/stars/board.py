"""The vocabulary of Yıldızlar: cells, units, and what a star rules out."""

from collections.abc import Hashable, Iterable, Iterator
from enum import Enum
from functools import cache, cached_property
from math import isqrt
from typing import NamedTuple, TypeAlias

Cell: TypeAlias = int
"""`row * size + column`."""

CellSet: TypeAlias = int
"""One bit for each cell."""

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
SIZES = range(4, len(LETTERS) + 1)


def cells_of(cells: CellSet) -> Iterator[Cell]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def cell_set(cells: Iterable[Cell]) -> CellSet:
    return sum(1 << cell for cell in set(cells))


class Kind(Enum):
    """The three kinds of unit."""

    ROW = "row"
    COLUMN = "column"
    REGION = "region"


class Unit(NamedTuple):
    """A row, a column or a region: each holds the same number of stars. Numbers start at 0."""

    kind: Kind
    number: int
    cells: CellSet


def union(units: Iterable[Unit]) -> CellSet:
    cells = 0
    for unit in units:
        cells |= unit.cells
    return cells


class Grid:
    """What all boards of one size have in common. Get one from `grid`."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.everything: CellSet = (1 << size * size) - 1
        top_row, left_column = (1 << size) - 1, cell_set(range(0, size * size, size))
        self.rows = tuple(Unit(Kind.ROW, n, top_row << n * size) for n in range(size))
        self.columns = tuple(Unit(Kind.COLUMN, n, left_column << n) for n in range(size))
        self._not_left = self.everything ^ self.columns[0].cells
        self._not_right = self.everything ^ self.columns[-1].cells

    def _widened(self, cells: CellSet) -> CellSet:
        return cells | (cells & self._not_right) << 1 | (cells & self._not_left) >> 1

    def beside(self, cells: CellSet) -> CellSet:
        """The other cells that share a side with one of these."""
        grown = self._widened(cells) | cells << self.size | cells >> self.size
        return grown & self.everything & ~cells

    def around(self, cells: CellSet) -> CellSet:
        """The other cells that share a side or a corner with one of these."""
        wide = self._widened(cells)
        return (wide | wide << self.size | wide >> self.size) & self.everything & ~cells

    def piece(self, seed: CellSet, within: CellSet) -> CellSet:
        """The cells of `within` that are joined to `seed` side by side."""
        while more := self.beside(seed) & within:
            seed |= more
        return seed

    def is_connected(self, cells: CellSet) -> bool:
        return self.piece(cells & -cells, cells) == cells

    @cached_property
    def neighbours(self) -> tuple[CellSet, ...]:
        """For each cell, the cells that touch it."""
        return tuple(self.around(1 << cell) for cell in range(self.size**2))

    @cached_property
    def surroundings(self) -> tuple[CellSet, ...]:
        """For each cell, itself and the cells that touch it."""
        return tuple(near | 1 << cell for cell, near in enumerate(self.neighbours))

    @cached_property
    def attacks(self) -> tuple[CellSet, ...]:
        """For each cell, what its star rules out whatever the regions are, with one star a unit."""
        return tuple(
            (row.cells ^ column.cells) | self.around(row.cells & column.cells)
            for row in self.rows
            for column in self.columns
        )


@cache
def grid(size: int) -> Grid:
    return Grid(size)


class Board:
    """A square of cells in regions, numbered in reading order whatever their labels were."""

    def __init__(self, labels: Iterable[Hashable], stars_per_unit: int = 1) -> None:
        self.stars_per_unit = stars_per_unit
        self._last_ruled_out: tuple[CellSet, CellSet] = (0, 0)
        numbers: dict[Hashable, int] = {}
        self.region_of = tuple(numbers.setdefault(label, len(numbers)) for label in labels)
        self.size = isqrt(len(self.region_of))
        if self.size**2 != len(self.region_of) or len(numbers) != self.size:
            raise ValueError("a board has n × n cells in n regions")
        self.grid = grid(self.size)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return False
        return (self.region_of, self.stars_per_unit) == (other.region_of, other.stars_per_unit)

    def __hash__(self) -> int:
        return hash((self.region_of, self.stars_per_unit))

    def __repr__(self) -> str:
        return f"<Board {'/'.join(self.letter_rows())}, {self.stars_per_unit} a unit>"

    @property
    def star_total(self) -> int:
        return self.size * self.stars_per_unit

    def with_stars(self, stars_per_unit: int) -> "Board":
        return Board(self.region_of, stars_per_unit)

    def letter_rows(self) -> list[str]:
        letters = "".join(LETTERS[region] for region in self.region_of)
        return [letters[start : start + self.size] for start in range(0, len(letters), self.size)]

    @cached_property
    def regions(self) -> tuple[Unit, ...]:
        members = [0] * self.size
        for cell, region in enumerate(self.region_of):
            members[region] |= 1 << cell
        return tuple(Unit(Kind.REGION, number, cells) for number, cells in enumerate(members))

    @cached_property
    def has_split_regions(self) -> bool:
        return not all(self.grid.is_connected(region.cells) for region in self.regions)

    @cached_property
    def units(self) -> tuple[Unit, ...]:
        """Regions come first, because that is where a person looks first."""
        return self.regions + self.grid.rows + self.grid.columns

    def units_of(self, cell: Cell) -> tuple[Unit, Unit, Unit]:
        row, column = divmod(cell, self.size)
        return self.regions[self.region_of[cell]], self.grid.rows[row], self.grid.columns[column]

    @cached_property
    def reach(self) -> tuple[CellSet, ...]:
        """For each cell, itself and the cells that its star rules out where a unit holds one."""
        return tuple(
            attacked | self.regions[self.region_of[cell]].cells
            for cell, attacked in enumerate(self.grid.attacks)
        )

    def ruled_out(self, stars: CellSet) -> CellSet:
        """The cells beside a star or in a full unit. A star is among them if it breaks a rule.

        A tap asks many times, so the last answer is kept.
        """
        if stars == self._last_ruled_out[0]:
            return self._last_ruled_out[1]
        attacked, neighbours = 0, self.grid.neighbours
        for star in cells_of(stars):
            attacked |= neighbours[star]
            for unit in self.units_of(star):
                placed = (unit.cells & stars).bit_count()
                if placed >= self.stars_per_unit:
                    attacked |= unit.cells if placed > self.stars_per_unit else unit.cells & ~stars
        self._last_ruled_out = stars, attacked
        return attacked

    def conflicts(self, stars: CellSet) -> CellSet:
        """The stars that break a rule."""
        return stars & self.ruled_out(stars)

    def is_solved_by(self, stars: CellSet) -> bool:
        return stars.bit_count() == self.star_total and not self.conflicts(stars)
