"""How a game of Yıldızlar is saved."""

from functools import lru_cache, reduce

from kuleyildiz.core.daily import DailyKind
from kuleyildiz.saves.fields import Data, Fields, parsed, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.game import attempt_to_version_2, attempt_to_version_3, read_daily
from kuleyildiz.saves.merging import merge_copies
from kuleyildiz.saves.saved_games import GameFormat
from kuleyildiz.stars.board import SIZES, CellSet, cell_set, cells_of
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.play.game import Origin, StarsGame, StarsSetup, read_board_rows
from kuleyildiz.stars.play.marks import Edit, Mark, Marks
from kuleyildiz.stars.play.move_times import MoveTimes
from kuleyildiz.stars.play.moves import GamePosition, Move, Return, Together, Trial, together
from kuleyildiz.stars.play.notes import NoteEdit, Notes, StarBox, Tint, Tinting, Unbox
from kuleyildiz.stars.puzzle import Puzzle

_MARKS = tuple(Mark)
_INITIALS = "".join(mark.value[0] for mark in _MARKS)
_TINTS = (None, *Tint)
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
        case StarBox(cells, stars):
            return f"b{stars}:{_write_cells(cells)}"
        case Unbox(cells):
            return f"b0:{_write_cells(cells)}"
        case Tinting(tint, cells):
            return f"t{_TINTS.index(tint)}:{_write_cells(cells)}"
        case Together(edits):
            return "+".join(map(_write_move, edits))
        case Return(to, ends_trial):
            parts = *map(_write_cells, to.marks), *map(_write_move, to.notes.edits)
            return ("<" if ends_trial else "=") + "/".join(parts)
        case Trial():
            return move.value


def _read_move(word: str) -> Move:
    """An edit, several of them joined by `+`, a trial's move, or a return.

    `=3/0,1/b1:5,6` returns to one star, two dots and then any notes. With `<` in place of `=` it
    also ends the trial.
    """
    if word in _TRIAL_MOVES:
        return _TRIAL_MOVES[word]
    if word[0] not in "=<":
        return together(*map(_read_edit, word.split("+")))
    starred, dotted, *noted = word[1:].split("/")
    stars, dots = (_read_cells(cells) if cells else 0 for cells in (starred, dotted))
    notes = reduce(Notes.after, map(_read_note, noted), Notes())
    return Return(GamePosition(Marks(stars, dots & ~stars), notes), ends_trial=word[0] == "<")


def _read_edit(word: str) -> Edit | NoteEdit:
    """`d0,1` dots two cells, `s` stars and `e` empties."""
    if ":" in word:
        return _read_note(word)
    return Edit(_MARKS[_INITIALS.index(word[:1])], _read_cells(word[1:]))


def _read_note(word: str) -> NoteEdit:
    """`b2:0,1,2` boxes three cells for two stars, and `t2:0` gives one tint 2. A 0 erases."""
    head, written = word.split(":")
    number, cells = int(head[1:]), _read_cells(written)
    if head[0] == "b":
        require(0 <= number <= SIZES[-1])
        return StarBox(cells, number) if number else Unbox(cells)
    require(head[0] == "t" and 0 <= number < len(_TINTS))
    return Tinting(_TINTS[number], cells)


def _read_setup(fields: Fields) -> StarsSetup:
    setup = StarsSetup(
        rows=fields.get("board", str),
        stars_per_unit=fields.number("stars_per_unit", least=1, most=SIZES[-1]),
        level=fields.parse("level", Level) if "level" in fields else None,
        origin=fields.parse("origin", Origin),
    )
    require(len(setup.rows) <= 2 * _MOST_CELLS)
    daily = read_daily(fields)
    require((setup.origin is Origin.DAILY) == (daily is not None))
    require(daily is None or daily.kind is not DailyKind.TOWER)
    return setup


def _read(fields: Fields) -> StarsGame:
    rows, stars_per_unit, level, origin = _read_setup(fields)
    board = parsed(lambda text: read_board_rows(text, stars_per_unit), rows)
    solution = fields.parse("solution", _read_cells)
    require(board.size in SIZES and solution <= board.grid.everything)
    require(board.is_solved_by(solution))
    game = StarsGame(Puzzle(board, solution, level), origin)
    game.met_before = True
    with fields.salvage():
        game.met_before = fields.get("met_before", bool)
    if "seconds" in fields:
        with fields.salvage():
            game.move_times = fields.parse("seconds", MoveTimes)
    if "hint_moves" in fields:
        with fields.salvage():
            game.hint_moves = fields.parse("hint_moves", lambda text: set(map(int, text.split())))
    game.restore_attempt(fields, _read_move)
    return game


def _write(game: StarsGame) -> Data:
    rows, stars_per_unit, level, origin = game.setup
    hint_moves = " ".join(map(str, sorted(game.hint_moves)))
    return {
        "board": rows,
        "stars_per_unit": stars_per_unit,
        "solution": _write_cells(game.puzzle.solution),
        **({"level": level.value} if level else {}),
        "origin": origin.value,
        "met_before": game.met_before,
        **game.attempt_data(_write_move),
        **({"seconds": seconds} if (seconds := str(game.move_times)) else {}),
        **({"hint_moves": hint_moves} if hint_moves else {}),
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
)
