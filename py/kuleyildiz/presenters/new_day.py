"""Leads from an earlier day's puzzle to today's. It never opens one that nobody has asked for."""

from typing import Any

from kuleyildiz.presenters.context import Context, Offer
from kuleyildiz.saves.game import Game
from kuleyildiz.text.daily import describe_day


class NewDay:
    """Offers today's puzzle once midnight has passed over a daily, or an old link is opened."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._offered = ""

    def check(self, game: Game[Any, Any]) -> None:
        context, text = self._context, self._text(game)
        if text != self._offered:
            self.withdraw()
            self._offered = text
            if text and game.daily:
                label, todays = context.words("daily.open_today"), game.daily.kind.address()
                context.tell(text, Offer(label, lambda: context.go(todays)))

    def withdraw(self) -> None:
        self._context.shell.remove_notice(self._offered)
        self._offered = ""

    def _text(self, game: Game[Any, Any]) -> str:
        words, today = self._context.words, self._context.time.today()
        if game.daily is None or game.daily.day >= today:
            return ""
        if game.open_on_its_day:
            return words("daily.new_day")
        # Whoever has begun an old puzzle means to play it.
        day = describe_day(words, game.daily.day, today)
        return "" if game.begun else words("daily.old_day", day=day)
