"""The most stars and the best result for each variant and disk count."""

from typing import NamedTuple

from kuleyildiz.hanoi.play.game import HanoiGame
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.saves.fields import Data, Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves
from kuleyildiz.saves.wins import Win, count_earlier_wins, count_win, load_wins

THREE_STARS = "hanoi-three-stars"
"""The item under which those wins are counted a second time."""


class Record(NamedTuple):
    """Smaller is better. Moves over the minimum come first, so scrambled starts compare."""

    extra_moves: int
    elapsed_ms: int
    moves: int


class Score(NamedTuple):
    """The most stars that were earned, and the best unaided win."""

    stars: int = 0
    record: Record | None = None


def item_of(variant: Variant, disks: int) -> str:
    return f"{variant.value}-{disks}"


def _read(fields: Fields) -> Score:
    require(any(fields.item == item_of(v, n) for v in Variant for n in RULES[v].disk_counts))
    stars, record = 1, None
    with fields.salvage():
        stars = fields.number("stars", least=1, most=3)
    if any(name in fields for name in Record._fields):
        with fields.salvage():
            extra = fields.number("extra_moves")
            record = Record(extra, fields.number("elapsed_ms"), fields.number("moves", extra + 1))
    return Score(stars, record)


def _write(score: Score) -> Data:
    return {"stars": score.stars, **(score.record._asdict() if score.record else {})}


def _better(here: Score, new: Score) -> Score:
    records = filter(None, (here.record, new.record))
    best = min(records, key=lambda record: (record.extra_moves, record.elapsed_ms), default=None)
    return Score(max(here.stars, new.stars), best)


HANOI_SCORE = Format("hanoi-score", _read, _write, _better)


def load_score(saves: Saves, variant: Variant, disks: int) -> Score:
    return saves.load(HANOI_SCORE, item_of(variant, disks)) or Score()


def towers_won(saves: Saves) -> int:
    """A score proves a win, also one from before wins were counted."""
    return max(load_wins(saves, "hanoi").total, len(saves.items(HANOI_SCORE)))


def towers_won_with_three_stars(saves: Saves) -> int:
    proved = sum(score.stars == 3 for score in saves.load_all(HANOI_SCORE).values())
    return max(load_wins(saves, THREE_STARS).total, proved)


def record_win(saves: Saves, game: HanoiGame, now_ms: int) -> bool:
    """True if the game beat a record. A first result is kept too, but it beats nothing."""
    if game.solver_used:
        return False
    moves, item = len(game.history.moves), item_of(game.variant, game.disks)
    count_earlier_wins(saves, "hanoi", towers_won(saves))
    count_win(saves, "hanoi", Win(now_ms, item, game.elapsed_ms))
    if game.stars == 3:
        count_earlier_wins(saves, THREE_STARS, towers_won_with_three_stars(saves))
        count_win(saves, THREE_STARS, None)
    record = None if game.hinted else Record(moves - game.minimum, game.elapsed_ms, moves)
    before = load_score(saves, game.variant, game.disks)
    after = saves.merge(HANOI_SCORE, item, Score(game.stars, record))
    return before.record not in (None, after.record)
