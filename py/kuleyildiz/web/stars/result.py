"""The result of a game of Yıldızlar."""

from functools import partial

from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.presenters.stars.result import stars_result
from kuleyildiz.web.game.calendar import open_calendar
from kuleyildiz.web.game.result import Extra, open_result
from kuleyildiz.web.stars.review import open_review
from kuleyildiz.web.stars.status_drawing import night_sky
from kuleyildiz.web.stars.still_board import still_board
from kuleyildiz.web.stars.walkthrough import open_walkthrough
from kuleyildiz.web.ui.page import Page


def open_stars_result(page: Page, presenter: StarsPresenter) -> None:
    words, game = page.words, presenter.flow.game
    walkthrough = partial(open_walkthrough, page, presenter.puzzle_to_explain())
    review = partial(open_review, page, game, walkthrough)
    extras = {"review": Extra(words("review.title"), "book", review)}
    if game.daily:
        extras["calendar"] = Extra(
            words("calendar.title"), "calendar", partial(open_calendar, page)
        )
    emblem = night_sky(game)
    open_result(
        page,
        stars_result(presenter),
        presenter.flow.perform,
        emblem,
        extras,
        partial(still_board, game.board),
    )
