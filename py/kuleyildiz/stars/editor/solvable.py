"""Gives a solution to a board that has none: place stars first, then bring the borders to them."""

from collections import Counter
from random import Random

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board, CellSet, cell_set, cells_of, grid
from kuleyildiz.stars.editor.borders import moves_into
from kuleyildiz.stars.editor.draft import Draft
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.search import Search, WorkLimitError

_SWAPS_PER_STAR = 150
_DETOUR = 3
"""What it costs, in cells, to take a star from a region that must then take another."""


def made_solvable(draft: Draft, random: Random) -> Work[Draft | None]:
    stars = yield from _fitting_stars(draft, random)
    moved: CellSet = 0
    while stars and (lacking := _lacking(draft, stars)):
        spare, offers = -_needs(draft, stars), []
        for letter in lacking:
            for move in moves_into(draft, letter, draft.size):
                if (taken := move.cells & stars).bit_count() == 1 and not taken & moved:
                    detour = 0 if draft.cells[taken.bit_length() - 1] in spare else _DETOUR
                    offers.append((move.cells.bit_count() + detour + random.random(), move))
            yield
        if not offers:
            return None
        _, move = min(offers)
        draft, moved = draft.painted(*move), moved | move.cells
    return draft if stars else None


def _needs(draft: Draft, stars: CellSet) -> Counter[str]:
    """How many more stars each region needs. It is negative for one that has too many."""
    needs = Counter(dict.fromkeys(sorted(draft.used), draft.stars_per_unit))
    needs.subtract(draft.cells[star] for star in cells_of(stars))
    return needs


def _lacking(draft: Draft, stars: CellSet) -> Counter[str]:
    return +_needs(draft, stars)


def _fitting_stars(draft: Draft, random: Random) -> Work[CellSet]:
    """Stars that keep every rule but the regions', and come close to that by hill climbing."""
    size, cells = draft.size, grid(draft.size)
    rows = Board((cell // size for cell in range(size * size)), draft.stars_per_unit)
    try:
        found = yield from Search(rows, 0.1).solutions(Candidates(cells.everything), most=8)
    except WorkLimitError:
        return 0
    if not found:
        return 0
    stars = random.choice(found)
    misfit = _lacking(draft, stars).total()
    for _ in range(_SWAPS_PER_STAR * rows.star_total):
        # Two stars that swap their columns leave every row and column as full as it was.
        one, other = random.sample(list(cells_of(stars)), 2)
        shift = other % size - one % size
        swapped = stars ^ cell_set((one, other)) | cell_set((one + shift, other - shift))
        is_apart = not any(cells.around(1 << s) & swapped for s in (one + shift, other - shift))
        if is_apart and swapped.bit_count() == rows.star_total:
            if (lack := _lacking(draft, swapped).total()) <= misfit:
                stars, misfit = swapped, lack
            yield
    return stars
