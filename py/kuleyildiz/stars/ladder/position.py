"""A board part of the way to its solution, as the deductions see it."""

from collections.abc import Iterable
from functools import cached_property

from kuleyildiz.stars.board import Board, CellSet, Unit, cells_of
from kuleyildiz.stars.ladder.room import Filling, filling_of


class Position:
    """The stars placed so far, and the free cells: those with no mark that no star rules out."""

    def __init__(self, board: Board, stars: CellSet, free: CellSet) -> None:
        self.board = board
        self.stars = stars
        self.free = free

    @staticmethod
    def of(board: Board, stars: CellSet = 0, dots: CellSet = 0) -> "Position":
        """The position that these marks make. The stars must break no rule."""
        return Position(board, 0, board.grid.everything).after(stars, dots)

    def after(self, stars: CellSet, dots: CellSet = 0) -> "Position":
        board, all_stars = self.board, self.stars | stars
        taken = dots
        for star in cells_of(stars):
            taken |= board.grid.surroundings[star]
            for unit in board.units_of(star):
                if (unit.cells & all_stars).bit_count() == board.stars_per_unit:
                    taken |= unit.cells
        return Position(board, all_stars, self.free & ~taken)

    @property
    def ruled_out(self) -> CellSet:
        """The cells that hold no star, whether they have a dot or a star plainly rules them out."""
        return self.board.grid.everything & ~(self.free | self.stars)

    def need(self, units: Iterable[Unit]) -> int:
        """How many stars these units lack, all told."""
        per_unit, stars = self.board.stars_per_unit, self.stars
        return sum(per_unit - (unit.cells & stars).bit_count() for unit in units)

    @cached_property
    def open_units(self) -> list[tuple[Unit, CellSet, int]]:
        """Each unit that lacks a star, its free cells and its need, in the order people look.

        That is regions before lines, and then the fewer free cells the sooner.
        """
        board, stars, free = self.board, self.stars, self.free
        per_unit = board.stars_per_unit
        ordered = []
        for units in (board.regions, board.grid.rows + board.grid.columns):
            found = [
                (unit, unit.cells & free, need)
                for unit in units
                if (need := per_unit - (unit.cells & stars).bit_count())
            ]
            ordered += sorted(found, key=lambda entry: entry[1].bit_count())
        return ordered

    @cached_property
    def filling(self) -> Filling:
        if self.board.stars_per_unit == 1:
            return Filling(self.board.reach, self.free)
        nearly_full = (cells for _, cells, need in self.open_units if need == 1)
        return filling_of(self.board.grid, nearly_full)
