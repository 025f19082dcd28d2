"""Shares: the most or the least that regions can give some lines is just what those need."""

from kuleyildiz.stars.board import CellSet
from kuleyildiz.stars.ladder.bands import Shares, bands, exact_shares, lines_of, needs_of
from kuleyildiz.stars.ladder.deductions.fit import steps_from
from kuleyildiz.stars.ladder.position import Position
from kuleyildiz.stars.ladder.steps import Quota, Sharing, Steps
from kuleyildiz.stars.ladder.techniques import Technique


def steps(position: Position) -> Steps:
    """The narrower the band the sooner, and then the fewer regions."""
    board, stars, free = position.board, position.stars, position.free
    needs = needs_of([region.cells for region in board.regions], board.stars_per_unit, stars, free)
    for width in range(1, board.size - 1):
        found = []
        for band in bands(board.grid, width):
            wanted = width * board.stars_per_unit - (band & stars).bit_count()
            if shares := exact_shares(board.grid, needs, band, wanted):
                found += _sharings(position, band, shares)
            yield None
        found.sort(key=lambda sharing: (len(sharing.shares), sharing.part.stars))
        yield from steps_from(Technique.SHARES, position, found)


def _sharings(position: Position, band: CellSet, shares: Shares) -> list[Sharing]:
    """One for the inner and one for the outer part of each region that crosses the band's edge."""
    board = position.board
    lines = lines_of(board.grid, band)
    regions = [board.units_of(cells.bit_length() - 1)[0] for cells, _, _ in shares.parts]
    given = tuple(zip(regions, (share for _, _, share in shares.parts), strict=True))
    return [
        Sharing(lines, given, shares.are_most, Quota((region,), region.cells & side, count))
        for region, (cells, need, share) in zip(regions, shares.parts, strict=True)
        if cells & ~band
        for side, count in ((band, share), (~band, need - share))
    ]
