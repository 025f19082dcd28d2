"""The rules of the daily board: which game a day opens, and when it counts for the streak."""

from datetime import date

from kuleyildiz.core.work import Work
from kuleyildiz.saves.keeping import Pool, usual_pool
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.summary import Summary
from kuleyildiz.stars.generate.daily import daily_puzzle
from kuleyildiz.stars.play.game import Origin, SavedBoards, StarsGame, StarsSetup
from kuleyildiz.stars.play.streak import Streak, load_streak, record_day

SOLVED = Pool("daily, solved", 14)
"""Enough that a board which was solved ahead of its day is still known when the day comes."""
ONLY_SEEN = Pool("daily, only seen", 7)


def pool_with_dailies(game: Summary[StarsSetup]) -> Pool | None:
    if game.setup.day is None or game.unfinished:
        return usual_pool(game)
    return SOLVED if game.won else ONLY_SEEN


def daily_game(day: date, saved: SavedBoards) -> Work[StarsGame]:
    """The day's game as far as the player has got with it, on any device."""
    counted = load_streak(saved.saves).has(day)
    due = day == saved.time.today() and not counted
    games = [game for game in saved.summaries() if game.setup.day == day]
    solved = next(filter(None, (saved.load(game.name) for game in games if game.won)), None)
    if solved and (counted or not (due or any(game.unfinished for game in games))):
        return solved
    if game := saved.to_go_on_with(games):
        return game
    # A board that was solved ahead of its day is solved again, for the streak.
    game = StarsGame(solved.puzzle if solved else (yield from daily_puzzle(day)), Origin.DAILY, day)
    game.met_before = solved is not None or not due
    game.open_on_its_day = day == saved.time.today()
    return saved.add(game)


def day_to_go_on_with(saved: SavedBoards, streak: Streak) -> date | None:
    """Today or yesterday, if its board is half done and can still count; the one played last."""
    today = saved.time.today()
    for summary in saved.summaries():
        day = summary.setup.day
        if day is None or not summary.unfinished or streak.has(day):
            continue
        game = saved.load(summary.name) if (today - day).days == 1 else None
        if day == today or (game and game.open_on_its_day):
            return day
    return None


def note_day(game: StarsGame, today: date) -> None:
    """Call this whenever the player is seen at the board."""
    game.open_on_its_day |= game.day == today


def record_daily_win(saves: Saves, game: StarsGame, today: date) -> None:
    """Midnight breaks no streak: a board that was open on its day may be finished on the next."""
    if game.day:
        # The day may have been solved on another device, whose backup came in meanwhile.
        game.met_before |= load_streak(saves).has(game.day)
        if game.open_on_its_day and (today - game.day).days <= 1:
            record_day(saves, game.day)
        elif today > game.day:
            record_day(saves, game.day, late=True)
