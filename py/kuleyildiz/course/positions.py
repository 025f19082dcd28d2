"""Varies a board of Yıldızlar, and finds where on it a technique is the easiest next step."""

from random import Random

from kuleyildiz.core.work import Work
from kuleyildiz.course.tasks import Start
from kuleyildiz.stars.board import Board, CellSet, cell_set, cells_of
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.sieve import Sieve
from kuleyildiz.stars.ladder.solver import easiest_step
from kuleyildiz.stars.ladder.steps import Chain, Step
from kuleyildiz.stars.ladder.techniques import Technique
from kuleyildiz.stars.play.marks import Marks

MOST_LINKS = 2
"""A player is never asked to find a longer chain."""
RAGGED_SHARE = 0.2
"""The share of border-lengthening changes that are made. More would fray the regions."""


def turned(start: Start, random: Random) -> Start:
    """One of the eight rotations and reflections."""
    board, size = start.board, start.board.size
    rows, columns = (range(size)[:: random.choice((1, -1))] for _ in range(2))
    down, across = random.choice(((size, 1), (1, size)))
    sources = [row * down + column * across for row in rows for column in columns]

    def moved(cells: CellSet) -> CellSet:
        return cell_set(cell for cell, source in enumerate(sources) if cells >> source & 1)

    regions = (board.region_of[source] for source in sources)
    marks = Marks(*map(moved, start.marks))
    return Start(Board(regions, board.stars_per_unit), marks, moved(start.solution))


def redrawn(board: Board, solution: CellSet, tries: int, random: Random) -> Board:
    """Give cells to neighbouring regions. The solution's stars stay, so it remains a solution."""
    grid, region_of = board.grid, list(board.region_of)
    regions = [region.cells for region in board.regions]
    starless = list(cells_of(grid.everything ^ solution))
    for cell in random.choices(starless, k=tries):
        giver, bit = region_of[cell], 1 << cell
        rest, sides = regions[giver] ^ bit, grid.beside(bit)
        if not sides & ~rest:
            continue
        taker = region_of[random.choice(list(cells_of(sides & ~rest)))]
        is_ragged = (sides & regions[taker]).bit_count() < (sides & rest).bit_count()
        if is_ragged and random.random() > RAGGED_SHARE:
            continue
        sizes_suit = rest.bit_count() > 1 and regions[taker].bit_count() < 2 * board.size
        if sizes_suit and grid.is_connected(rest):
            regions[giver], region_of[cell] = rest, taker
            regions[taker] |= bit
    return Board(region_of, board.stars_per_unit)


def step_needing(
    technique: Technique, position: Position, solution: CellSet, random: Random
) -> Work[Step | None]:
    """Solve on until the technique is the easiest step. Past a harder step, reveal a star."""
    board = position.board
    sieve = Sieve(board.grid, board.region_of, board.stars_per_unit)
    while True:
        if technique.rung > 1:
            position = yield from _stalled(sieve, position, technique.rung - 1)
        if position.stars.bit_count() > board.star_total - 2 - board.stars_per_unit:
            return None
        step = yield from easiest_step(position, technique.rung)
        if step and step.technique is technique and _is_short(step):
            return step
        if step and technique.rung == 1:
            position = step.result
        else:
            position = position.after(1 << random.choice(list(cells_of(solution ^ position.stars))))


def start_at(position: Position, solution: CellSet) -> Start:
    """Cells that a star rules out are left unmarked, because the board dots them automatically."""
    board, stars = position.board, position.stars
    dots = board.grid.everything & ~(position.free | stars | board.ruled_out(stars))
    return Start(board, Marks(stars, dots), solution)


def _stalled(sieve: Sieve, position: Position, top_rung: int) -> Work[Position]:
    """The position after everything that the rungs up to `top_rung` can deduce."""
    board = position.board
    known = Candidates(position.free | position.stars, position.stars)
    possible, stars = yield from sieve.narrow(known, top_rung)
    for row in board.grid.rows:
        if (row.cells & possible).bit_count() == board.stars_per_unit:
            stars |= row.cells & possible
    return Position.of(board, stars, board.grid.everything ^ possible)


def _is_short(step: Step) -> bool:
    return not isinstance(step.evidence, Chain) or len(step.evidence.links) <= MOST_LINKS
