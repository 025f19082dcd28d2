"""What each of the course's own lines asserts, judged by the rules and not by the engine.

A claim also names words of its sentence in Turkish and English, which ties it to the text.
"""

from functools import cache, cached_property
from itertools import combinations

from engine.many_stars_checker import ManyStarChecker, fits, touch
from engine.stars_checker import Checker, cells

ONE_STAR = ["last_cell", "confined", "no_room", "pair", "group", "chain"]
TWO_STARS = ["last_cell", "fit", "count", "squeeze", "shares"]
RULES = ["row", "column", "region", "touch"]


@cache
def checkers(rows, per_unit):
    return Checker(rows), ManyStarChecker(rows, per_unit)


class Sight:
    """A board with its marks, as the player sees it. Only the given rules hold."""

    def __init__(self, rows, per_unit, stars, dots, rules=RULES):
        self.size, self.per_unit, self.rules = len(rows), per_unit, rules
        self.stars, self.dots = cells(stars, self.size), cells(dots, self.size)
        self.one, self.many = checkers(rows, per_unit)
        self.units = dict(zip(("region", "row", "column"), self.one.kinds, strict=True))
        self.free = self.open_beside(self.stars) - self.dots
        self.decided = cache(self._decided)

    def open_beside(self, stars):
        """The cells on which one more star would break no rule."""
        units = (unit for rule in self.rules for unit in self.units.get(rule, ()))
        taken = stars.union(*(unit for unit in units if len(unit & stars) >= self.per_unit))
        if "touch" in self.rules:
            taken |= {cell for cell in self.one.cells for star in stars if touch(cell, star)}
        return self.one.cells - taken

    def solutions(self):
        return (self.one if self.per_unit == 1 else self.many).solutions()

    def lacking(self, *kinds):
        units = (unit for kind in kinds or self.units for unit in self.units[kind])
        return [unit for unit in units if self.need(unit)]

    def need(self, area, units=1):
        return units * self.per_unit - len(area & self.stars)

    def last_cells(self, *kinds):
        units = self.lacking(*kinds)
        return set().union(*(u & self.free for u in units if len(u & self.free) == self.need(u)))

    def enclosed(self, units, cover_kind):
        """The cells that go out because these units lie within as many of the other kind."""
        inside = set().union(*units) & self.free
        covers = [cover for cover in self.units[cover_kind] if cover & inside]
        return set().union(*covers) & self.free - inside if len(covers) == len(units) else set()

    def has_enclosure(self, count, kind, cover_kind):
        groups = combinations(self.lacking(kind), count)
        return any(self.enclosed(group, cover_kind) for group in groups)

    def spoilers(self, area, units=1):
        """The cells on which a star would leave the area too little room."""
        return self.many.fitting(self.stars, self.free)(area & self.free, self.need(area, units))[1]

    @cached_property
    def smallest_region(self):
        return min(self.lacking("region"), key=len)

    def _decided(self, technique):
        """The stars and the dots that one step of the technique gives."""
        one, possible = self.one, self.stars | self.free
        if technique == "last_cell":
            return self.last_cells(), set()
        if self.per_unit > 1 and technique == "chain":
            # These positions are so near their end that every wrong star has a chain against it.
            return set(), self.free.difference(*self.solutions())
        if self.per_unit > 1:
            found = list(getattr(self.many, technique)(self.stars, self.free))
            return tuple(set().union(*(pair[side] for pair in found)) for side in (0, 1))
        if technique in ("no_room", "chain"):
            return set(), (one.rung_2 if technique == "no_room" else one.rung_5)(possible)
        counts = {"confined": [1], "pair": [2], "group": range(3, self.size // 2 + 1)}[technique]
        return set(), set().union(*(one.confinements(possible, count) for count in counts))

    def taught(self, newest):
        ladder = ONE_STAR if self.per_unit == 1 else [*TWO_STARS, "chain"]
        return ladder[: ladder.index(newest) + 1]

    def is_known(self, cell, newest):
        return any(cell in side for name in self.taught(newest) for side in self.decided(name))


class Showing:
    """A line's picture on a sight. `tapped` is the cell that the line answers, if any."""

    def __init__(self, sight, picture, technique, tapped=None):
        def read(name):
            return cells(getattr(picture, name, 0), sight.size)

        self.sight, self.technique, self.tapped = sight, technique, tapped
        self.rings, self.crosses, self.red = read("rings"), read("crosses"), read("circled")
        self.new_stars = read("stars")
        self.frames = [cells(area, sight.size) for area in getattr(picture, "outlines", ())]
        self.framed = set().union(*self.frames)
        trial = getattr(picture, "trial", None)
        self.trial = None if trial is None else divmod(trial, sight.size)

    def frames_are(self, count, kind):
        return len(self.frames) == count and all(f in self.sight.lacking(kind) for f in self.frames)

    def encloses(self, count, kind, cover_kind):
        return self.frames_are(count, kind) and self.sight.enclosed(self.frames, cover_kind)

    def gives_dots(self, technique):
        return self.technique == technique and self.sight.decided(technique)[1]

    def crosses_around(self, *rules):
        """The crosses are the undotted cells that the board's one star takes by these rules."""
        sight = self.sight
        if len(sight.stars) != 1:
            return False
        [star] = sight.stars
        units = (unit for rule in rules for unit in sight.units.get(rule, ()) if star in unit)
        near = {cell for cell in sight.one.cells if "touch" in rules and touch(cell, star)}
        left = near.union(*units) - sight.stars - sight.dots
        return left and self.crosses in (left, set())

    def points_at_something_known(self):
        sight = self.sight
        if self.technique is None or not self.frames:
            return False
        if any(sight.last_cells() & frame for frame in self.frames):
            return True
        if len(self.framed) == 1:
            return sight.is_known(min(self.framed), self.technique)
        lines = sum(unit <= self.framed for kind in ("row", "column") for unit in sight.units[kind])
        count = max(lines, len(self.frames))
        if sight.per_unit == 1:
            is_enclosed = any(sight.enclosed(self.frames, kind) for kind in sight.units)
            return is_enclosed or (count == 1 and sight.spoilers(self.framed))
        placed, gone = (
            set().union(*(sight.decided(name)[side] for name in sight.taught(self.technique)))
            for side in (0, 1)
        )
        reached = set().union(*(unit for unit in sight.one.units if unit & self.framed))
        return (placed | gone) & reached


CLAIMS = {}


def claim(lines, turkish, english, holds):
    for line in lines.split():
        key = line if "." in line else f"say.{line}"
        CLAIMS[f"course.{key}"] = ({"tr": turkish, "en": english}, holds)


def _needs_its_star(kind):
    return lambda s: s.frames_are(1, kind) and s.rings == s.framed & s.sight.free != set()


def _may_frame(kind):
    """The line is the task's question, and also goes with the picture of its hint."""
    return lambda s: s.sight.lacking(kind) and (not s.frames or _needs_its_star(kind)(s))


def _touching(s):
    near = [{c for c in s.sight.one.cells if touch(c, star)} - {star} for star in s.sight.stars]
    return s.crosses in near and s.rings == s.sight.free


def _star_tapped_on_a_dot(s):
    return s.tapped in s.sight.dots and s.crosses == {s.tapped}


def _room_is_left(s):
    left = s.trial and s.sight.open_beside(s.sight.stars | {s.trial}) - s.sight.dots
    others = (region for region in s.sight.lacking("region") if s.trial not in region)
    return s.trial == s.tapped and s.rings == left and all(region & left for region in others)


def _is_unknown(s):
    return (
        s.points_at_something_known() and s.tapped and not s.sight.is_known(s.tapped, s.technique)
    )


def _is_known(s):
    return s.points_at_something_known() and s.tapped and s.sight.is_known(s.tapped, s.technique)


def _has_a_certain_star(s):
    return s.frames_are(1, "region") and any(
        not fits(s.rings - {cell}, s.sight.need(s.framed)) for cell in s.rings
    )


def _two_columns(s):
    columns = sorted({column for _, column in s.framed})
    is_band = len(s.framed) == 2 * s.sight.size and columns[1:] == [columns[0] + 1]
    return is_band and s.sight.spoilers(s.framed, 2)


def _whole_lines(s):
    lines = s.sight.units["row"] + s.sight.units["column"]
    return s.framed == set().union(*(line for line in lines if line <= s.framed)) != set()


def _finds(count, kind, *cover_kinds):
    return lambda s: any(s.sight.has_enclosure(count, kind, cover) for cover in cover_kinds)


def _is_unsolved(s):
    return s.sight.lacking()


# The rules
claim("row", "Bu satırda", "this row", _needs_its_star("row"))
claim("column", "Bu sütunun", "this column", _needs_its_star("column"))
claim("region", "Her renk bir bölgedir", "Each colour", _needs_its_star("region"))
claim("row_alone", "her satıra", "each row that", _may_frame("row"))
claim("column_alone", "her sütuna", "each column", _may_frame("column"))
claim("region_alone", "her bölgeye", "each region that", _may_frame("region"))
claim("touch", "değemez", "may not touch", _touching)
claim(
    "all_rules",
    "Tek kareli bölgeye",
    "region of one cell",
    lambda s: s.frames_are(1, "region") and len(s.framed) == 1 and s.new_stars == s.framed,
)
claim("touch_alone", "değmesinler", "No touching", lambda s: not s.rings or _touching(s))

# Dots around one star
claim("dot dot_once", "Bu satıra başka", "This row", lambda s: s.crosses_around("row"))
claim("dot_column", "sütunundaki", "star’s column", lambda s: s.crosses_around("column"))
claim("sweep", "kaydır", "Slide", lambda s: s.crosses_around("row"))
claim("sweep_lines", "satırına ve", "row and column", lambda s: s.crosses_around("row", "column"))
claim("sweep_region", "bölgesindeki", "star’s region", lambda s: s.crosses_around("region"))
claim(
    "neighbours",
    "sekiz komşusuna",
    "eight neighbours",
    lambda s: s.crosses_around("touch") and 0 < min(*s.sight.stars) <= max(*s.sight.stars) < 4,
)
claim("all_taken", "komşularına, satırına", "neighbours, row", lambda s: s.crosses_around(*RULES))
claim("neighbours_alone", "değen", "touches", lambda s: s.crosses_around("touch"))

# Answers to a tap
claim(
    "still_free",
    "hâlâ yıldız gelebilir",
    "can still go",
    lambda s: s.red == {s.tapped} and s.tapped in s.rings == s.sight.free,
)
claim("dotted", "Noktalı kareye", "dotted cell", _star_tapped_on_a_dot)
claim("still_room", "yer kalır", "still has room", _room_is_left)
claim("not_yet", "belli değil", "cannot be known", _is_unknown)
claim("long_reason", "nedeni uzun", "reason is long", _is_known)
claim("tap_again", "Bir daha", "again", lambda s: s.tapped not in s.sight.free)
claim("already_out", "zaten", "already", lambda s: s.tapped not in s.sight.free)
claim("other_way", "başka bir kare", "another cell", lambda s: s.tapped in s.sight.dots)
claim("one_more", "daha bul", "one more", lambda s: s.gives_dots(s.technique))

# A technique is shown
claim("put_star", "yıldızı sen koy", "place the star", lambda s: s.new_stars and not s.crosses)
claim(
    "put_dots",
    "gelemeyen her",
    "no star can",
    lambda s: not s.trial and set() < s.crosses <= s.sight.free,
)
claim(
    "meet_last_cell",
    "kaç boş kare",
    "How many empty",
    lambda s: len(s.frames) == 1 and len(s.framed & s.sight.free) == 1 < len(s.framed),
)
claim(
    "meet_confined", "bölge tek bir satıra", "in one row", lambda s: s.encloses(1, "region", "row")
)
claim("meet_confined_line", "bir satır tek", "a row fits", lambda s: s.encloses(1, "row", "region"))
claim(
    "meet_small",
    "en küçük bölgeye",
    "smallest region",
    lambda s: s.frames == [s.sight.smallest_region],
)
claim(
    "meet_pair", "iki bölge aynı iki", "two regions fit", lambda s: s.encloses(2, "region", "row")
)
claim(
    "meet_no_room",
    "hiç yer kalmaz",
    "no room",
    lambda s: s.frames_are(1, "region") and s.sight.spoilers(s.framed),
)
claim("meet_group", "üç bölge aynı üç", "three regions", lambda s: s.encloses(3, "region", "row"))
claim(
    "meet_chain",
    "Başka yol yoksa",
    "nothing else",
    lambda s: (
        s.sight.per_unit == 1
        and not any(s.sight.is_known(cell, "group") for cell in s.sight.free)
        and s.framed <= s.sight.decided("chain")[1]
    ),
)
claim(
    "meet_two_star_chain",
    "İki yıldızla da",
    "two stars too",
    lambda s: (
        s.sight.per_unit == 2
        and not any(s.sight.is_known(cell, "shares") for cell in s.sight.free)
        and set() < s.framed <= s.sight.decided("chain")[1]
    ),
)
claim(
    "meet_fit",
    "iki yıldız birbirine",
    "Two stars must",
    lambda s: s.frames_are(1, "region") and s.sight.need(s.framed) == 2 and fits(s.rings, 2),
)
claim(
    "two_stars",
    "iki yıldız gelir",
    "gets two stars",
    lambda s: s.sight.per_unit == 2 and s.new_stars and s.new_stars <= s.sight.last_cells(),
)
claim("meet_fit_star", "şimdiden belli", "is certain", _has_a_certain_star)
claim(
    "meet_count",
    "Bu bölgelere kaç",
    "these regions need",
    lambda s: s.sight.per_unit == 2 and s.frames[1:] and s.frames_are(len(s.frames), "region"),
)
claim("meet_shares", "verebilir", "give here", lambda s: _whole_lines(s) and s.gives_dots("shares"))
claim("meet_squeeze", "iki komşu sütuna", "neighbouring columns", _two_columns)

# A question has an answer
claim("find_last_region", "Hangi bölgede", "Which region", lambda s: s.sight.last_cells("region"))
claim("find_last_row", "Hangi satırda", "Which row", lambda s: s.sight.last_cells("row"))
claim("find_last_column", "Hangi sütunda", "Which column", lambda s: s.sight.last_cells("column"))
claim("drill.last_cell", "tek boş kare", "one cell left", lambda s: s.sight.last_cells())
claim("find_confined_row", "Tek satıra", "inside one row", _finds(1, "region", "row"))
claim("find_confined_column", "Tek sütuna", "inside one column", _finds(1, "region", "column"))
claim("find_line_row", "sığan satırı", "a row inside", _finds(1, "row", "region"))
claim("find_line_column", "sığan sütunu", "a column inside", _finds(1, "column", "region"))
claim("find_confined", "boş karelere", "empty cells", lambda s: s.gives_dots("confined"))
claim("find_small", "En küçük", "smallest", lambda s: s.sight.spoilers(s.sight.smallest_region))
claim(
    "find_no_room",
    "bir bölgede yer kalmaz",
    "a region no room",
    lambda s: any(map(s.sight.spoilers, s.sight.lacking("region"))),
)
claim("hunt", "Nokta avı", "Hunt", lambda s: s.gives_dots("no_room"))
claim("drill.no_room", "yer kalmaz", "no room", lambda s: s.gives_dots("no_room"))
claim("find_pair_rows", "İki satıra sığan", "inside two rows", _finds(2, "region", "row"))
claim("find_pair_columns", "İki sütuna sığan", "inside two columns", _finds(2, "region", "column"))
claim("find_pair_lines", "İki bölgeye sığan", "two rows inside", _finds(2, "row", "region"))
claim("drill.pair", "ikili", "pair", lambda s: s.gives_dots("pair"))
claim("find_group", "üç bölgeyi", "three regions", _finds(3, "region", "row", "column"))
claim("drill.group", "grup", "group", lambda s: s.gives_dots("group"))
claim("find_chain drill.chain", "takılırsın", "dead end", lambda s: s.gives_dots("chain"))
claim("find_fit drill.fit", "sığ", "star", lambda s: s.gives_dots("fit"))
claim(
    "find_fit_star",
    "Dar bir bölge",
    "tight region",
    lambda s: any(
        s.sight.many.fitting(s.sight.stars, s.sight.free)(r & s.sight.free, s.sight.need(r))[0]
        for r in s.sight.lacking("region")
    ),
)
claim("find_star", "yeri belli", "is certain", lambda s: s.sight.decided(s.technique)[0])
claim("find_count drill.count", "say", "Count", lambda s: s.gives_dots("count"))
claim("find_squeeze drill.squeeze", "Komşu iki", "neighbouring", lambda s: s.gives_dots("squeeze"))
claim("find_shares drill.shares", "paylaştır", "Share", lambda s: s.gives_dots("shares"))
claim("first_board", "En küçük", "smallest", _is_unsolved)
claim("two_stars_alone", "iki tane", "two in each", lambda s: s.sight.per_unit == 2)
claim("solve", "çöz", "Solve", _is_unsolved)
claim("solve_shares", "Son bulmaca", "last puzzle", _is_unsolved)
for _name in ONE_STAR + TWO_STARS[1:-1]:
    claim(f"solve_{_name}", "Bulmacayı çöz", "Solve the puzzle", _is_unsolved)
