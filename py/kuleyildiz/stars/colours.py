"""Which colour of static/styles/palette.css each region gets."""

from functools import cache

from kuleyildiz.stars.board import Board

DISTANCES = (
    ( 0, 13, 32, 14, 20,  5,  5,  5, 11, 17, 11, 11, 11, 18),  # butter
    (13,  0, 24,  8, 28,  9, 14, 10, 14,  5,  5,  6, 10, 15),  # coral
    (32, 24,  0, 10, 10, 34, 10, 13, 19, 11, 22, 14, 40,  4),  # sky
    (14,  8, 10,  0, 23, 10, 10, 11, 11, 10,  3, 11, 16, 10),  # jade
    (20, 28, 10, 23,  0, 25, 20, 17, 15, 10, 13, 15, 24, 20),  # lavender
    ( 5,  9, 34, 10, 25,  0, 10,  7, 17,  7, 12,  4,  4, 17),  # apricot
    ( 5, 14, 10, 10, 20, 10,  0, 14,  5, 10, 10, 20, 11,  0),  # blush
    ( 5, 10, 13, 11, 17,  7, 14,  0, 10, 23, 12, 12, 14, 10),  # pistachio
    (11, 14, 19, 11, 15, 17,  5, 10,  0, 16, 11, 19, 22,  2),  # snow
    (17,  5, 11, 10, 10,  7, 10, 23, 16,  0, 13, 24,  8, 10),  # rose
    (11,  5, 22,  3, 13, 12, 10, 12, 11, 13,  0, 11, 12, 10),  # stone
    (11,  6, 14, 11, 15,  4, 20, 12, 19, 24, 11,  0,  5, 13),  # leaf
    (11, 10, 40, 16, 24,  4, 11, 14, 22,  8, 12,  5,  0, 24),  # honey
    (18, 15,  4, 10, 20, 17,  0, 10,  2, 10, 10, 13, 24,  0),  # mint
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
