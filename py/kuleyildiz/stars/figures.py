"""The figures of picture boards, read from `figure_drawings.txt`, and which one a board shows."""

import pkgutil
from collections.abc import Iterator, Mapping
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

    def nearest_level(self, level: Level) -> Level:
        """Of those that it offers. Of two that are as near, the easier."""
        order = list(Level)
        return min(self.levels, key=lambda own: abs(order.index(own) - order.index(level)))

    @property
    def in_the_corner(self) -> Placement:
        """As it is drawn, at the top left of a board of its size."""
        return _placed(self.rows, self.size, top=0, left=0)

    def placements(self) -> list[Placement]:
        """Where new boards have it: facing either way, as near the middle as it goes."""
        return [
            _placed(rows, self.size, top, left)
            for rows in (self.rows, _mirrored(self.rows))
            for top in _near_middle(self.size - len(rows))
            for left in _near_middle(self.size - len(rows[0]))
        ]


class FigureParameters(NamedTuple):
    """What a player chooses of a picture board."""

    figure: Figure
    level: Level


BoardChoice: TypeAlias = Parameters | FigureParameters


@cache
def all_figures() -> dict[str, Figure]:
    """By id, in the order in which they were added. That order never changes."""
    source = pkgutil.get_data("kuleyildiz.stars", "figure_drawings.txt")
    assert source is not None
    _, *paragraphs = source.decode().split("\n\n")
    return {figure.id: figure for figure in map(_read_figure, paragraphs)}


def figure_on(board: Board) -> Figure | None:
    """The figure that some of this board's regions form, wherever the board came from.

    Since the regions alone say so, no link, save or set has to store a figure.
    """
    return _recognise(board)[0]


def figure_colours(board: Board) -> Mapping[int, str]:
    """The natural colour of each region that is part of a figure. Empty on a plain board."""
    return _recognise(board)[1]


def figure_parameters(board: Board, level: Level | None) -> FigureParameters | None:
    """What to ask the generator for to get another picture board like this one."""
    figure = figure_on(board)
    return FigureParameters(figure, figure.nearest_level(level)) if figure and level else None


def figures_at(level: Level) -> list[Figure]:
    """Those that are offered at this level."""
    return [figure for figure in all_figures().values() if level in figure.levels]


@lru_cache(maxsize=128)
def _recognise(board: Board) -> tuple[Figure | None, dict[int, str]]:
    number_of = {region.cells: region.number for region in board.regions}
    for figure in all_figures().values():
        if (figure.size, 1) == (board.size, board.stars_per_unit):
            for placement in _placements_among(figure, list(number_of)):
                return figure, {number_of[cells]: colour for colour, cells in placement.items()}
    return None, {}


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
