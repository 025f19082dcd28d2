"""A board that is only shown, on paper or in a list."""

import re

from kuleyildiz.stars.board import Board
from kuleyildiz.web.stars.still_board import still_board


def test_regions_in_pieces_are_lettered_with_one_element_a_row():
    rows = ["AABB", "CCBA", "CDDD", "CCDD"]
    drawn = re.findall(r'x="([^"]*)" y="([^"]*)">(\w+)</text>', still_board(Board("".join(rows))))
    assert drawn == [("0.1 1.1 2.1 3.1", f"{n}.34", row) for n, row in enumerate(rows)]
