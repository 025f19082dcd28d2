"""What to make for a set, and the quick sets."""

from typing import NamedTuple, TypeAlias

from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.sets.puzzle_set import CourseStage
from kuleyildiz.stars.figures import BoardChoice, FigureParameters, all_figures
from kuleyildiz.stars.parameters import OFFERED, Level, Parameters
from kuleyildiz.stars.puzzle import Puzzle


class TowerOrder(NamedTuple):
    """A tower whose start is yet to be drawn."""

    variant: Variant
    disks: int


Order: TypeAlias = BoardChoice | TowerOrder | CourseStage


class Recipe(NamedTuple):
    """A quick set, whose puzzles are made afresh each time."""

    orders: tuple[Order, ...]
    example: bool = False


def _boards(level: Level, *sizes: int) -> tuple[Parameters, ...]:
    return tuple(Parameters(size, level, 1) for size in sizes)


def _figures(level: Level, *ids: str) -> tuple[FigureParameters, ...]:
    return tuple(FigureParameters(all_figures()[name], level) for name in ids)


def _towers(variant: Variant, *disk_counts: int) -> tuple[TowerOrder, ...]:
    return tuple(TowerOrder(variant, disks) for disks in disk_counts)


RECIPES = {
    "boards": Recipe(_boards(Level.BEGINNER, 5, 5, 6, 6), example=True),
    "figures": Recipe(
        _figures(Level.BEGINNER, "heart", "mushroom", "fish", "tulip")
        + _figures(Level.EASY, "house", "ice-cream")
    ),
    "towers": Recipe(
        _towers(Variant.CLASSIC, 3, 4)
        + _towers(Variant.SCRAMBLED, 4)
        + _towers(Variant.FOUR, 5)
        + _towers(Variant.CLASSIC, 5),
        example=True,
    ),
}
FIRST_RECIPE = "boards"


def nearest_offered(puzzle: Puzzle) -> Parameters:
    """What to make in place of a board. One that was brought may have no like."""
    board, levels = puzzle.board, list(Level)
    rank = levels.index(puzzle.level or Level.EASY)
    return min(
        OFFERED,
        key=lambda offered: (
            abs(offered.stars_per_unit - board.stars_per_unit),
            abs(offered.size - board.size),
            abs(levels.index(offered.level) - rank),
        ),
    )
