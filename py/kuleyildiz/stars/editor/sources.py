"""Drafts of boards that come from elsewhere."""

from contextlib import suppress
from datetime import date

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.stars.editor.draft import Draft, lettered
from kuleyildiz.stars.formats import DailyLink, Unreadable, read_text
from kuleyildiz.stars.formats.written import RegionCountError
from kuleyildiz.stars.ladder.analysis import Unplayable, analyse_unstated

MENDABLE = (Unreadable.REGION_COUNT, Unplayable.NO_SOLUTION)
"""A text that is refused for one of these still makes a draft."""


def draft_in_text(text: str, stars: int | None, today: date) -> Work[Draft]:
    """A board, or a grid with too many or too few regions. `stars` overrules a stated count."""
    try:
        written = read_text(text)
    except RegionCountError as nearly:
        return Draft(lettered(nearly.labels), stars or nearly.stars or 1)
    if isinstance(written, DailyLink):
        from kuleyildiz.stars.generate.daily import daily_puzzle

        board = (yield from daily_puzzle(written.day or today)).board
        return Draft(lettered(board.region_of), stars or board.stars_per_unit)
    draft = Draft(lettered(written.board.region_of), stars or written.board.stars_per_unit)
    return draft if stars or written.states_stars else (yield from with_likely_stars(draft))


def with_likely_stars(draft: Draft) -> Work[Draft]:
    """With the fewest stars that give it one solution, if any number does."""
    if board := draft.board:
        with suppress(RefusalError):
            puzzle = yield from analyse_unstated(board)
            return draft._replace(stars_per_unit=puzzle.board.stars_per_unit)
    return draft
