"""The result of a game of Yıldızlar."""

from functools import partial

from kuleyildiz.presenters.panel import Choice
from kuleyildiz.presenters.stars.game import StarsPresenter
from kuleyildiz.presenters.stars.result import shared_result, stars_result
from kuleyildiz.web.game.result import open_result
from kuleyildiz.web.markup import tag
from kuleyildiz.web.stars.walkthrough import open_walkthrough
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.share import open_share


def open_stars_result(page: Page, presenter: StarsPresenter) -> None:
    words, game = page.words, presenter.flow.game
    # Of several solutions, the one to explain is the player's own.
    puzzle = game.puzzle._replace(solution=game.position.stars)
    extras = {
        "reasoning": Choice(words("stars.reasoning.open"), partial(open_walkthrough, page, puzzle))
    }
    if game.day:
        title = words("stars.result.share")
        extras["share"] = Choice(title, partial(open_share, page, title, shared_result(presenter)))
    emblem = tag("span.rating", tag("span", icon("star"), data_earned=True))
    open_result(page, stars_result(presenter), presenter.flow.perform, emblem, extras)
