"""Which colour of static/styles/palette.css each region gets."""

from functools import cache

from kuleyildiz.stars.board import Board

DISTANCES = (
    ( 0, 16, 25, 22, 20, 10, 11, 10, 10, 20, 14, 15, 10, 20),  # butter
    (16,  0, 28,  6, 29,  6, 17, 10, 21, 10,  6,  2, 10, 16),  # coral
    (25, 28,  0, 10, 10, 32, 10, 13, 11, 10, 21, 13, 39,  4),  # sky
    (22,  6, 10,  0, 22, 10, 11, 14, 15, 10,  2, 11, 17, 10),  # jade
    (20, 29, 10, 22,  0, 26, 19, 17, 14, 10, 13, 14, 26, 20),  # lavender
    (10,  6, 32, 10, 26,  0, 10,  6, 21,  7, 12,  3,  3, 14),  # apricot
    (11, 17, 10, 11, 19, 10,  0, 15,  4, 10, 10, 19, 10,  1),  # blush
    (10, 10, 13, 14, 17,  6, 15,  0,  7, 26, 14, 12, 12, 10),  # pistachio
    (10, 21, 11, 15, 14, 21,  4,  7,  0, 12, 14, 16, 26,  5),  # snow
    (20, 10, 10, 10, 10,  7, 10, 26, 12,  0, 11, 25,  8, 13),  # rose
    (14,  6, 21,  2, 13, 12, 10, 14, 14, 11,  0, 11, 13, 10),  # stone
    (15,  2, 13, 11, 14,  3, 19, 12, 16, 25, 11,  0,  7, 13),  # leaf
    (10, 10, 39, 17, 26,  3, 10, 12, 26,  8, 13,  7,  0, 22),  # honey
    (20, 16,  4, 10, 20, 14,  1, 10,  5, 13, 10, 13, 22,  0),  # mint
)  # fmt: skip
"""How far apart two colours look at worst: the least CIEDE2000 difference, rounded down, over both
themes and over normal vision, protanopia, deuteranopia and tritanopia."""

_COLOURS = range(len(DISTANCES))

_CLEAR, _FAIR = 10, 8
"""The distances at which two colours count as clearly, and as fairly, different."""

_TRIES_PER_GOAL = 200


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
    # Two regions of one colour could be taken for one, so a colour each is worth more.
    return [(gap, False) for gap in range(_CLEAR, _FAIR - 1, -1)] + repeating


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
