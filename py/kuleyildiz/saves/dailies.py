"""The rules of every kind of daily: which game a day opens, and when it counts for the streak."""

from collections.abc import Callable
from datetime import date
from typing import Any

from kuleyildiz.core.daily import Daily
from kuleyildiz.core.work import Work
from kuleyildiz.saves.game import G, Game
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.streak import load_late_days, record_day, was_on_time


def daily_game(
    daily: Daily, saved: SavedGames[G, Any], new_game: Callable[[bool], Work[G]]
) -> Work[G]:
    """The day's game as far as the player has got with it, on any device.

    `new_game` is told whether the player may know the puzzle already.
    """
    is_today = daily.day == saved.time.today()
    counted = was_on_time(saved.saves, daily)
    due = is_today and not counted
    games = [game for game in saved.summaries() if game.daily == daily]
    won = (saved.load(game.name) for game in games if game.won)
    solved = next((game for game in won if game and game.solved_by_player), None)
    if solved and (counted or not (due or any(game.unfinished for game in games))):
        return solved
    if game := saved.to_go_on_with(games):
        return game
    # A puzzle that was solved ahead of its day is solved again, for the streak.
    solved_ahead = solved is not None or load_late_days(saved.saves, daily.kind).has(daily.day)
    game = yield from new_game(solved_ahead or not due)
    game.daily, game.open_on_its_day = daily, is_today
    return saved.add(game)


def can_still_count(game: Game[Any, Any], today: date) -> bool:
    """Midnight breaks no streak: a puzzle that was open on its day may be finished on the next."""
    return game.daily is not None and game.open_on_its_day and (today - game.daily.day).days <= 1


def record_daily_win(saves: Saves, game: Game[Any, Any], today: date) -> None:
    if game.daily and game.solved_by_player:
        record_day(saves, game.daily, late=not can_still_count(game, today))
