"""Which game an address or a pasted text means, and which address a game has.

The reader and the solver are imported on need: resuming a game starts sooner without them.
"""

from collections.abc import Callable
from datetime import date
from typing import TypeAlias

from kuleyildiz.core.address import Address
from kuleyildiz.core.work import Work
from kuleyildiz.saves.summary import Summary
from kuleyildiz.stars.parameters import OFFERED_STARS, Level, Parameters, offered_sizes
from kuleyildiz.stars.play.daily import daily_game
from kuleyildiz.stars.play.game import Origin, SavedBoards, StarsGame, StarsSetup, write_board_rows
from kuleyildiz.stars.puzzle import Puzzle

SCREEN = "yildizlar"
FIRST_PARAMETERS = Parameters(6, Level.BEGINNER)
STAR_COUNTS = range(1, 7)
"""Stars that do not touch fill a quarter of a board at most, so 25×25 holds six a unit."""
DAILY_TODAY = Address(SCREEN, {"daily": "today"})

MakePuzzle: TypeAlias = Callable[[Parameters], Work[Puzzle]]


def daily_address(day: date) -> Address:
    return Address(SCREEN, {"daily": day.isoformat()})


def board_address(puzzle: Puzzle) -> Address:
    address = Address(SCREEN, {"board": write_board_rows(puzzle.board)})
    # Left unsaid, the count is the least that gives exactly one solution.
    plain = puzzle.board.stars_per_unit == 1 and puzzle.level is not None
    return address if plain else address.with_query(stars=str(puzzle.board.stars_per_unit))


def share_address(game: StarsGame) -> Address:
    return daily_address(game.day) if game.day else board_address(game.puzzle)


def address_of(game: StarsGame) -> Address:
    if game.origin is not Origin.GENERATED or not game.setup.free_play:
        return share_address(game)
    size, level, stars = game.setup.free_play
    address = Address(SCREEN, {"size": str(size), "level": level.value})
    return address if stars == 1 else address.with_query(stars=str(stars))


def usual_parameters(saved: SavedBoards) -> Parameters:
    """Those of the last free game."""
    chosen = (game.setup.free_play for game in saved.summaries())
    return next(filter(None, chosen), FIRST_PARAMETERS)


def game_at(address: Address, saved: SavedBoards, make_puzzle: MakePuzzle) -> Work[StarsGame]:
    """The unfinished game that fits the address, or else a new one."""
    today = saved.time.today()
    if day := address.value("daily", lambda t: today if t == "today" else date.fromisoformat(t)):
        return (yield from daily_game(day, saved))
    stars = address.value("stars", int)
    if stars is not None and stars not in STAR_COUNTS:
        raise address.refuse("stars")
    games = [game for game in saved.summaries() if not game.given_up and not game.setup.day]
    last = games[0] if games else None
    if "board" in address.query:
        return (yield from game_in_text(f"?board={address.query['board']}", stars, saved, last))

    size, level = address.value("size", int), address.value("level", Level)
    if (size, level, stars) == (None, None, None):
        parameters = usual_parameters(saved)
    else:
        parameters = _completed(address, size, level, stars or 1)
        games = [game for game in games if _fits(game.setup, size, level, stars or 1)]
    if game := saved.to_go_on_with(games):
        return game
    return saved.add(StarsGame((yield from make_puzzle(parameters)), Origin.GENERATED), last)


def game_in_text(
    text: str, stars: int | None, saved: SavedBoards, replacing: Summary[StarsSetup] | None
) -> Work[StarsGame]:
    """The game on the board of a grid or a link. `stars` overrules the count that it states."""
    from kuleyildiz.stars.formats import DailyLink, read_text
    from kuleyildiz.stars.ladder.analysis import analyse, analyse_unstated

    written = read_text(text)
    if isinstance(written, DailyLink):
        return (yield from daily_game(written.day or saved.time.today(), saved))
    if stars or written.states_stars:
        puzzle = yield from analyse(written.board.with_stars(stars or written.board.stars_per_unit))
    else:
        puzzle = yield from analyse_unstated(written.board)
    return game_on(puzzle, saved, replacing)


def game_on(puzzle: Puzzle, saved: SavedBoards, replacing: Summary[StarsSetup] | None) -> StarsGame:
    """The unfinished game on this board, or else a new one."""
    game = StarsGame(puzzle, Origin.BROUGHT)
    same_board = [
        other
        for other in saved.summaries()
        if (other.setup.rows, other.setup.stars_per_unit) == game.setup[:2]
    ]
    return saved.to_go_on_with(same_board) or saved.add(game, replacing)


def _completed(address: Address, size: int | None, level: Level | None, stars: int) -> Parameters:
    """What the address asks for, with Kolay and a small size where it leaves those out."""
    if stars not in OFFERED_STARS:
        raise address.refuse("stars")
    if size is not None and size not in offered_sizes(stars_per_unit=stars):
        raise address.refuse("size")
    level = level or Level.EASY
    sizes = offered_sizes(level, stars)
    if not sizes or (size is not None and size not in sizes):
        raise address.refuse("level")
    return Parameters(size or max(FIRST_PARAMETERS.size, sizes[0]), level, stars)


def _fits(setup: StarsSetup, size: int | None, level: Level | None, stars: int) -> bool:
    alike = size in (None, setup.size) and level in (None, setup.level)
    return alike and setup.stars_per_unit == stars and setup.origin is Origin.GENERATED
