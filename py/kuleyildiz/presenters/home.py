"""What the home screen knows of the player."""

from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Timer
from kuleyildiz.course.outline import PATH, Track
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.summary import track_summary
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.stars.play.daily import day_to_go_on_with
from kuleyildiz.stars.play.game import SavedBoards
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.links import DAILY_TODAY, daily_address
from kuleyildiz.stars.play.streak import load_streak
from kuleyildiz.text.hanoi import describe_tower
from kuleyildiz.text.stars import describe_daily, describe_game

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
        *_daily(context, boards),
        *_course(context),
    )


def _hanoi_button(context: Context) -> str:
    words = context.words
    for game in SavedGames(context.saves, HANOI_GAMES, context.time).summaries():
        if game.unfinished and not game.given_up:
            variant, disks = game.setup.variant, len(game.setup.start)
            tower = describe_tower(words, variant, disks)
            if variant is Variant.CLASSIC:
                tower = words("hanoi.disks", count=disks)
            return words("page.go_on", game=tower)
    return words("page.hanoi_play")


def _stars_button(context: Context, boards: SavedBoards) -> str:
    words = context.words
    for game in boards.summaries():
        if game.unfinished and not game.given_up and not game.setup.day:
            board = describe_game(words, game.setup, context.time.today())
            return words("page.go_on", game=board)
    return words("page.stars_play")


def _daily(context: Context, boards: SavedBoards) -> tuple[str, bool, Address]:
    words, today = context.words, context.time.today()
    streak = load_streak(context.saves)
    day = day_to_go_on_with(boards, streak)
    if day is None:
        return describe_daily(words, today, streak), streak.has(today), DAILY_TODAY
    if day == today:
        return words("page.go_on", game=describe_daily(words, today, streak)), False, DAILY_TODAY
    text = words("page.finish_yesterday")
    if days := streak.current(day):
        text = words("page.keep_streak", count=days)
    return text, False, daily_address(day)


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
