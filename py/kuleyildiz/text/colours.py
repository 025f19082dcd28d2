"""Regions by their colours, as players name them."""

from kuleyildiz.stars.board import LETTERS, Board
from kuleyildiz.stars.colours import region_colours
from kuleyildiz.text.catalog import Words


def colour_name(words: Words, board: Board, region: int) -> str | None:
    """`yellow`. None on a board so large that colours repeat."""
    colours = region_colours(board)
    return words(f"colours.name.{colours[region]}") if len(set(colours)) == len(colours) else None


def region_name(words: Words, board: Board, region: int) -> str:
    """`yellow region`, or `region M` where colours repeat."""
    if colour := colour_name(words, board, region):
        return words("colours.region", colour=colour)
    return words("colours.lettered_region", letter=LETTERS[region])
