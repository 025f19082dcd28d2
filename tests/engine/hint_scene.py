"""What a reader sees when a picture lies over a marked board, and what each of its signs asserts.

It takes only values from the engine, and no reasoning. A cell is `(row, column)`.
"""

from functools import cache, cached_property, lru_cache

from engine import placement_solver

FINDING = ("THEN_LAST_CELL", "AMONG_LAST_CELLS", "STAR_BESIDE_BLOCKS")
"""The sentences with which a chain finds a star."""


@lru_cache(1 << 14)
def as_cells(bits, size):
    return frozenset(divmod(n, size) for n in range(bits.bit_length()) if bits >> n & 1)


@cache
def around(cell):
    """The cell and those that it touches."""
    return frozenset(
        (cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)
    )


def joined(areas):
    return frozenset().union(*areas)


def room(cells):
    """The most stars that go on the cells without touching."""
    is_wide = len({column for _, column in cells}) > len({row for row, _ in cells})
    return _room(tuple(sorted(cell[::-1] if is_wide else cell for cell in cells)))


@lru_cache(1 << 16)
def _room(cells):
    if not cells:
        return 0
    apart = tuple(cell for cell in cells if cell not in around(cells[0]))
    return max(1 + _room(apart), _room(cells[1:]))


class Rules:
    """A board's rows, columns and regions, read from its letters."""

    def __init__(self, board):
        self.rows, self.k = board.letter_rows(), board.stars_per_unit
        self.size = len(self.rows)
        self.cells = as_cells(2 ** (self.size**2) - 1, self.size)
        self.units, self.units_of = {}, {}
        for row, column in self.cells:
            region = ord(self.rows[row][column]) - ord("A")
            names = ("row", row), ("column", column), ("region", region)
            self.units_of[row, column] = [self.units.setdefault(name, set()) for name in names]
            for unit in self.units_of[row, column]:
                unit.add((row, column))

    @cached_property
    def solutions(self):
        """A caller that knows them already may set them."""
        return placement_solver.solutions(self.rows, self.k)

    def of_kind(self, kind):
        return [self.units[kind, number] for number in range(self.size)]


rules_of = lru_cache(64)(Rules)


class Knowledge:
    """The stars and the empty cells that a sentence takes as given, and what plainly follows."""

    def __init__(self, rules, stars, empty):
        self.rules, self.k = rules, rules.k
        self.stars, self.empty = frozenset(stars), frozenset(empty)

    @cached_property
    def attacked(self):
        full = (unit for unit in self.rules.units.values() if len(unit & self.stars) >= self.k)
        return joined((*full, *map(around, self.stars))) - self.stars

    @cached_property
    def free(self):
        return self.rules.cells - self.stars - self.empty - self.attacked

    def need(self, area):
        """The stars that some whole units of one kind lack, or None for any other area."""
        for kind in ("region", "row", "column"):
            units = [unit for unit in self.rules.of_kind(kind) if unit <= area]
            if sum(map(len, units)) == len(area):
                return self.k * len(units) - len(area & self.stars)
        return None

    def filled_by(self, star):
        """The units that a star on this cell gives their last star."""
        others = self.stars - {star}
        return [unit for unit in self.rules.units_of[star] if len(unit & others) == self.k - 1]

    def taken_by(self, star):
        return around(star).union(*self.filled_by(star)) - {star}

    def room_beside(self, star, cells):
        """The most stars on some free cells once a star is placed, which counts if it is on one."""
        return room(cells - self.taken_by(star) - {star}) + (star in cells)

    def shares(self, lines, *, most):
        """The most stars that each region can give some lines, or the least that it must."""
        shares = {}
        for number, region in enumerate(self.rules.of_kind("region")):
            cells, need = region & self.free, self.need(region)
            if cells & lines:
                fit = min(need, room(cells & lines if most else cells - lines))
                shares[number] = fit if most else need - fit
        return shares


class Scene(Knowledge):
    """A picture over a board with the player's `(stars, dots)` or `(stars, dots, boxes)`.

    A mark that is shown as wrong does not count, and what a chain has supposed so far does.
    """

    def __init__(self, board, marks, picture):
        rules = rules_of(board)
        size = rules.size

        def cells(bits):
            return as_cells(bits, size)

        def cell(number):
            return None if number is None else divmod(number, size)

        def area(units):
            return joined(rules.units[unit.kind.value, unit.number] for unit in units)

        self.picture, self.number = picture, picture.number
        self.cell, self.trial = cell(picture.cell), cell(picture.trial)
        self.units, self.covers = area(picture.units), area(picture.covers)
        self.outlines = [cells(outline) for outline in picture.outlines]
        self.area = joined(self.outlines)
        self.rings, self.crosses = cells(picture.rings), cells(picture.crosses)
        self.wrong, self.ruled_out = cells(picture.circled), cells(picture.ruled_out)
        self.blocks = [(cells(block.cells), block.holds) for block in picture.blocks]
        self.tallies = [(cells(tally.cells), tally.stars) for tally in picture.tallies]
        self.marked_stars, self.marked_dots = map(cells, marks[:2])
        self.boxes = [(cells(box), count) for boxes in marks[2:] for box, count in boxes]
        self.own_box, self.wrong_box = cells(picture.own_box), cells(picture.wrong_box)
        self.chain = [cell(star) for star in picture.chain_stars]
        self.chain_crosses = cells(picture.chain_dots)
        self.is_supposed = bool(self.chain or self.chain_crosses)

        self.caster, self.beams, self.taken = None, [], frozenset()
        if shadow := picture.shadow:
            self.caster, self.taken = cell(shadow.star), cells(shadow.taken)
            self.beams = [area([unit]) for unit in shadow.by_filling]

        # A chain draws the star that it has just found as its newest, but may not yet rely on it.
        is_finding = self.chain[-1:] == [self.cell] and picture.say.name in FINDING
        self.found = cells(picture.stars) | ({self.cell} if is_finding else set())
        stars = self.marked_stars - self.wrong | set(self.chain) - self.found
        super().__init__(rules, stars, self.marked_dots - self.wrong | self.chain_crosses)

    @property
    def room(self):
        return sum(holds for _, holds in self.blocks)

    @property
    def boxed(self):
        return joined(cells for cells, _ in self.blocks)

    def is_wrong(self, cell):
        """Whether the player's mark is in no solution, short of giving up other marks for it."""

        def kept(solution):
            return self.marked_stars & solution | self.marked_dots - solution

        sets = [kept(solution) for solution in self.rules.solutions]
        return cell in self.marked_stars | self.marked_dots and any(
            not any(marks | {cell} <= others for others in sets) for marks in sets
        )

    def holds(self, cells, count):
        """Whether the cells lack so many stars. For a part of a region only a solution can tell."""
        if cells == self.own_box:
            lacking = [
                (box & self.free, stars - len(box & self.stars)) for box, stars in self.boxes
            ]
            return (cells, count) in lacking
        if (need := self.need(cells)) is not None:
            return need == count
        return any(len(cells & stars - self.stars) == count for stars in self.rules.solutions)


def check_signs(scene):
    """Each sign means what it always does, whatever is said beside it."""
    assert scene.rings <= scene.free, "a ring where no star can go"
    assert scene.found <= scene.free, "a star follows where none can go"
    assert not scene.crosses & scene.stars, "a cross on a star"
    faint_dots = scene.ruled_out - scene.marked_stars
    assert faint_dots <= scene.empty | scene.attacked, "a faint dot with no cause"
    assert all(map(scene.is_wrong, scene.wrong)), "a right mark is shown as wrong"
    assert all(room(cells) == holds for cells, holds in scene.blocks), "a box with a false number"
    assert all(scene.holds(*tally) for tally in scene.tallies), "a label with a false number"
    if scene.own_box:
        assert scene.area == scene.own_box, "a box that is not framed"
        assert scene.own_box in [cells & scene.free for cells, _ in scene.boxes], "no such box"
    if scene.caster:
        assert all(beam in scene.filled_by(scene.caster) for beam in scene.beams), "a false beam"
        near = around(scene.caster) if scene.picture.shadow.by_touch else ()
        assert scene.taken <= joined([near, *scene.beams]), "a cell is taken with no cause drawn"
    if not scene.is_supposed:
        assert any(
            scene.found <= stars and not scene.crosses & stars for stars in scene.rules.solutions
        ), "a conclusion that no solution has"
