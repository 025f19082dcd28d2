"""The best time for each size and level."""

from kuleyildiz.core.fields import Fields, require
from kuleyildiz.core.saves import Format, Saves
from kuleyildiz.stars.parameters import OFFERED, Level
from kuleyildiz.stars.play.game import StarsGame


def _item(size: int, level: Level) -> str:
    return f"{size}-{level.value}"


def _read(fields: Fields) -> int:
    offered = (_item(size, level) for size, level, _ in OFFERED)
    require(fields.item in offered)
    return fields.number("elapsed_ms")


BEST_TIME: Format[int] = Format("stars-time", _read, lambda ms: {"elapsed_ms": ms}, min)


def load_best_time(saves: Saves, size: int, level: Level) -> int | None:
    return saves.load(BEST_TIME, _item(size, level))


def record_win(saves: Saves, game: StarsGame) -> bool:
    """True if the game set a new record."""
    size, level = game.board.size, game.offered_level
    if game.hinted or not game.fresh or level is None:
        return False
    before = load_best_time(saves, size, level)
    return saves.merge(BEST_TIME, _item(size, level), game.elapsed_ms) != before
