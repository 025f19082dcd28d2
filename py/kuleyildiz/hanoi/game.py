"""One game of Hanoi, its stars, and how it is saved."""

from functools import cached_property
from typing import Self

from kuleyildiz.core.fields import Fields, require
from kuleyildiz.core.game import Game
from kuleyildiz.core.saves import Format
from kuleyildiz.core.shelf import later_copy
from kuleyildiz.hanoi.rules import RULES, Move, Position, Variant
from kuleyildiz.hanoi.solver import distance
from kuleyildiz.hanoi.start import is_start, read_rods, spell_rods


class HanoiGame(Game[Position, Move]):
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

    def share_attempt(self, copy: Self) -> None:
        super().share_attempt(copy)
        self.solver_used |= copy.solver_used


def _read_move(word: str) -> Move:
    source, target = read_rods(word)
    return Move(source, target)


def _read(fields: Fields) -> HanoiGame:
    game = HanoiGame(fields.parse("variant", Variant), fields.parse("start", read_rods))
    require(is_start(game.variant, game.start))
    game.restore_attempt(fields, _read_move)
    game.timed = game.solver_used = True
    with fields.salvage():
        game.solver_used = fields.get("solver_used", bool)
        game.timed = fields.get("timed", bool)
    return game


def _write(game: HanoiGame) -> dict[str, object]:
    return {
        "variant": game.variant.value,
        "start": spell_rods(game.start),
        "timed": game.timed,
        "solver_used": game.solver_used,
        **game.attempt_data(spell_rods),
    }


HANOI_GAME = Format("hanoi", _read, _write, later_copy)
