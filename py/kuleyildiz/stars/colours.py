"""Which colour of static/styles/palette.css each region gets."""

from functools import cache

from kuleyildiz.stars.board import Board

DISTANCES = (
    ( 0, 10, 26, 21, 22,  7,  6,  8, 34, 18, 19, 10, 34,  9, 10, 11),  # butter
    (10,  0, 31, 12, 30,  3, 17,  9, 39,  4, 19,  7, 29, 17,  2, 10),  # coral
    (26, 31,  0, 12, 12, 34, 12, 11, 11, 11,  4, 38,  2,  1, 12, 20),  # sky
    (21, 12, 12,  0, 20, 15,  8, 14,  6,  4, 11, 21,  8, 14, 12,  1),  # jade
    (22, 30, 12, 20,  0, 28, 22, 15,  1, 10, 20, 26,  9, 11, 14, 13),  # lavender
    ( 7,  3, 34, 15, 28,  0, 13,  9, 42,  6, 19,  3, 32, 13,  1, 14),  # apricot
    ( 6, 17, 12,  8, 22, 13,  0, 11, 23, 11,  2, 12, 10,  3, 19,  9),  # blush
    ( 8,  9, 11, 14, 15,  9, 11,  0, 20, 21, 12, 14, 21, 25, 12, 11),  # pistachio
    (34, 39, 11,  6,  1, 42, 23, 20,  0, 11, 14, 41, 10, 10, 14, 29),  # cornflower
    (18,  4, 11,  4, 10,  6, 11, 21, 11,  0, 11,  8, 10, 10, 23, 11),  # rose
    (19, 19,  4, 11, 20, 19,  2, 12, 14, 11,  0, 24, 11, 13, 14, 10),  # mint
    (10,  7, 38, 21, 26,  3, 12, 14, 41,  8, 24,  0, 37, 12,  4, 14),  # marigold
    (34, 29,  2,  8,  9, 32, 10, 21, 10, 10, 11, 37,  0,  4, 18, 18),  # lagoon
    ( 9, 17,  1, 14, 11, 13,  3, 25, 10, 10, 13, 12,  4,  0, 33, 11),  # lilac
    (10,  2, 12, 12, 14,  1, 19, 12, 14, 23, 14,  4, 18, 33,  0, 13),  # leaf
    (11, 10, 20,  1, 13, 14,  9, 11, 29, 11, 10, 14, 18, 11, 13,  0),  # stone
)  # fmt: skip
"""How far apart two colours look at worst: the least CIEDE2000 difference, rounded down, over both
themes and over normal vision, protanopia, deuteranopia and tritanopia."""

_COLOURS = range(len(DISTANCES))

# The least distance between touching regions, and whether a colour may be used twice.
# Telling neighbours apart matters more than giving each region a colour of its own.
_GOALS = ((12, False), (10, False), (10, True), *((gap, True) for gap in range(9, -1, -1)))
_TRIES_PER_GOAL = 60


def region_colours(board: Board) -> tuple[int, ...]:
    """A palette index for each region, by the most demanding goal that a short search meets."""
    neighbours = [
        [other.number for other in board.regions if other.cells & beside]
        for beside in (board.grid.beside(region.cells) for region in board.regions)
    ]
    # Boards start from different colours, so that they do not all look alike.
    start = sum(board.region_of) % len(_COLOURS)
    preferred = [*_COLOURS[start:], *_COLOURS[:start]]
    for gap, may_repeat in _GOALS:
        if may_repeat or board.size <= len(_COLOURS):
            colours = _search(neighbours, preferred, gap, may_repeat)
            if colours:
                break
    return tuple(colours[region] for region in range(board.size))


@cache
def _apart(gap: int) -> list[int]:
    """For each colour, one bit for each colour that is at least this far from it."""
    return [sum(1 << other for other in _COLOURS if row[other] >= gap) for row in DISTANCES]


def _search(
    neighbours: list[list[int]], preferred: list[int], gap: int, may_repeat: bool
) -> dict[int, int]:
    """Colour the region with the fewest choices first. Empty when the tries run out."""
    colours: dict[int, int] = {}
    uses = [0] * len(_COLOURS)
    tries = _TRIES_PER_GOAL

    def extend(choices: dict[int, int]) -> bool:
        nonlocal tries
        if not choices:
            return True
        region = min(choices, key=lambda r: (choices[r].bit_count(), -len(neighbours[r])))
        beside = [DISTANCES[colours[other]] for other in neighbours[region] if other in colours]
        candidates = [colour for colour in preferred if choices[region] >> colour & 1]
        candidates.sort(key=lambda c: (uses[c], -min((row[c] for row in beside), default=0)))
        for colour in candidates:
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

    extend(dict.fromkeys(range(len(neighbours)), (1 << len(_COLOURS)) - 1))
    return colours
