"""Which colour of the palette each region gets."""

from collections.abc import Mapping
from enum import Enum
from functools import cache, lru_cache

from kuleyildiz.stars.board import Board
from kuleyildiz.stars.figures import figure_colours
from kuleyildiz.stars.palette import PALETTE

COLOURS = tuple(PALETTE)

DISTANCES = (
    ( 0, 30, 10, 22, 10, 10, 10, 26, 13, 21, 19, 47),  # yellow
    (30,  0, 10, 10, 42,  6, 20, 10, 16, 36, 35, 31),  # blue
    (10, 10,  0, 24, 10, 25, 17, 16, 14, 11, 10, 33),  # green
    (22, 10, 24,  0, 22, 16, 22, 15, 11, 17, 26, 19),  # purple
    (10, 42, 10, 22,  0, 15, 26, 24, 23, 10, 10, 55),  # orange
    (10,  6, 25, 16, 15,  0, 10, 10,  8, 17, 23, 34),  # pink
    (10, 20, 17, 22, 26, 10,  0, 14, 13, 26, 26, 45),  # white
    (26, 10, 16, 15, 24, 10, 14,  0,  0, 19, 18, 27),  # turquoise
    (13, 16, 14, 11, 23,  8, 13,  0,  0, 19, 19, 34),  # grey
    (21, 36, 11, 17, 10, 17, 26, 19, 19,  0,  1, 44),  # brown
    (19, 35, 10, 26, 10, 23, 26, 18, 19,  1,  0, 38),  # red
    (47, 31, 33, 19, 55, 34, 45, 27, 34, 44, 38,  0),  # navy
)  # fmt: skip
"""How far apart two colours look at worst: the least CIEDE2000 difference, rounded down, over both
themes and over normal vision, protanopia, deuteranopia and tritanopia."""

_NUMBERS = range(len(COLOURS))

_CLEAR = 10
"""The distance at which two colours count as clearly different."""

_TRIES_PER_GOAL = 200


class Shade(Enum):
    """How strong a region's colour is on a picture board."""

    BOLD = "bold"
    QUIET = "quiet"


@lru_cache(maxsize=128)
def region_colours(board: Board) -> tuple[str, ...]:
    """The name of each region's colour, the same wherever the board is drawn or spoken of."""
    return choose_colours(board, figure_colours(board))


def region_shades(board: Board) -> dict[int, Shade]:
    """A figure's regions are bold and the others quiet. A plain board has no shades."""
    if not (figure := figure_colours(board)):
        return {}
    return {n: Shade.BOLD if n in figure else Shade.QUIET for n in range(board.size)}


def choose_colours(board: Board, fixed: Mapping[int, str]) -> tuple[str, ...]:
    """Touching regions get colours as far apart as a short search finds.

    While the palette lasts, no two regions share a colour. Those in `fixed` keep theirs.
    """
    neighbours = [
        [
            other.number
            for other in board.regions
            if other.cells & beside and not (region in fixed and other.number in fixed)
        ]
        for region, beside in enumerate(board.grid.beside(unit.cells) for unit in board.regions)
    ]
    # Boards start from different colours, for variety.
    start = sum(board.region_of) % board.size
    preferred = [*_NUMBERS[start : board.size], *_NUMBERS[:start], *_NUMBERS[board.size :]]
    # The last colour is no pastel, and is kept for boards that need every one.
    usable = (1 << len(COLOURS) - (board.size < len(COLOURS))) - 1
    choices = {
        region: 1 << COLOURS.index(fixed[region]) if region in fixed else usable
        for region in range(board.size)
    }
    searches = (
        _search(neighbours, choices, preferred, gap, may_repeat)
        for may_repeat in ((False, True) if board.size <= len(COLOURS) else (True,))
        for gap in range(_CLEAR, -1, -1)
    )
    colours = next(filter(None, searches))
    return tuple(COLOURS[colours[region]] for region in range(board.size))


@cache
def _apart(gap: int) -> list[int]:
    """For each colour, one bit for each colour that is at least this far from it."""
    return [sum(1 << other for other in _NUMBERS if row[other] >= gap) for row in DISTANCES]


def _search(
    neighbours: list[list[int]],
    start: dict[int, int],
    preferred: list[int],
    gap: int,
    may_repeat: bool,
) -> dict[int, int]:
    """Colour the region with the fewest choices first. Empty when the tries run out.

    `start` has a bit for each colour that a region may take.
    """
    colours: dict[int, int] = {}
    uses = [0] * len(COLOURS)
    tries = _TRIES_PER_GOAL

    def extend(choices: dict[int, int]) -> bool:
        nonlocal tries
        if not choices:
            return True
        region = min(choices, key=lambda r: (choices[r].bit_count(), -len(neighbours[r])))
        candidates = [colour for colour in preferred if choices[region] >> colour & 1]
        beside = [DISTANCES[colours[other]] for other in neighbours[region] if other in colours]

        def drawbacks(colour: int) -> tuple[int, int]:
            return uses[colour], -min([_CLEAR, *(row[colour] for row in beside)])

        for colour in sorted(candidates, key=drawbacks):
            if (tries := tries - 1) < 0:
                break
            taken = 0 if may_repeat else 1 << colour
            rest = {other: left & ~taken for other, left in choices.items() if other != region}
            for other in rest.keys() & neighbours[region]:
                rest[other] &= _apart(gap)[colour]
            colours[region] = colour
            uses[colour] += 1
            if all(rest.values()) and extend(rest):
                return True
            del colours[region]
            uses[colour] -= 1
        return False

    extend(start)
    return colours
