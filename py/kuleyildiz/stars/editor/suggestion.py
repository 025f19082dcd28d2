"""A small change of borders that leaves a board exactly one solution.

A cell that changes region spoils every solution that has a star on it. So a greedy search hands
over the cells that spoil the most solutions but not all, and then takes back what was not needed.
"""

from random import Random

from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import CellSet, cells_of, grid
from kuleyildiz.stars.editor.borders import Move, moves_into, pieces
from kuleyildiz.stars.editor.draft import Draft
from kuleyildiz.stars.editor.solvable import made_solvable
from kuleyildiz.stars.ladder.many_star_sieve import Candidates
from kuleyildiz.stars.ladder.search import Search, WorkLimitError

_SAMPLE = 8
"""Solutions are counted up to this many."""
_MOVES_COMPARED = 6
_LONGEST_REACH = 3
"""A region may reach this many cells into another."""
_MOST_ATTEMPTS = 12
_MOST_SEARCHES = 600
_SEARCH_SHARE = 0.05


def suggest(draft: Draft) -> Work[Draft | None]:
    """The same draft gets the same suggestion. No region is cut into more pieces."""
    mender = _Mender(draft)
    best, fewest = None, len(draft.cells)
    for attempt in range(_MOST_ATTEMPTS):
        mended = yield from mender.attempt()
        if mended and (changes := mended.changes_from(draft).bit_count()) < fewest:
            best, fewest = mended, changes
        if fewest == 1 or (best and attempt >= 3):
            break
    return best


class _Mender:
    """Attempts at one draft, which share a limit on their work."""

    def __init__(self, draft: Draft) -> None:
        self._start = draft
        self._random = Random(draft.cells)
        self._searches_left = _MOST_SEARCHES

    def attempt(self) -> Work[Draft | None]:
        draft: Draft | None = self._start
        if not (yield from self._solutions(self._start, most=1)):
            draft = yield from made_solvable(self._start, self._random)
        if draft is None:
            return None
        sample, moved = (yield from self._solutions(draft)), 0
        while len(sample) != 1:
            outcomes = []
            for move in (yield from self._ranked_moves(draft, sample, moved)):
                if found := (yield from self._solutions(draft.painted(*move))):
                    outcomes.append((found, move))
                # While there are very many solutions, there is nothing to compare moves by.
                enough = 1 if len(sample) == _SAMPLE else _MOVES_COMPARED
                if len(found) == 1 or len(outcomes) == enough:
                    break
            if not outcomes:
                return None
            sample, move = min(outcomes, key=lambda outcome: len(outcome[0]))
            draft, moved = draft.painted(*move), moved | move.cells
        return (yield from self._without_needless_changes(draft))

    def _ranked_moves(
        self, draft: Draft, sample: list[CellSet], moved: CellSet
    ) -> Work[list[Move]]:
        ranked = []
        for letter in sorted(draft.used):
            for move in moves_into(draft, letter, _LONGEST_REACH):
                spoilt = sum(bool(stars & move.cells) for stars in sample)
                # Beyond a full sample there are more solutions, so all of it may go.
                if (
                    spoilt
                    and (spoilt < len(sample) or spoilt == _SAMPLE)
                    and not move.cells & moved
                ):
                    worth = (spoilt + 2 * self._random.random()) / move.cells.bit_count()
                    ranked.append((worth, move))
            yield
        return [move for _, move in sorted(ranked, reverse=True)]

    def _without_needless_changes(self, draft: Draft) -> Work[Draft]:
        for cell in cells_of(draft.changes_from(self._start)):
            simpler = draft.painted(1 << cell, self._start.cells[cell])
            is_tidy = all(
                pieces(grid(draft.size), simpler.region(letter))
                == pieces(grid(draft.size), draft.region(letter))
                for letter in (draft.cells[cell], simpler.cells[cell])
            )
            if is_tidy and len((yield from self._solutions(simpler, most=2))) == 1:
                draft = simpler
        return draft

    def _solutions(self, draft: Draft, most: int = _SAMPLE) -> Work[list[CellSet]]:
        """None, also where they are too hard to find or the work has run out."""
        board = draft.board
        if board is None or self._searches_left == 0:
            return []
        self._searches_left -= 1
        yield
        try:
            search = Search(board, _SEARCH_SHARE)
            return (yield from search.solutions(Candidates(board.grid.everything), most))
        except WorkLimitError:
            return []
