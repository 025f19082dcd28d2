"""Drafts of boards that come from elsewhere."""

from datetime import date

from kuleyildiz.core.work import Work
from kuleyildiz.stars.editor.draft import Draft, lettered
from kuleyildiz.stars.formats import DailyLink, Unreadable, read_text
from kuleyildiz.stars.formats.written import RegionCountError
from kuleyildiz.stars.ladder.analysis import Unplayable

MENDABLE = (Unreadable.REGION_COUNT, Unplayable.NO_SOLUTION)
"""A text that is refused for one of these still makes a draft."""


def draft_in_text(text: str, stars: int | None, today: date) -> Work[Draft]:
    """A board, or a grid with too many or too few regions. `stars` overrules a stated count."""
    try:
        written = read_text(text)
    except RegionCountError as nearly:
        return Draft(
            lettered(nearly.labels), stars or nearly.stars or 1, bool(stars or nearly.stars)
        )
    if isinstance(written, DailyLink):
        from kuleyildiz.stars.generate.daily import daily_puzzle

        board = (yield from daily_puzzle(written.daily(today))).board
        return Draft(lettered(board.region_of), stars or board.stars_per_unit)
    board, states_stars = written.board, bool(stars or written.states_stars)
    return Draft(lettered(board.region_of), stars or board.stars_per_unit, states_stars)
