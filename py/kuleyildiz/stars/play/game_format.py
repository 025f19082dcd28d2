"""How a game of Yıldızlar is saved."""

from datetime import date
from functools import lru_cache

from kuleyildiz.saves.fields import Data, Fields, parsed, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.game import attempt_to_version_2, attempt_to_version_3
from kuleyildiz.saves.merging import merge_copies
from kuleyildiz.saves.saved_games import GameFormat
from kuleyildiz.stars.board import SIZES, CellSet, cell_set, cells_of
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.play.daily import pool_with_dailies
from kuleyildiz.stars.play.game import Origin, StarsGame, StarsSetup, read_board_rows
from kuleyildiz.stars.play.marks import Edit, Mark, Marks
from kuleyildiz.stars.play.moves import GamePosition, Move, Return, Trial
from kuleyildiz.stars.puzzle import Puzzle

_MARKS = tuple(Mark)
_INITIALS = "".join(mark.value[0] for mark in _MARKS)
_TRIAL_MOVES = {move.value: move for move in Trial}
_MOST_CELLS = SIZES[-1] ** 2


def _write_cells(cells: CellSet) -> str:
    return ",".join(map(str, cells_of(cells)))


def _read_cells(text: str) -> CellSet:
    """`3,5,12`."""
    cells = [int(cell) for cell in text.split(",")]
    require(all(0 <= cell < _MOST_CELLS for cell in cells))
    return cell_set(cells)


@lru_cache(maxsize=2048)  # Every move saves all the earlier ones again.
def _write_move(move: Move) -> str:
    match move:
        case Edit(mark, cells):
            return mark.value[0] + _write_cells(cells)
        case Return(to, ends_trial):
            return f"{'<' if ends_trial else '='}{_write_cells(to.stars)}/{_write_cells(to.dots)}"
        case Trial():
            return move.value


def _read_move(word: str) -> Move:
    """`d0,1` dots two cells, `s` stars and `e` empties.

    `=3/0,1` returns to one star and two dots. With `<` in place of `=` it also ends the trial.
    """
    if word in _TRIAL_MOVES:
        return _TRIAL_MOVES[word]
    if word[0] not in "=<":
        return Edit(_MARKS[_INITIALS.index(word[0])], _read_cells(word[1:]))
    stars, dots = (_read_cells(cells) if cells else 0 for cells in word[1:].split("/"))
    return Return(GamePosition(Marks(stars, dots & ~stars)), ends_trial=word[0] == "<")


def _read_setup(fields: Fields) -> StarsSetup:
    setup = StarsSetup(
        rows=fields.get("board", str),
        stars_per_unit=fields.number("stars_per_unit", least=1, most=SIZES[-1]),
        level=fields.parse("level", Level) if "level" in fields else None,
        origin=fields.parse("origin", Origin),
        day=fields.parse("day", date.fromisoformat) if "day" in fields else None,
    )
    require(len(setup.rows) <= 2 * _MOST_CELLS)
    require((setup.origin is Origin.DAILY) == (setup.day is not None))
    return setup


def _read(fields: Fields) -> StarsGame:
    rows, stars_per_unit, level, origin, day = _read_setup(fields)
    board = parsed(lambda text: read_board_rows(text, stars_per_unit), rows)
    solution = fields.parse("solution", _read_cells)
    require(board.size in SIZES and solution <= board.grid.everything)
    require(board.is_solved_by(solution))
    game = StarsGame(Puzzle(board, solution, level), origin, day)
    game.met_before = True
    with fields.salvage():
        game.met_before = fields.get("met_before", bool)
        game.open_on_its_day = fields.get("open_on_its_day", bool)
    game.restore_attempt(fields, _read_move)
    return game


def _write(game: StarsGame) -> Data:
    rows, stars_per_unit, level, origin, day = game.setup
    return {
        "board": rows,
        "stars_per_unit": stars_per_unit,
        "solution": _write_cells(game.puzzle.solution),
        **({"level": level.value} if level else {}),
        "origin": origin.value,
        **({"day": day.isoformat()} if day else {}),
        "met_before": game.met_before,
        "open_on_its_day": game.open_on_its_day,
        **game.attempt_data(_write_move),
    }


def _to_version_2(fields: Fields) -> Data:
    """Version 1 had one star a unit, and the one flag `fresh` for all that is known of a board."""
    fresh = False
    with fields.salvage():
        fresh = fields.get("fresh", bool)
    origin = Origin.DAILY if "day" in fields else Origin.GENERATED if fresh else Origin.BROUGHT
    return attempt_to_version_2(fields) | {
        "stars_per_unit": 1,
        "origin": origin.value,
        "met_before": not fresh,
        "open_on_its_day": fresh and origin is Origin.DAILY,
    }


def _to_version_3(fields: Fields) -> Data:
    """Version 2 kept a trial beside the moves, as the number of moves that came before it."""
    changed = attempt_to_version_3(fields)
    if "trial_from" in fields:
        with fields.salvage():
            moves = fields.get("moves", str).split()
            moves.insert(fields.number("trial_from", most=len(moves)), Trial.BEGIN.value)
            changed["moves"] = " ".join(moves)
    return changed


STARS_GAMES = GameFormat(
    Format("stars", _read, _write, merge_copies, (_to_version_2, _to_version_3)),
    _read_setup,
    pool_with_dailies,
)
