"""Offers the new day's board at local midnight. It never opens one that nobody has asked for."""

from kuleyildiz.presenters.context import Context, Offer
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.links import DAILY_TODAY


class NewDay:
    """Watches a daily board on the screen for the day to move on."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._text = context.words("stars.new_day")
        self._offered_for = ""

    def check(self, game: StarsGame) -> None:
        context = self._context
        if game.day is None or game.day >= context.time.today() or not game.open_on_its_day:
            self.withdraw()
        elif self._offered_for != game.name:
            self._offered_for = game.name
            offer = Offer(context.words("common.open"), lambda: context.go(DAILY_TODAY))
            context.tell(self._text, offer)

    def withdraw(self) -> None:
        if self._offered_for:
            self._offered_for = ""
            self._context.shell.remove_notice(self._text)
