"""Reads the Yıldızlar board that a page shows, for the tests and the benchmark that play it."""

from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board, cells_of
from kuleyildiz.stars.ladder.analysis import analyse

REGIONS = "[...document.querySelectorAll('[data-cell]')].map((cell) => cell.dataset.region)"
"""A script whose value is the region of each cell, in reading order."""


def star_selectors(regions: list[str]) -> list[str]:
    board = Board(regions)
    places = (divmod(cell, board.size) for cell in cells_of(finish(analyse(board)).solution))
    return [f"[data-cell='{row},{column}']" for row, column in places]
