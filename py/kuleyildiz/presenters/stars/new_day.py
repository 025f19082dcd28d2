"""Leads from an earlier day's board to today's. It never opens one that nobody has asked for."""

from kuleyildiz.presenters.context import Context, Offer
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.stars.play.links import DAILY_TODAY
from kuleyildiz.text.stars import describe_day


class NewDay:
    """Offers today's board once midnight has passed over a daily one, or an old link is opened."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._offered = ""

    def check(self, game: StarsGame) -> None:
        context, text = self._context, self._text(game)
        if text != self._offered:
            self.withdraw()
            self._offered = text
            if text:
                label = context.words("stars.open_today")
                context.tell(text, Offer(label, lambda: context.go(DAILY_TODAY)))

    def withdraw(self) -> None:
        self._context.shell.remove_notice(self._offered)
        self._offered = ""

    def _text(self, game: StarsGame) -> str:
        words, today = self._context.words, self._context.time.today()
        if game.day is None or game.day >= today:
            return ""
        if game.open_on_its_day:
            return words("stars.new_day")
        # Whoever has begun an old board means to play it.
        return (
            "" if game.begun else words("stars.old_day", day=describe_day(words, game.day, today))
        )
