"""A set's tower, on the screen of Hanoi."""

from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.presenters.sets.set_game import SetGame
from kuleyildiz.presenters.sets.tower_game import open_tower
from kuleyildiz.sets.puzzle_set import Tower
from kuleyildiz.web.game.result import Extra
from kuleyildiz.web.hanoi.screen import HanoiView, hanoi_layout
from kuleyildiz.web.sets.frame import open_set_result, set_frame
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import star_rating


def show_tower(page: Page, pupil: Pupil, number: int, tower: Tower) -> View:
    words, presenter = page.words, open_tower(pupil, number, tower)
    game = SetGame(pupil, presenter)
    frame = set_frame(page, game, hanoi_layout(words, presenter))

    def review() -> None:
        from kuleyildiz.web.hanoi.review import open_review

        open_review(page, presenter.flow.game)

    def open_result() -> None:
        if presenter.hides_minimum:
            # The medals, their title and the review would each say whether a shorter way exists.
            title = words("worksheets.took_moves", count=len(presenter.flow.game.history.moves))
            open_set_result(page, game, title, icon("flag"), None)
            return
        stars = presenter.flow.game.stars
        emblem = star_rating(stars, words("hanoi.stars", count=stars))
        extra = Extra(words("hanoi.review.title"), "book", review)
        open_set_result(page, game, words(f"hanoi.result.title_{stars}"), emblem, extra)

    HanoiView(page, presenter, frame.view).connect(frame, open_result)
    return frame.view
