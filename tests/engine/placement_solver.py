"""Solves a board with any number of stars by placing whole units. It knows nothing of the ladder.

A board is a list of rows of letters, and a cell is `(row, column)`.
"""

from itertools import combinations

from engine.stars_checker import all_cells, bits, cells, regions


def solutions(rows, k):
    size = len(rows)
    lines = [
        {cell for cell in all_cells(rows) if cell[axis] == n}
        for axis in (0, 1)
        for n in range(size)
    ]
    units = [bits(unit, size) for unit in regions(rows) + lines]
    around = {
        2 ** (r * size + c): bits(
            {(y, x) for y, x in all_cells(rows) if max(abs(y - r), abs(x - c)) == 1}, size
        )
        for r, c in all_cells(rows)
    }

    def placements(unit):
        for stars in combinations([cell for cell in around if cell & unit], k):
            empty = unit - sum(stars)
            for star in stars:
                empty |= around[star]
            if not empty & sum(stars):
                yield sum(stars), empty

    def extend(stars, empty, options):
        """A placement is the stars of one unit, and the cells that they leave empty."""
        while True:
            options = [[p for p in ways if not (p[0] & empty or p[1] & stars)] for ways in options]
            if not all(options):
                return
            before = stars, empty
            for ways in options:
                always_star = always_empty = -1
                for placed, emptied in ways:
                    always_star, always_empty = always_star & placed, always_empty & emptied
                stars, empty = stars | always_star, empty | always_empty
            if (stars, empty) == before:
                break
        options = [ways for ways in options if len(ways) > 1]
        if not options:
            yield cells(stars, size)
        for placed, emptied in min(options, key=len, default=()):
            yield from extend(stars | placed, empty | emptied, options)

    return list(extend(0, 0, [list(placements(unit)) for unit in units]))
