"""A plain solver and a literal reading of the ladder for two or more stars.

It shares no code with the engine. A board is a list of rows of letters, a cell is `(row, column)`,
and a position is two sets of cells: the stars and the free ones.
"""

from functools import cache, lru_cache
from itertools import combinations, pairwise, product

from engine.stars_checker import LEVELS, all_cells, regions


def touch(one, other):
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def fits(cells, count):
    """Whether so many stars go on the cells without touching."""
    return count <= 0 or _fits(tuple(sorted(cells)), count)


@lru_cache(maxsize=100_000)
def _fits(cells, count):
    return any(
        fits([later for later in cells[index:] if not touch(cell, later)], count - 1)
        for index, cell in enumerate(cells)
    )


@cache
def touching(size):
    cells = list(product(range(size), repeat=2))
    return {star: {cell for cell in cells if touch(cell, star)} for star in cells}


@cache
def arrangements(size, k):
    """Every way to put k stars in each row and column, row by row."""
    choices = [c for c in combinations(range(size), k) if all(b - a > 1 for a, b in pairwise(c))]
    may_follow = {
        above: [c for c in choices if all(abs(a - b) > 1 for a in above for b in c)]
        for above in [(), *choices]
    }

    def extend(rows, used):
        if len(rows) == size:
            yield {(row, column) for row, columns in enumerate(rows) for column in columns}
            return
        for columns in may_follow[rows[-1] if rows else ()]:
            if all(used.count(column) < k for column in columns):
                yield from extend([*rows, columns], used + columns)

    return list(extend([], ()))


class ManyStarChecker:
    def __init__(self, rows, k):
        self.k, self.size, self.cells = k, len(rows), set(all_cells(rows))
        self.touching = touching(self.size)
        numbers = range(self.size)
        self.regions = regions(rows)
        self.directions = [
            [{(r, c) for c in numbers} for r in numbers],
            [{(r, c) for r in numbers} for c in numbers],
        ]
        self.units = self.regions + self.directions[0] + self.directions[1]
        self.bands = [
            (set().union(*lines[first:last]), last - first)
            for lines in self.directions
            for first, last in combinations(range(self.size + 1), 2)
        ]

    def solutions(self):
        return [
            stars
            for stars in arrangements(self.size, self.k)
            if all(len(region & stars) == self.k for region in self.regions)
        ]

    def level(self):
        """The level of a board that has one solution, taking all past rung 4 for a chain."""
        stars, free, highest = set(), self.cells, 1
        while free:
            rung, placed, gone = self.lowest_rung(stars, free)
            if rung == 5:
                return "chain"
            for star in placed:
                stars, free = stars | {star}, free - self.taken_by(star, stars)
            free, highest = free - gone, max(highest, rung)
        return LEVELS[highest - 1]

    def lowest_rung(self, stars, free):
        """The first rung that helps, with all the stars and all the dots that it gives."""
        for rung, deduce in enumerate([self.fit, self.count, self.squeeze, self.shares], 1):
            found = list(deduce(stars, free))
            placed, gone = (set().union(*(pair[side] for pair in found)) for side in (0, 1))
            if placed or gone:
                return rung, placed, gone
        return 5, set(), set()

    def need(self, area, stars, units=1):
        return units * self.k - len(area & stars)

    def taken_by(self, star, stars):
        filled = [unit for unit in self.units if star in unit and self.need(unit, stars) == 1]
        return self.touching[star].union(*filled)

    def fitting(self, stars, free):
        taken = {cell: self.taken_by(cell, stars) for cell in free}

        def fit_in(cells, count):
            if not count:
                return set(), cells
            placed = {cell for cell in cells if not fits(cells - {cell}, count)}
            return placed, {c for c in free if not fits(cells - taken[c], count - (c in cells))}

        return fit_in

    def fit(self, stars, free):
        fit_in = self.fitting(stars, free)
        return (fit_in(unit & free, self.need(unit, stars)) for unit in self.units)

    def count(self, stars, free):
        for band, width in self.bands:
            reaching = [region for region in self.regions if region & free & band]
            inside = [region for region in reaching if region & free <= band]
            if sum(self.need(region, stars) for region in inside) == self.need(band, stars, width):
                yield set(), (band & free).difference(*inside)
            if sum(self.need(region, stars) for region in reaching) == self.need(
                band, stars, width
            ):
                yield set(), set().union(*reaching) & free - band

    def squeeze(self, stars, free):
        fit_in = self.fitting(stars, free)
        pairs = (band for band, width in self.bands if width == 2)
        return (fit_in(band & free, self.need(band, stars, 2)) for band in pairs)

    def shares(self, stars, free):
        def room(cells, most):
            return max(count for count in range(most + 1) if fits(cells, count))

        fit_in = self.fitting(stars, free)
        needs = [(region & free, self.need(region, stars)) for region in self.regions]
        for band, width in self.bands:
            most = [room(cells & band, need) for cells, need in needs]
            least = [need - room(cells - band, need) for cells, need in needs]
            for shares in (most, least):
                if sum(shares) == self.need(band, stars, width):
                    for (cells, need), share in zip(needs, shares, strict=True):
                        yield fit_in(cells & band, share)
                        yield fit_in(cells - band, need - share)
