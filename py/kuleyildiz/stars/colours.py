"""Which colour of static/styles/palette.css each region gets."""

from functools import cache

from kuleyildiz.stars.board import Board

DISTANCES = (
    ( 0, 10, 28, 15, 19,  5,  5,  5, 34, 14, 18, 34,  9,  8,  8, 10),  # butter
    (10,  0, 28, 11, 27,  4, 16,  8, 34,  7, 17, 27, 23,  8,  1,  8),  # coral
    (28, 28,  0, 11, 11, 31, 11, 11, 10, 10,  3,  1,  1, 37, 10, 19),  # sky
    (15, 11, 11,  0, 21, 11,  6, 10,  8,  6,  6,  3, 14, 18, 12,  4),  # jade
    (19, 27, 11, 21,  0, 25, 20, 14,  1, 11, 19,  7, 10, 25, 16, 13),  # lavender
    ( 5,  4, 31, 11, 25,  0, 10,  6, 38,  5, 17, 31, 19,  2,  2, 12),  # apricot
    ( 5, 16, 11,  6, 20, 10,  0, 12, 20, 10,  2, 11, 10, 10, 17,  8),  # blush
    ( 5,  8, 11, 10, 14,  6, 12,  0, 20, 21, 11, 20, 12, 11,  9, 11),  # pistachio
    (34, 34, 10,  8,  1, 38, 20, 20,  0, 11, 12,  8,  9, 41, 11, 26),  # cornflower
    (14,  7, 10,  6, 11,  5, 10, 21, 11,  0, 10,  9,  9,  7, 22, 11),  # rose
    (18, 17,  3,  6, 19, 17,  2, 11, 12, 10,  0, 10, 12, 23, 10, 10),  # mint
    (34, 27,  1,  3,  7, 31, 11, 20,  8,  9, 10,  0,  1, 37, 14, 18),  # lagoon
    ( 9, 23,  1, 14, 10, 19, 10, 12,  9,  9, 12,  1,  0, 19, 21,  8),  # lilac
    ( 8,  8, 37, 18, 25,  2, 10, 11, 41,  7, 23, 37, 19,  0,  5, 13),  # honey
    ( 8,  1, 10, 12, 16,  2, 17,  9, 11, 22, 10, 14, 21,  5,  0, 11),  # leaf
    (10,  8, 19,  4, 13, 12,  8, 11, 26, 11, 10, 18,  8, 13, 11,  0),  # stone
)  # fmt: skip
"""How far apart two colours look at worst: the least CIEDE2000 difference, rounded down, over both
themes and over normal vision, protanopia, deuteranopia and tritanopia."""

_COLOURS = range(len(DISTANCES))

_CLEAR, _FAIR = 10, 8
"""The distances at which two colours count as clearly, and as fairly, different."""

_TRIES_PER_GOAL = 100


def region_colours(board: Board) -> tuple[int, ...]:
    """A palette index for each region, by the most demanding goal that a short search meets."""
    neighbours = [
        [other.number for other in board.regions if other.cells & beside]
        for beside in (board.grid.beside(region.cells) for region in board.regions)
    ]
    # The palette's best colours come first. Boards start from different ones, for variety.
    start = sum(board.region_of) % board.size
    preferred = [*_COLOURS[start : board.size], *_COLOURS[:start], *_COLOURS[board.size :]]
    searches = (_search(neighbours, preferred, *goal) for goal in _goals(board))
    colours = next(filter(None, searches))
    return tuple(colours[region] for region in range(board.size))


def _goals(board: Board) -> list[tuple[int, bool]]:
    """Best first: the least distance between touching regions, and whether colours may repeat."""
    repeating = [(gap, True) for gap in range(_CLEAR, -1, -1)]
    if board.size > len(_COLOURS):
        return repeating
    # Only colour shows which pieces make one region, so there a colour each is worth more.
    whole = all(board.grid.is_connected(region.cells) for region in board.regions)
    least = _CLEAR if whole else _FAIR
    return [(gap, False) for gap in range(_CLEAR, least - 1, -1)] + repeating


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

    extend(dict.fromkeys(range(len(neighbours)), (1 << len(_COLOURS)) - 1))
    return colours
