"""One game of Hanoi, its stars, and how it is saved."""

from functools import cached_property
from typing import NamedTuple, Self, TypeAlias

from kuleyildiz.core.daily import DailyKind
from kuleyildiz.hanoi.rules import RULES, Move, Position, Variant
from kuleyildiz.hanoi.solver import distance
from kuleyildiz.hanoi.start import is_start, read_rods, write_rods
from kuleyildiz.saves.fields import Data, Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.game import Game, attempt_to_version_2, attempt_to_version_3, read_daily
from kuleyildiz.saves.merging import merge_copies
from kuleyildiz.saves.saved_games import GameFormat, SavedGames


class HanoiSetup(NamedTuple):
    """What is played: under which rules, and from where."""

    variant: Variant
    start: Position


class HanoiGame(Game[Position, Move]):
    """An attempt at one tower."""

    def __init__(self, variant: Variant, start: Position) -> None:
        self.variant = variant
        self.start = start
        self.disks = len(start)
        self.rules = RULES[variant]
        super().__init__(start, self.rules.apply)
        self.timed = False
        """The clock waits for the player's first move."""
        self.solver_used = False

    @property
    def won(self) -> bool:
        return self.rules.is_won(self.position)

    @property
    def solved_by_player(self) -> bool:
        return self.won and not self.solver_used

    @cached_property
    def minimum(self) -> int:
        return distance(self.rules, self.start)

    @property
    def stars(self) -> int:
        """What a win with the present moves and help earns."""
        moves = len(self.history.moves)
        if self.solver_used:
            return 0
        if moves == self.minimum and not self.hinted:
            return 3
        return 2 if 2 * moves <= 3 * self.minimum else 1

    def is_like(self, other: Self) -> bool:
        return (self.variant, self.disks) == (other.variant, other.disks)

    def share_attempt(self, copy: Self) -> None:
        super().share_attempt(copy)
        self.solver_used |= copy.solver_used


def _read_move(word: str) -> Move:
    """`13` is from the left rod to the third."""
    source, target = read_rods(word)
    return Move(source, target)


def _read_setup(fields: Fields) -> HanoiSetup:
    setup = HanoiSetup(fields.parse("variant", Variant), fields.parse("start", read_rods))
    daily = read_daily(fields)
    require(is_start(*setup) and (daily is None or daily.kind is DailyKind.TOWER))
    return setup


def _read(fields: Fields) -> HanoiGame:
    game = HanoiGame(*_read_setup(fields))
    game.restore_attempt(fields, _read_move)
    game.timed = game.solver_used = True
    with fields.salvage():
        game.solver_used = fields.get("solver_used", bool)
        game.timed = fields.get("timed", bool)
    return game


def _write(game: HanoiGame) -> Data:
    return {
        "variant": game.variant.value,
        "start": write_rods(game.start),
        "timed": game.timed,
        "solver_used": game.solver_used,
        **game.attempt_data(_write_move),
    }


def _write_move(move: Move) -> str:
    return f"{move.source + 1}{move.target + 1}"


HANOI_GAMES = GameFormat(
    Format("hanoi", _read, _write, merge_copies, (attempt_to_version_2, attempt_to_version_3)),
    _read_setup,
)

SavedTowers: TypeAlias = SavedGames[HanoiGame, HanoiSetup]
