"""A plain solver and a literal reading of the ladder, which share no code with the engine.

A board is a list of rows of letters, and a cell is `(row, column)`.
"""

from functools import cache
from itertools import combinations, permutations, product

LEVELS = ["easy", "medium", "hard", "expert", "chain", "beyond"]


def cells(bits, size):
    """Read one of the engine's cell sets."""
    return {divmod(index, size) for index in range(size * size) if bits >> index & 1}


def bits(cells, size):
    return sum(2 ** (row * size + column) for row, column in cells)


def clash(rows, one, other):
    (r1, c1), (r2, c2) = one, other
    touching = abs(r1 - r2) <= 1 and abs(c1 - c2) <= 1
    return one != other and (r1 == r2 or c1 == c2 or touching or rows[r1][c1] == rows[r2][c2])


def all_cells(rows):
    return list(product(range(len(rows)), repeat=2))


def regions(rows):
    letters = sorted(set("".join(rows)))
    return [{(r, c) for r, c in all_cells(rows) if rows[r][c] == letter} for letter in letters]


def is_connected(region):
    reached = [min(region)]
    for r, c in reached:
        reached += {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & region - set(reached)
    return len(reached) == len(region)


class Checker:
    def __init__(self, rows):
        self.cells = set(all_cells(rows))
        lines = range(len(rows))
        self.kinds = [
            regions(rows),
            [{(r, c) for c in lines} for r in lines],
            [{(r, c) for r in lines} for c in lines],
        ]
        self.units = [unit for kind in self.kinds for unit in kind]
        self.attacked = cache(lambda star: {c for c in self.cells if clash(rows, star, c)})

    def solutions(self):
        """Every solution, by trying each free cell of the unit that has fewest."""

        def extend(stars, free):
            starless = [unit & free for unit in self.units if not unit & stars]
            if not starless:
                yield stars
            for cell in sorted(min(starless, key=len, default=())):
                yield from extend(stars | {cell}, free - self.attacked(cell) - {cell})

        return list(extend(set(), self.cells))

    def level(self):
        """The level of a board that has one solution."""
        free, highest = set(self.cells), 1
        while len(free) > len(self.kinds[0]):
            rung, gone = self.lowest_rung(free)
            if not gone:
                return "beyond"
            free, highest = free - gone, max(highest, rung)
        return LEVELS[highest - 1]

    def yields_to_last_cells(self):
        """Whether it is enough to star, again and again, a unit's only free cell."""
        free = set(self.cells)
        while gone := self.last_cells(free):
            free -= gone
        return len(free) == len(self.kinds[0])

    def lowest_rung(self, free):
        """The first rung that rules out some of `free`, which includes the stars, and what."""
        rungs = [self.rung_1, self.rung_2, self.rung_3, self.rung_4, self.rung_5]
        for number, rung in enumerate(rungs, start=1):
            if gone := rung(free):
                return number, gone
        return 6, set()

    def last_cells(self, free):
        stars = [min(unit & free) for unit in self.units if len(unit & free) == 1]
        return {cell for star in stars for cell in self.attacked(star)} & free

    def rung_1(self, free):
        return self.last_cells(free) | self.confinements(free, 1)

    def rung_2(self, free):
        options = [unit & free for unit in self.units]
        return {cell for cell in free if any(left <= self.attacked(cell) for left in options)}

    def rung_3(self, free):
        return self.confinements(free, 2)

    def rung_4(self, free):
        counts = range(3, len(self.kinds[0]) // 2 + 1)
        return next(filter(None, (self.confinements(free, count) for count in counts)), set())

    def rung_5(self, free):
        return {cell for cell in free if self.fails(free - self.attacked(cell))}

    def fails(self, free):
        while all(unit & free for unit in self.units):
            gone = self.rung_2(free)
            if not gone:
                return False
            free = free - gone
        return True

    def confinements(self, free, count):
        gone = set()
        for units, covers in permutations(self.kinds, 2):
            spans = [
                (unit, {number for number, cover in enumerate(covers) if cover & unit})
                for unit in (unit & free for unit in units)
            ]
            for group in combinations([span for span in spans if len(span[1]) <= count], count):
                numbers = set().union(*(span for _, span in group))
                if len(numbers) == count:
                    covered = set().union(*(covers[number] for number in numbers))
                    gone |= (covered & free).difference(*(unit for unit, _ in group))
        return gone
