"""What the home screen knows of the player."""

from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.course.outline import PATH, Track
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.summary import track_summary
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.streak import load_streak
from kuleyildiz.text.stars import describe_board, describe_daily


class Home(NamedTuple):
    """The texts that depend on what has been played."""

    hanoi_button: str
    stars_button: str
    daily: str
    daily_solved: bool
    course: str
    course_address: Address


def home(context: Context) -> Home:
    words, today = context.words, context.time.today()
    streak = load_streak(context.saves)
    return Home(
        _hanoi_button(context),
        _stars_button(context),
        describe_daily(words, today, streak),
        streak.has(today),
        *_course(context),
    )


def _hanoi_button(context: Context) -> str:
    words = context.words
    for game in SavedGames(context.saves, HANOI_GAMES, context.time).summaries():
        if game.unfinished and not game.given_up:
            return words("page.go_on", game=words("hanoi.disks", count=len(game.setup.start)))
    return words("page.hanoi_play")


def _stars_button(context: Context) -> str:
    words = context.words
    for game in SavedGames(context.saves, STARS_GAMES, context.time).summaries():
        if game.unfinished and not game.given_up and not game.setup.day:
            board = describe_board(words, game.setup.size, game.setup.level, stars_per_unit=1)
            return words("page.go_on", game=board)
    return words("page.stars_play")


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
