"""Count: regions use up the stars of neighbouring lines, or the lines those of the regions."""

from kuleyildiz.stars.ladder.bands import Balance, balances, lines_of, needs_of
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.steps import Enclosure, Step, Steps
from kuleyildiz.stars.ladder.techniques import Technique


def steps(position: Position) -> Steps:
    for balance in _balances(position):
        if not balance.is_broken:
            dots = balance.surplus & position.free
            yield Step(Technique.COUNT, position, _enclosure(position, balance), eliminate=dots)


def overflow(position: Position) -> Enclosure | None:
    """Units that lack more stars than their covers do. Only a wrong star leads to that."""
    broken = (balance for balance in _balances(position) if balance.is_broken)
    return next((_enclosure(position, balance) for balance in broken), None)


def _balances(position: Position) -> list[Balance]:
    """The narrower the band the sooner, and regions in lines before lines in regions."""
    board, stars, free = position.board, position.stars, position.free
    needs = needs_of([region.cells for region in board.regions], board.stars_per_unit, stars, free)
    found = balances(board.grid, needs, board.stars_per_unit, stars, free)
    return sorted(found, key=lambda balance: (balance.band.bit_count(), not balance.are_inside))


def _enclosure(position: Position, balance: Balance) -> Enclosure:
    regions = tuple(region for region in position.board.regions if region.cells & balance.regions)
    lines = lines_of(position.board.grid, balance.band)
    return Enclosure(regions, lines) if balance.are_inside else Enclosure(lines, regions)
