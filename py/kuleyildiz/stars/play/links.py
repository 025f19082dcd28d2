"""Which game an address means, and which address a game has.

The solver and the generator are imported on need: resuming a game starts sooner without them.
"""

from collections.abc import Callable
from datetime import date
from typing import TypeAlias

from kuleyildiz.core.address import Address
from kuleyildiz.core.shelf import Shelf
from kuleyildiz.core.work import Work
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.parameters import Level, offered_sizes
from kuleyildiz.stars.play.game import StarsGame, spell_board
from kuleyildiz.stars.play.streak import load_streak
from kuleyildiz.stars.puzzle import Puzzle

SCREEN = "yildizlar"
FIRST_KIND = (6, Level.EASY)
DAILY_TODAY = Address(SCREEN, {"daily": "today"})

Supply: TypeAlias = Callable[[int, Level], Work[Puzzle]]


def share_address(game: StarsGame) -> Address:
    if game.day:
        return Address(SCREEN, {"daily": game.day.isoformat()})
    return Address(SCREEN, {"board": spell_board(game.board)})


def address_of(game: StarsGame) -> Address:
    if game.fresh and game.free_kind:
        size, level = game.free_kind
        return Address(SCREEN, {"size": str(size), "level": level.value})
    return share_address(game)


def usual_kind(shelf: Shelf[StarsGame]) -> tuple[int, Level]:
    """The size and level of the last free game."""
    return next((game.free_kind for game in shelf.games() if game.free_kind), FIRST_KIND)


def game_at(address: Address, shelf: Shelf[StarsGame], supply: Supply) -> Work[StarsGame]:
    """The unfinished game that fits the address, or else a new one."""
    today = shelf.time.today()
    day = address.value(
        "daily", lambda text: today if text == "today" else date.fromisoformat(text)
    )
    if day:
        return (yield from _daily_game(day, shelf))
    games = [game for game in shelf.games() if not game.abandoned and not game.day]
    if "board" in address.query:
        game = yield from game_in(f"?board={address.query['board']}", shelf)
    else:
        game = yield from _generated_game(address, games, shelf, supply)
    return shelf.follow(games[0] if games else None, game)


def game_in(text: str, shelf: Shelf[StarsGame]) -> Work[StarsGame]:
    """The game on the board that a text holds."""
    from kuleyildiz.stars.formats import DailyLink, read_text

    written = read_text(text)
    if isinstance(written, DailyLink):
        return _daily_game(written.day or shelf.time.today(), shelf)
    return game_on(written.board, shelf)


def game_on(board: Board, shelf: Shelf[StarsGame]) -> Work[StarsGame]:
    """The unfinished game on this board, or else a new one."""
    from kuleyildiz.stars.ladder.analysis import analyse

    for game in shelf.games():
        if game.board == board and not game.won:
            return game
    return StarsGame((yield from analyse(board)), fresh=False)


def _daily_game(day: date, shelf: Shelf[StarsGame]) -> Work[StarsGame]:
    due = day == shelf.time.today() and not load_streak(shelf.saves).has(day)
    for game in shelf.games():
        if game.day == day:
            # Solved ahead of its day, it can be solved again for the streak.
            return StarsGame(game.puzzle, fresh=False, day=day) if due and game.won else game
    from kuleyildiz.stars.generate.daily import daily_puzzle

    return StarsGame((yield from daily_puzzle(day)), fresh=due, day=day)


def _generated_game(
    address: Address, games: list[StarsGame], shelf: Shelf[StarsGame], supply: Supply
) -> Work[StarsGame]:
    size, level = address.value("size", int), address.value("level", Level)
    if size is None and level is None:
        if games and not games[0].won:
            return games[0]
        size, level = usual_kind(shelf)
        return StarsGame((yield from supply(size, level)), fresh=True)

    if size is not None and size not in offered_sizes():
        raise address.refuse("size")
    offered = offered_sizes(level or Level.EASY)
    if not offered or (size is not None and size not in offered):
        raise address.refuse("level")
    for game in games:
        fits = size in (None, game.board.size) and level in (None, game.puzzle.level)
        if fits and game.fresh and not game.won:
            return game
    size = size or max(FIRST_KIND[0], min(offered))
    return StarsGame((yield from supply(size, level or Level.EASY)), fresh=True)
