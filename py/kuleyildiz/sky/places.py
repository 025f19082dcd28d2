"""Where the constellations, the small stars and the milestones go."""

from functools import cache
from math import sin

from kuleyildiz.course.outline import Track
from kuleyildiz.sky.earned import Sky
from kuleyildiz.sky.layers import Spot, Stamp, scattered
from kuleyildiz.stars.figures import Family

PLACE_WIDTH, PLACE_HEIGHT = 112, 118
"""A constellation's target. On the smallest phone the picture is drawn at 0.4 of its size."""
COLUMNS_A_SIDE = 8
FIRST_COLUMN_X = 160
MIDDLE_Y = -362
STAR_OFFSETS = ((-50, -42), (52, 4), (-50, 22))
"""From the middle of a place, clear of its figure and its name."""
MILKY_WAY_STARS = 300
MOST_WEEKS = 52


@cache
def places() -> list[Spot]:
    """Columns of five and four on both sides of the tower, the nearest to it first."""
    points = [
        Spot(
            side * (FIRST_COLUMN_X + column * PLACE_WIDTH),
            _wave(column, side) + row * PLACE_HEIGHT // 2,
        )
        for column in range(COLUMNS_A_SIDE)
        for row in ((-3, -1, 1, 3) if column % 2 else (-4, -2, 0, 2, 4))
        for side in (-1, 1)
    ]
    return sorted(points, key=lambda p: (0.8 * p.x) ** 2 + (p.y - MIDDLE_Y + 45 + p.x / 9) ** 2)


def _wave(column: int, side: int) -> int:
    """The height of a column's middle. It varies, or the sky would look like a table."""
    return MIDDLE_Y + scattered(2 * column + side + 4, 30 if column % 2 else 10).x


@cache
def _star_points() -> list[Spot]:
    """They gather round the tower first, where a phone shows them, and then fill a Milky Way."""
    spots = sorted(
        (rank + 9 * turn, place, STAR_OFFSETS[(rank + turn) % len(STAR_OFFSETS)])
        for rank, place in enumerate(places())
        for turn in range(len(STAR_OFFSETS))
    )
    nudges = (scattered(index, 6) for index in range(len(spots)))
    among_figures = [
        Spot(place.x + dx + nudge.x, place.y + dy + nudge.y)
        for (_, place, (dx, dy)), nudge in zip(spots, nudges, strict=True)
    ]
    return among_figures + [_in_milky_way(index) for index in range(MILKY_WAY_STARS)]


def _in_milky_way(index: int) -> Spot:
    """A band over the constellations, densest along its middle."""
    x, y = scattered(index + 1, 1000)
    return Spot(x, round(-735 - 45 * sin(x / 330) + y * abs(y) / 14_000))


def small_stars(boards: int) -> list[Stamp]:
    """A star for each win. Once the sky is full, each win brightens one."""
    points = _star_points()
    brightened = boards - len(points)
    return [
        Stamp(("star", "sparkle", "bright-star")[(index % 5 == 0) + (index < brightened)], point)
        for index, point in enumerate(points[:boards])
    ]


def latest_star(boards: int) -> Spot:
    return _star_points()[(boards - 1) % len(_star_points())]


def milestones(sky: Sky) -> list[Stamp]:
    """A floating lantern for each week, a house for each family, and a keepsake for each track."""
    stamps = [Stamp("week", _week_point(week)) for week in range(min(sky.weeks, MOST_WEEKS))]
    houses = sum(family.value in sky.milestones for family in Family)
    for house in range(houses):
        distance, side = divmod(house, 2)
        x = (235 + 92 * distance + 16 * distance**2) * (1 if side else -1)
        stamps.append(Stamp("house", Spot(x, 34 + scattered(house, 6).y)))
    keepsakes = {
        Track.STARS: Stamp("telescope", Spot(140, 26)),
        Track.HANOI: Stamp("flag", Spot(-140, 26)),
    }
    return stamps + [stamp for track, stamp in keepsakes.items() if track.value in sky.milestones]


def _week_point(week: int) -> Spot:
    """In the gaps under and over the short columns, from the tower outward."""
    gaps = [
        Spot(side * (FIRST_COLUMN_X + column * PLACE_WIDTH), y)
        for column in range(1, COLUMNS_A_SIDE, 2)
        for y in (-84, -648)
        for side in (1, -1)
    ]
    turn, index = divmod(week, len(gaps))
    dx, dy = ((0, 0), (-34, 8), (30, -12), (-8, -34))[turn]
    nudge = scattered(week + 1, 7)
    return Spot(gaps[index].x + dx + nudge.x, gaps[index].y + dy + nudge.y)
