"""One picture of an explanation: what is drawn over the board, and what is said with it."""

from enum import Enum
from typing import NamedTuple

from kuleyildiz.stars.board import Cell, CellSet, Unit, union
from kuleyildiz.stars.ladder.blocks import Block


class Say(Enum):
    """The sentences that go with pictures. The value names the text.

    Each has a claim in `tests/engine/hint_claims.py`, which must hold of its picture.
    """

    LOOK_FOR_STAR = "look_for_star"
    LOOK_AT_RINGS = "look_at_rings"
    LOOK_WHERE = "look_where"
    LOOK_AT_CELL = "look_at_cell"
    LOOK_HERE = "look_here"
    NEEDS = "needs"
    NEEDS_MORE = "needs_more"

    LAST_CELLS = "last_cells"
    AMONG_LAST_CELLS = "among_last_cells"
    ENCLOSED = "enclosed"
    ENCLOSED_STARS = "enclosed_stars"
    COVERS_FULL = "covers_full"
    TAKES = "takes"
    FILLS = "fills"
    TAKES_ALL = "takes_all"
    TOO_FEW_RINGS = "too_few_rings"
    TOO_FEW_BLOCKS = "too_few_blocks"
    STAR_BESIDE_BLOCKS = "star_beside_blocks"

    GIVES_AT_MOST = "gives_at_most"
    GIVES_AT_LEAST = "gives_at_least"
    MOST_ADDS_UP = "most_adds_up"
    LEAST_ADDS_UP = "least_adds_up"
    PART_HOLDS = "part_holds"
    PART_IS_EMPTY = "part_is_empty"

    ALL_GET_STARS = "all_get_stars"
    FILLS_COVERS = "fills_covers"
    STAR_AT_EACH_END = "star_at_each_end"
    STAR_IN_EACH_BOX = "star_in_each_box"
    FIT_ONLY_SO = "fit_only_so"
    ROOM_IS_KEPT = "room_is_kept"
    SHARE_IS_EXACT = "share_is_exact"
    SHARE_IS_NONE = "share_is_none"

    SUPPOSE = "suppose"
    SUPPOSE_LONE_STAR = "suppose_lone_star"
    SUPPOSE_NO_STAR = "suppose_no_star"
    THEN_LAST_CELL = "then_last_cell"
    THEN_TAKES = "then_takes"
    THEN_NO_STAR = "then_no_star"
    NO_CELL_LEFT = "no_cell_left"
    TOO_LITTLE_LEFT = "too_little_left"
    OVERFLOW = "overflow"
    SO_NO_STAR = "so_no_star"
    SO_STAR = "so_star"

    TOUCHES = "touches"
    UNIT_IS_FULL = "unit_is_full"
    LOOK_AT_WRONG_STAR = "look_at_wrong_star"
    LOOK_AT_WRONG_DOT = "look_at_wrong_dot"
    STAR_LEADS_TO_NO_ROOM = "star_leads_to_no_room"
    DOT_LEADS_TO_NO_ROOM = "dot_leads_to_no_room"
    WRONG_STAR = "wrong_star"
    WRONG_DOT = "wrong_dot"
    NO_REASON = "no_reason"
    REVEALED = "revealed"

    LOOK_AT_WRONG_BOX = "look_at_wrong_box"
    BOX_HAS_MORE = "box_has_more"
    BOX_LACKS_ROOM = "box_lacks_room"
    BOX_GETS_MORE = "box_gets_more"
    BOX_GETS_FEWER = "box_gets_fewer"
    SO_BOX_IS_WRONG = "so_box_is_wrong"
    WRONG_BOX = "wrong_box"


class Tally(NamedTuple):
    """A label that says how many stars go on some cells."""

    cells: CellSet
    stars: int
    is_cover: bool = False


class Shadow(NamedTuple):
    """What one star takes away, and how."""

    star: Cell
    by_touch: bool
    by_filling: tuple[Unit, ...]
    taken: CellSet


class Picture(NamedTuple):
    """Whatever is not named here fades, so that the eye goes to what is."""

    say: Say
    units: tuple[Unit, ...] = ()
    """What the sentence is about."""
    covers: tuple[Unit, ...] = ()
    """The other units that it names."""
    number: int = 0
    """The number of stars that it speaks of."""
    cell: Cell | None = None
    """The cell that it points at."""

    outlines: tuple[CellSet, ...] = ()
    rings: CellSet = 0
    """Free cells that the reasoning is about."""
    blocks: tuple[Block, ...] = ()
    tallies: tuple[Tally, ...] = ()
    trial: Cell | None = None
    """Where a star is being tried."""
    shadow: Shadow | None = None
    stars: CellSet = 0
    """The stars that follow."""
    crosses: CellSet = 0
    """The cells that can hold no star. Where there is a trial, any of them can be tried instead."""
    circled: CellSet = 0
    """Marks of the player's that are wrong."""
    own_box: CellSet = 0
    """The free cells of the player's box that it reasons from, in place of units."""
    wrong_box: CellSet = 0
    """What is left of a box of the player's that is wrong."""

    chain_stars: tuple[Cell, ...] = ()
    """The supposed star and those that it has forced so far, in order."""
    chain_dots: CellSet = 0
    """The cells that the chain has ruled out so far."""
    ruled_out: CellSet = 0
    """The cells that the reasoning takes to be empty from the start, with a dot or without."""

    @property
    def room(self) -> int:
        """The most stars that the blocks hold."""
        return sum(block.holds for block in self.blocks)

    @property
    def focus(self) -> CellSet:
        """The cells that have to be in view."""
        pointed = 0 if self.cell is None else 1 << self.cell
        taken = self.shadow.taken | 1 << self.shadow.star if self.shadow else 0
        shown = pointed | taken | self.rings | self.stars | self.crosses | self.circled
        shown |= self.own_box | self.wrong_box
        return shown if self.rings else shown | union(self.units)
