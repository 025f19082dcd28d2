"""The figures of picture boards, read from `figure_drawings.txt`, and which one a board shows."""

import pkgutil
from collections.abc import Iterator
from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from kuleyildiz.stars.board import Board, CellSet, cell_set
from kuleyildiz.stars.parameters import Level, Parameters

_COLOUR_OF_LETTER = {
    "B": "blue",
    "E": "grey",
    "G": "green",
    "K": "pink",
    "N": "brown",
    "O": "orange",
    "P": "purple",
    "R": "red",
    "T": "turquoise",
    "V": "navy",
    "W": "white",
    "Y": "yellow",
}

Placement: TypeAlias = dict[str, CellSet]
"""A figure on a board: the cells of each of its regions, by the name of its colour."""


class Family(Enum):
    """Figures that belong together."""

    YARD = "yard"
    WILD = "wild"
    SEA = "sea"
    NATURE = "nature"
    FRUIT = "fruit"
    KITCHEN = "kitchen"
    VEHICLES = "vehicles"
    SKY = "sky"
    TALES = "tales"
    HOME = "home"


class Figure(NamedTuple):
    """The shape on a picture board: one to three regions, each in a colour of its own."""

    id: str
    family: Family
    size: int
    """That of its boards."""
    levels: tuple[Level, ...]
    """Those at which it is offered, easiest first."""
    rows: tuple[str, ...]
    """Its drawing, with no margin: a colour's letter for each of its cells, and `.` for others."""

    @property
    def region_sizes(self) -> list[int]:
        letters = "".join(self.rows).replace(".", "")
        return sorted(map(letters.count, set(letters)))

    def parameters(self, level: Level) -> Parameters:
        return Parameters(self.size, level)

    def placements(self) -> list[Placement]:
        """Where new boards have it: facing either way, as near the middle as it goes."""
        return [
            _placed(rows, self.size, top, left)
            for rows in (self.rows, _mirrored(self.rows))
            for top in _near_middle(self.size - len(rows))
            for left in _near_middle(self.size - len(rows[0]))
        ]


class ShownFigure(NamedTuple):
    """A figure as a board shows it."""

    figure: Figure
    colours: dict[int, str]
    """The name of the colour of each of the board's regions that is part of the figure."""


@cache
def all_figures() -> dict[str, Figure]:
    """By id, in the order in which they were added. That order never changes."""
    source = pkgutil.get_data("kuleyildiz.stars", "figure_drawings.txt")
    assert source is not None
    _, *paragraphs = source.decode().split("\n\n")
    return {figure.id: figure for figure in map(_read_figure, paragraphs)}


@lru_cache(maxsize=128)
def figure_on(board: Board) -> ShownFigure | None:
    """The figure that some of this board's regions form, wherever the board came from.

    Since the regions alone say so, no link, save or set has to store a figure.
    """
    number_of = {region.cells: region.number for region in board.regions}
    for figure in all_figures().values():
        if figure.size == board.size:
            for placement in _placements_among(figure, list(number_of)):
                colours = {number_of[cells]: colour for colour, cells in placement.items()}
                return ShownFigure(figure, colours)
    return None


def _placements_among(figure: Figure, regions: list[CellSet]) -> Iterator[Placement]:
    # Counting cells settles nearly every figure, and is much quicker than placing it.
    if {*figure.region_sizes} <= {*map(int.bit_count, regions)}:
        for placement in figure.placements():
            if all(cells in regions for cells in placement.values()):
                yield placement


def _read_figure(paragraph: str) -> Figure:
    heading, *rows = paragraph.splitlines()
    name, family, size, *levels = heading.split()
    return Figure(name, Family(family), int(size), tuple(map(Level, levels)), tuple(rows))


def _mirrored(rows: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(row[::-1] for row in rows)


def _near_middle(spare: int) -> list[int]:
    """The margins that share out some spare cells evenly: two of them if the number is odd."""
    return sorted({spare // 2, (spare + 1) // 2})


def _placed(rows: tuple[str, ...], size: int, top: int, left: int) -> Placement:
    cells: dict[str, list[int]] = {}
    for row, letters in enumerate(rows, start=top):
        for column, letter in enumerate(letters, start=left):
            if letter != ".":
                cells.setdefault(_COLOUR_OF_LETTER[letter], []).append(row * size + column)
    return {colour: cell_set(region) for colour, region in cells.items()}
