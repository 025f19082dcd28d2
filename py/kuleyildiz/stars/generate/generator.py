"""New boards: sketch one, then move its borders until the ladder solves it.

What the ladder solves has only one solution, so no search is needed.
"""

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, Cell, CellSet, Grid, grid
from kuleyildiz.stars.generate.sketch import sketch
from kuleyildiz.stars.generate.stable_random import StableRandom
from kuleyildiz.stars.ladder.sieve import Sieve
from kuleyildiz.stars.parameters import TOP_RUNG, Level, Parameters
from kuleyildiz.stars.puzzle import Puzzle

_MOST_DRAFTS = 1000
_SURE_SEED = 0
"""The tests show that this seed gives a board of every size and level."""

_PATIENCE = 2
"""Moves without a new best, for each row of the board, before a draft is given up."""

_SETBACK = 10
"""A move may leave up to this many more cells in doubt: that is the way out of a dead end."""


def generate(parameters: Parameters, seed: int) -> Work[Puzzle]:
    """A board of exactly this level. The same arguments give the same board everywhere."""
    size, level, _ = parameters
    if not parameters.is_offered:
        raise ValueError(f"{level.value} boards are not offered at {size}×{size}")
    # With the same random, the levels of one seed would all share their stars.
    return _first_good_draft(size, level, StableRandom(seed * 16 + TOP_RUNG[level]))


def _first_good_draft(size: int, level: Level, random: StableRandom) -> Work[Puzzle]:
    for _ in range(_MOST_DRAFTS):
        draft = _Draft(grid(size), level, random)
        yield
        if (yield from draft.carve()):
            return Puzzle(Board(draft.sieve.region_of), draft.stars, level)
    return (yield from generate(Parameters(size, level), _SURE_SEED))


def _band_width(size: int, level: Level, random: StableRandom) -> int:
    if level is Level.EXPERT:
        return random.choice(range(3, size // 2))
    return 2 if level is Level.HARD else 0


class _Draft:
    """Fixed stars, in regions that are still being shaped."""

    def __init__(self, grid: Grid, level: Level, random: StableRandom) -> None:
        self.stars, region_of, self._band = sketch(
            grid, _band_width(grid.size, level, random), random
        )
        self.sieve = Sieve(grid, region_of)
        self._grid = grid
        self._rung = TOP_RUNG[level]
        self._random = random
        self._largest_region = min(3 * grid.size, (grid.size**2 - 1) // 2)
        self._most_dominoes = max(2, grid.size // 3)
        self._banded = [
            number
            for number, region in enumerate(self.sieve.regions)
            if region & self.stars & self._band
        ]

    def carve(self) -> Work[bool]:
        """Give cells that stay in doubt to other regions. False if that leads nowhere."""
        if not self._is_shapely():
            return False
        free = yield from self._solve()
        if (yield from self._is_too_easy(free)):
            return False
        best, idle = free.bit_count(), 0
        while free != self.stars:
            idle += 1
            if idle > _PATIENCE * self._grid.size:
                return False
            free = yield from self._try_a_move(free)
            if free.bit_count() < best:
                best, idle = free.bit_count(), 0
        return True

    def _is_shapely(self) -> bool:
        """Left alone, carving would end in one giant region strewn with crumbs."""
        sizes = [region.bit_count() for region in self.sieve.regions]
        return (
            min(sizes) > 1
            and max(sizes) <= self._largest_region
            and sizes.count(2) <= self._most_dominoes
        )

    def _solve(self) -> Work[CellSet]:
        """What the planted deduction and rungs 1 and 2 leave: far cheaper than seeking groups."""
        free = self._grid.everything ^ self._band
        for number in self._banded:
            free |= self.sieve.regions[number]
        return self.sieve.sift(free, min(self._rung, 2))

    def _is_too_easy(self, free: CellSet) -> Work[bool]:
        """Whether lower rungs get as far as `free`. A band has to matter from first to last."""
        if self._rung == 1 or not (self._band or free == self.stars):
            return False
        lower = yield from self.sieve.sift(self._grid.everything, self._rung - 1)
        return not lower & ~free

    def _try_a_move(self, free: CellSet) -> Work[CellSet]:
        """Move a border and keep it if that helps. Returns the cells that are then free."""
        region_of = self.sieve.region_of
        start = self._doubtful_cell(free)
        giver = region_of[start]
        region = self.sieve.regions[giver]
        tunnel, door = self._dig_out(1 << start, region)
        if not door:
            return free
        taker = region_of[self._random.cell(door)]
        # Whatever the tunnel cuts off from the star goes with it.
        gift = region ^ self._grid.piece(region & self.stars, region ^ tunnel)
        if taker in self._banded and gift & ~self._band:
            return free
        self.sieve.hand_over(gift, giver, taker)
        if self._is_shapely():
            after = yield from self._solve()
            tolerated = free.bit_count() + _SETBACK * self._random.fraction()
            if after.bit_count() <= tolerated and not (yield from self._is_too_easy(after)):
                return after
        self.sieve.hand_over(gift, taker, giver)
        return free

    def _doubtful_cell(self, free: CellSet) -> Cell:
        """A free cell that holds no star, by preference in a region that is nearly settled."""
        doubts = free ^ self.stars
        unsettled = [region for region in self.sieve.regions if region & doubts]
        # A region of two cells has none to give.
        givers = [region for region in unsettled if region.bit_count() > 2] or unsettled

        def cost(region: CellSet) -> tuple[bool, int]:
            # An intruder that shrinks helps only a player who has seen the planted deduction.
            intrudes = region & self._band and region & ~self._band
            return not intrudes, (region & doubts).bit_count()

        region = min(self._random.choice(givers), self._random.choice(givers), key=cost)
        return self._random.cell(region & doubts)

    def _dig_out(self, start: CellSet, region: CellSet) -> tuple[CellSet, CellSet]:
        """A winding way from a cell to the border of its region, and the cells beyond its end."""
        beside = self._grid.beside
        border = beside(self._grid.everything ^ region)
        tunnel = tip = start
        while not tip & border and (onward := beside(tip) & ~(tunnel | self.stars)):
            tip = 1 << self._random.cell(onward & border or onward)
            tunnel |= tip
        return tunnel, beside(tip) & ~region
