"""The best time for each size, level and number of stars."""

from kuleyildiz.core.daily import DailyKind
from kuleyildiz.saves.fields import Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.streak import solved_count
from kuleyildiz.saves.wins import Win, count_earlier_wins, count_win, load_wins
from kuleyildiz.stars.parameters import OFFERED, Parameters
from kuleyildiz.stars.play.game import StarsGame


def item_of(parameters: Parameters) -> str:
    """`8-hard`, and with two stars a unit `10-hard-2`."""
    size, level, stars = parameters
    return f"{size}-{level.value}" if stars == 1 else f"{size}-{level.value}-{stars}"


def _read(fields: Fields) -> int:
    require(fields.item in map(item_of, OFFERED))
    return fields.number("elapsed_ms")


BEST_TIME: Format[int] = Format("stars-time", _read, lambda ms: {"elapsed_ms": ms}, min)


def load_best_time(saves: Saves, parameters: Parameters) -> int | None:
    return saves.load(BEST_TIME, item_of(parameters))


def boards_won(saves: Saves) -> int:
    """A record or a solved day proves a win, also one from before wins were counted."""
    days = solved_count(saves, [DailyKind.BOARD])
    return max(load_wins(saves, "stars").total, days, len(saves.items(BEST_TIME)))


def record_win(saves: Saves, game: StarsGame, now_ms: int) -> bool:
    """True if the game beat a record. A first time is kept too, but it beats nothing."""
    parameters = game.puzzle.parameters
    item = item_of(parameters) if parameters else ""
    count_earlier_wins(saves, "stars", boards_won(saves))
    count_win(saves, "stars", Win(now_ms, item, game.elapsed_ms))
    if game.hinted or game.met_before or parameters is None:
        return False
    before = load_best_time(saves, parameters)
    after = saves.merge(BEST_TIME, item, game.elapsed_ms)
    return before not in (None, after)
