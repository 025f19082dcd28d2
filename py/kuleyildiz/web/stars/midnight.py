"""Turns today's board over at local midnight, but never under a game in progress."""

from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.links import DAILY_TODAY
from kuleyildiz.web.notices import Offer
from kuleyildiz.web.page import Page


class Midnight:
    def __init__(self, page: Page, opened: StarsGame) -> None:
        self._page = page
        self._news = page.words("stars.new_day")
        self._told = False
        # A link to a date keeps meaning that date.
        as_today = page.address.query.get("daily", "").lower() == DAILY_TODAY.query["daily"]
        self._watched = opened.name if as_today else None

    def watches(self, game: StarsGame) -> bool:
        return game.name == self._watched

    def check(self, game: StarsGame, *, occupied: bool) -> None:
        """`occupied` says that the player is in a gesture, a dialog or a celebration."""
        page = self._page
        if not self.watches(game) or game.day == page.time.today():
            return
        if game.won or not (game.begun or game.hinted):
            if not occupied:
                self._open_today()
        elif not self._told:
            self._told = True
            page.tell(self._news, Offer(page.words("common.open"), self._open_today))

    def stop(self) -> None:
        self._page.notices.remove(self._news)

    def _open_today(self) -> None:
        self._page.go(DAILY_TODAY)
