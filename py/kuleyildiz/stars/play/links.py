"""Which game an address or a pasted text means, and which address a game has.

The reader and the solver are imported on need: resuming a game starts sooner without them.
"""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from kuleyildiz.core.address import Address
from kuleyildiz.core.daily import Daily, DailyKind, daily_at
from kuleyildiz.core.work import Work
from kuleyildiz.saves.dailies import daily_game
from kuleyildiz.saves.summary import Summary
from kuleyildiz.stars.figures import BoardChoice, Figure, FigureParameters, all_figures
from kuleyildiz.stars.generate.daily import daily_puzzle
from kuleyildiz.stars.parameters import OFFERED_STARS, Level, Parameters, offered_sizes
from kuleyildiz.stars.play.game import Origin, SavedBoards, StarsGame, StarsSetup, write_board_rows
from kuleyildiz.stars.puzzle import Puzzle

SCREEN = "yildizlar"
FIRST_PARAMETERS = Parameters(6, Level.BEGINNER)
STAR_COUNTS = range(1, 7)
"""Stars that do not touch fill a quarter of a board at most, so 25×25 holds six a unit."""

MakePuzzle: TypeAlias = Callable[[BoardChoice], Work[Puzzle]]


def board_address(puzzle: Puzzle) -> Address:
    address = Address(SCREEN, {"board": write_board_rows(puzzle.board)})
    # Left unsaid, the count is the least that gives exactly one solution.
    plain = puzzle.board.stars_per_unit == 1 and puzzle.level is not None
    return address if plain else address.with_query(stars=str(puzzle.board.stars_per_unit))


def figure_address(figure: Figure) -> Address:
    return Address(SCREEN, {"figure": figure.id})


def share_address(game: StarsGame) -> Address:
    return game.daily.address if game.daily else board_address(game.puzzle)


def address_of(game: StarsGame) -> Address:
    choice = game.setup.free_play
    if game.origin is not Origin.GENERATED or not choice:
        return share_address(game)
    if isinstance(choice, FigureParameters):
        return figure_address(choice.figure).with_query(level=choice.level.value)
    size, level, stars = choice
    address = Address(SCREEN, {"size": str(size), "level": level.value})
    return address if stars == 1 else address.with_query(stars=str(stars))


def usual_parameters(saved: SavedBoards) -> Parameters:
    """Those of the last free game on a plain board: a figure's size is not the player's choice."""
    chosen = (game.setup.free_play for game in saved.summaries())
    return next((choice for choice in chosen if isinstance(choice, Parameters)), FIRST_PARAMETERS)


def usual_level(saved: SavedBoards) -> Level:
    """That of the last free game."""
    chosen = (game.setup.free_play for game in saved.summaries())
    return next(filter(None, chosen), FIRST_PARAMETERS).level


def stars_in(address: Address) -> int | None:
    stars = address.value("stars", int)
    if stars is not None and stars not in STAR_COUNTS:
        raise address.refuse("stars")
    return stars


def game_at(address: Address, saved: SavedBoards, make_puzzle: MakePuzzle) -> Work[StarsGame]:
    """The unfinished game that fits the address, or else a new one."""
    if daily := daily_at(address, DailyKind.BOARD, saved.time.today()):
        return (yield from _daily_game(daily, saved))
    stars = stars_in(address)
    games = [game for game in saved.summaries() if not game.given_up and not game.daily]
    last = games[0] if games else None
    if "board" in address.query:
        return (yield from game_in_text(f"?board={address.query['board']}", stars, saved, last))

    size, level = address.value("size", int), address.value("level", Level)
    figure = address.value("figure", _figure_named, like=_figure_ids())
    choice: BoardChoice
    if (size, level, stars, figure) == (None, None, None, None):
        choice = usual_parameters(saved)
    else:
        if figure:
            _check_offered(address, figure, size, level, stars or 1)
            choice = FigureParameters(figure, level or figure.nearest_level(usual_level(saved)))
        else:
            choice = _completed(address, size, level, stars or 1)
        games = [game for game in games if _fits(game.setup, size, level, stars or 1, figure)]
    if game := saved.to_go_on_with(games):
        return game
    return saved.add(StarsGame((yield from make_puzzle(choice)), Origin.GENERATED), last)


def game_in_text(
    text: str, stars: int | None, saved: SavedBoards, replacing: Summary[StarsSetup] | None
) -> Work[StarsGame]:
    """The game on the board of a grid or a link. `stars` overrules the count that it states."""
    from kuleyildiz.stars.formats import DailyLink, read_text
    from kuleyildiz.stars.ladder.analysis import analyse, analyse_unstated

    written = read_text(text)
    if isinstance(written, DailyLink):
        return (yield from _daily_game(written.daily(saved.time.today()), saved))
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


def _daily_game(daily: Daily, saved: SavedBoards) -> Work[StarsGame]:
    def new_game(met_before: bool) -> Work[StarsGame]:
        game = StarsGame((yield from daily_puzzle(daily)), Origin.DAILY)
        game.met_before = met_before
        return game

    return daily_game(daily, saved, new_game)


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


def _figure_ids() -> Iterator[str]:
    """A generator, so that an address with no figure does not read them all."""
    yield from all_figures()


def _figure_named(text: str) -> Figure:
    if text not in all_figures():
        raise ValueError(text)
    return all_figures()[text]


def _check_offered(
    address: Address, figure: Figure, size: int | None, level: Level | None, stars: int
) -> None:
    if stars != 1:
        raise address.refuse("stars")
    if size not in (None, figure.size):
        raise address.refuse("size")
    if level not in (None, *figure.levels):
        raise address.refuse("level")


def _fits(
    setup: StarsSetup, size: int | None, level: Level | None, stars: int, figure: Figure | None
) -> bool:
    alike = size in (None, setup.size) and level in (None, setup.level)
    generated = setup.origin is Origin.GENERATED
    return alike and generated and setup.stars_per_unit == stars and setup.figure == figure
