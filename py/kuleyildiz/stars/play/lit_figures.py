"""The figures whose picture boards the player has solved."""

import re

from kuleyildiz.saves.fields import Fields, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.figures import figure_on


def _read(fields: Fields) -> tuple[str, ...]:
    """Ids that this version does not know are kept: a later one may have added figures."""
    ids = fields.get("ids", str)
    require(not fields.item and re.fullmatch("[a-z0-9 -]{0,5000}", ids))
    return tuple(dict.fromkeys(ids.split()))


def _merge(here: tuple[str, ...], arriving: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(here + arriving))


LIT_FIGURES: Format[tuple[str, ...]] = Format(
    "figures", _read, lambda ids: {"ids": " ".join(ids)}, _merge
)
"""In the order in which they were first solved, which gives each its place in the sky."""


def light_figure(saves: Saves, board: Board) -> None:
    """A plain board lights nothing."""
    if figure := figure_on(board):
        solved: tuple[str, ...] = (figure.id,)
        saves.merge(LIT_FIGURES, "", solved)
