"""The address of a game's screen, with what its link adds: `today`, and a friend's time."""

from collections.abc import Callable
from typing import Any, Generic

from kuleyildiz.core.address import Address
from kuleyildiz.core.daily import asks_for_today
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.presenters.carried_game import game_of_tab
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.game_flow import GameFlow
from kuleyildiz.presenters.new_day import NewDay
from kuleyildiz.presenters.panel import Message
from kuleyildiz.saves.game import G, Game
from kuleyildiz.saves.saved_games import SavedGames

FRIENDS_SECONDS = range(1, 24 * 60 * 60)


def game_to_show_again(context: Context, saved: SavedGames[G, Any]) -> G | None:
    """Under `daily=today` an earlier day's game stays only while there is something to finish."""
    game = game_of_tab(context, saved)
    if game and asks_for_today(context.address) and (game.won or not game.begun):
        return game if game.daily and game.daily.day == context.time.today() else None
    return game


def seconds_of(game: Game[Any, Any]) -> int:
    return max(1, game.elapsed_ms // 1000)


def _read_seconds(text: str) -> int:
    if (seconds := int(text)) not in FRIENDS_SECONDS:
        raise ValueError(text)
    return seconds


class GameLink(Generic[G]):
    """What a link adds belongs to the puzzle that it opened."""

    def __init__(self, flow: GameFlow[G, Any], share_address: Callable[[G], Address]) -> None:
        self.flow, self._context = flow, flow.context
        self._share_address = share_address
        self._opened = share_address(flow.game)
        self._as_today = asks_for_today(flow.context.address)
        self._friends_seconds: int | None = None
        self._new_day = NewDay(flow.context)

    def connect(self, address_of: Callable[[G], Address]) -> None:
        """From now on the address bar follows the game, which it never does in a set."""
        flow, context = self.flow, self._context
        try:
            self._friends_seconds = context.address.value("time", _read_seconds)
        except RefusalError as refusal:
            context.tell_of_screen(context.words.refusal(refusal))
        flow.switched.connect(self._note_friends_time)
        flow.named.connect(lambda: self._show(address_of(flow.game)))
        for signal in (flow.switched, flow.ticked):
            signal.connect(self._check_day)

    def leave(self) -> None:
        self._new_day.withdraw()

    @property
    def share_address(self) -> Address:
        return self._share_address(self.flow.game)

    @property
    def friends_seconds(self) -> int:
        """The time to play against, or 0. Whoever hides the clock is spared this too."""
        return self.flow.game.friends_seconds if self._context.settings.clock else 0

    def stats(self) -> dict[str, str]:
        seconds = self.friends_seconds
        return {"friend": self._context.words.duration(1000 * seconds)} if seconds else {}

    @property
    def race_outcome(self) -> str:
        """A kind word, once the player has solved it. Times are compared only with no help."""
        game, words = self.flow.game, self._context.words
        if not (theirs := self.friends_seconds) or not game.solved_by_player:
            return ""
        ours = seconds_of(game)
        outcome = "even" if ours == theirs else "faster" if ours < theirs else "both"
        key = f"sharing.friend.{'helped' if game.hinted else outcome}"
        return words(key, time=words.duration(1000 * theirs))

    def with_race(self, message: Message) -> Message:
        """Before the first move the line announces the race, and after the last its outcome."""
        if outcome := self.race_outcome:
            return Message(outcome, "success")
        if self.friends_seconds and not self.flow.game.begun and message.tone == "plain":
            return Message(f"{self._context.words('sharing.race')} {message.text}")
        return message

    def _note_friends_time(self) -> None:
        """The game keeps it, so that the race goes on by whichever way the player comes back."""
        if self._friends_seconds and self._is_on_opened_puzzle:
            self.flow.game.friends_seconds = self._friends_seconds

    def _check_day(self) -> None:
        # Whoever follows a friend's time has come for that very puzzle.
        if self.friends_seconds and not self._as_today:
            self._new_day.withdraw()
        else:
            self._new_day.check(self.flow.game)

    @property
    def _is_on_opened_puzzle(self) -> bool:
        return self.share_address == self._opened

    def _show(self, address: Address) -> None:
        game = self.flow.game
        if self._is_on_opened_puzzle:
            if self._as_today and game.daily:
                address = game.daily.kind.address()
            if self._friends_seconds:
                address = address.with_query(time=str(self._friends_seconds))
        self._context.show_address(address, game.name)
