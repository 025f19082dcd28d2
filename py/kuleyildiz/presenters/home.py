"""What the home screen knows of the player."""

from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.core.daily import DailyKind
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Timer
from kuleyildiz.course.outline import PATH, Track
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.summary import track_summary
from kuleyildiz.presenters.today import Dailies, DailyState
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.stars.play.game import SavedBoards
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.text.hanoi import describe_tower
from kuleyildiz.text.stars import describe_setup

DAY_CHECK_MS = 1000


class Home(NamedTuple):
    """The texts that depend on what has been played."""

    hanoi_button: str
    stars_button: str
    daily: str
    daily_solved: bool
    daily_address: Address
    course: str
    course_address: Address


class HomePresenter:
    """Keeps `known` up to date, through midnight too."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._watch = Timer(context.time)
        self.changed = Signal()

    def refresh(self) -> None:
        self._day = self._context.time.today()
        self.known = home(self._context)
        self._watch.set(DAY_CHECK_MS, self._check_day)
        self.changed.emit()

    def leave(self) -> None:
        self._watch.cancel()

    def _check_day(self) -> None:
        """Not one timer for midnight: a device may sleep through it, or have its clock set."""
        if self._context.time.today() == self._day:
            self._watch.set(DAY_CHECK_MS, self._check_day)
        else:
            self.refresh()


def home(context: Context) -> Home:
    boards = SavedGames(context.saves, STARS_GAMES, context.time)
    return Home(
        _hanoi_button(context),
        _stars_button(context, boards),
        *_daily(context),
        *_course(context),
    )


def _hanoi_button(context: Context) -> str:
    words = context.words
    for game in SavedGames(context.saves, HANOI_GAMES, context.time).summaries():
        if game.unfinished and not game.given_up and not game.daily:
            variant, disks = game.setup.variant, len(game.setup.start)
            tower = describe_tower(words, variant, disks)
            if variant is Variant.CLASSIC:
                tower = words("hanoi.disks", count=disks)
            return words("page.go_on", game=tower)
    return words("page.hanoi_play")


def _stars_button(context: Context, boards: SavedBoards) -> str:
    words = context.words
    for game in boards.summaries():
        if game.unfinished and not game.given_up and not game.daily:
            board = describe_setup(words, game.setup)
            return words("page.go_on", game=board)
    return words("page.stars_play")


def _daily(context: Context) -> tuple[str, bool, Address]:
    words, dailies = context.words, Dailies(context)
    puzzles, yesterdays, heading = dailies.today()
    if yesterdays:
        return heading, False, yesterdays.address
    board = next(listed for listed in puzzles if listed.daily.kind is DailyKind.BOARD)
    text = words("daily.solved") if board.solved else board.detail
    if days := dailies.streak.current(board.daily.day):
        text += " · " + words("daily.streak_of", count=days)
    if board.state is DailyState.BEGUN:
        text = words("page.go_on", game=text)
    return text, board.solved, board.address


def _course(context: Context) -> tuple[str, Address]:
    """The stage to go on with, on the track that is furthest along."""
    tracks = [track_summary(context, track) for track in Track]
    under_way = [track for track in tracks if track.begun and track.done < track.total]
    if under_way:
        track = max(under_way, key=lambda track: track.done)
        return context.words("page.go_on", game=track.title), track.address
    if done := sum(track.done for track in tracks):
        return f"{done} / {sum(track.total for track in tracks)}", PATH
    return context.words("page.course_detail"), PATH
