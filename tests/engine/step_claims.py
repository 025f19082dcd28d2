"""What each step that `kuleyildiz solve` prints claims, read from its English text alone."""

import re
from typing import NamedTuple

from engine.hint_scene import Knowledge, joined, room

CLAIMS = {}
"""For each sentence, with `<blanks>`, a function of the `Reading` and of what fills the blanks."""

_UNITS = r"(?:row|column|region)s? \w+(?:, \w+)*(?: and \w+)?"
_BLANKS = {
    "units": _UNITS,
    "covers": _UNITS,
    "region": _UNITS,
    "cell": r"row \d+, column \d+",
    "count": r"\d+",
    "share": r"\d+",
    "limit": "can give at most|must give at least",
    "part": "its part there|the rest of it",
    "rest": ".+",
}


class Reading(NamedTuple):
    """What the earlier steps have settled, and the cells that are listed under this one."""

    known: Knowledge
    stars: frozenset
    crosses: frozenset


def claim(sentence):
    def register(check):
        CLAIMS[sentence] = check
        return check

    return register


def check_step(reading, text, **earlier):
    """Returns the sentences that the text is made of."""
    for sentence, check in CLAIMS.items():
        pattern = re.sub(r"<(\w+)>", lambda b: f"(?P{b[0]}{_BLANKS[b[1]]})", re.escape(sentence))
        if match := re.fullmatch(pattern, text):
            blanks = {name: _read(reading, name, said) for name, said in match.groupdict().items()}
            assert reading.stars | reading.crosses <= reading.known.free, text
            return {sentence, *(check(reading, **earlier, **blanks) or ())}
    raise AssertionError(f"no claim for: {text}")


def _read(reading, name, said):
    if name in ("count", "share"):
        return int(said)
    if name == "cell":
        return tuple(int(number) - 1 for number in re.findall(r"\d+", said))
    if _BLANKS[name] is not _UNITS:
        return said
    kind, *names = re.findall(r"\w+", said.replace(" and", ""))
    assert kind.endswith("s") == (len(names) > 1)
    numbers = (int(name) - 1 if name.isdigit() else ord(name) - ord("A") for name in names)
    return joined(reading.known.rules.units[kind.removesuffix("s"), n] for n in numbers)


@claim("Only one free cell is left in <units>, so the star goes there.")
@claim("Only <count> free cells are left in <units>, so each gets a star.")
def last_cells(reading, units, count=1):
    known, stars, _ = reading
    assert stars == units & known.free and len(stars) == count == known.need(units)


@claim("The star needed in <units> can only be in <covers>, so no other star fits there.")
@claim("The <count> stars needed in <units> can only be in <covers>, so no other star fits there.")
def enclosed(reading, units, covers, count=1):
    known, _, crosses = reading
    assert known.need(units) == count == known.need(covers) and units & known.free <= covers
    assert crosses and crosses <= covers - units


@claim("A star on a crossed cell would leave no free cell in <units>.")
@claim(
    "A star on a crossed cell would leave too little room for the <count> stars needed in <units>."
)
def no_room(reading, units, count=1):
    assert reading.known.need(units) == count
    assert_crosses_leave_no_room(reading, units, count)


@claim("The <count> stars needed in <units> fit without touching only with a star in <cell>.")
def fit_star(reading, units, count, cell):
    assert reading.known.need(units) == count > 1
    assert_star_is_forced(reading, units, count, cell)


@claim(
    "The regions <limit> the <count> needed in <units>, "
    "so the share of <region> there is exactly <share>. <rest>"
)
def shares(reading, limit, count, units, region, share, rest):
    known = reading.known
    limits = known.shares(units, most=limit.endswith("most"))
    assert sum(limits.values()) == known.need(units) == count
    assert limits[known.rules.of_kind("region").index(region)] == share
    parts = {
        "its part there": (region & units, share),
        "the rest of it": (region - units, known.need(region) - share),
    }
    return check_step(reading, rest, parts=parts)


@claim("No star is left for the crossed cells.")
def part_is_empty(reading, parts):
    assert (reading.crosses, 0) in [(cells & reading.known.free, n) for cells, n in parts.values()]


@claim("For <count> to fit in <part>, a star must go in <cell>.")
def part_star(reading, parts, part, count, cell):
    assert parts[part][1] == count
    assert_star_is_forced(reading, *parts[part], cell)


@claim("A star on a crossed cell would leave no room for <count> in <part>.")
def part_no_room(reading, parts, part, count):
    assert parts[part][1] == count
    assert_crosses_leave_no_room(reading, *parts[part])


@claim("A star in <cell> leads, step by step, to too little room in <units>.")
def chain(reading, cell, units, end):
    """`end` is where the chain's pictures arrive, and their own claims vouch for the way."""
    assert reading.crosses == {cell} and cell in end.stars
    assert room(units & end.free) < end.need(units)


@claim(
    "A star in <cell> leads, step by step, "
    "to more stars needed in <units> than there is room for in <covers>."
)
def chain_overflow(reading, cell, units, covers, end):
    assert reading.crosses == {cell} and cell in end.stars
    assert units & end.free <= covers and end.need(units) > end.need(covers)


@claim("I can give no reason, but a star goes in <cell>.")
def revealed(reading, cell):
    assert reading.stars == {cell} and all(cell in s for s in reading.known.rules.solutions)


def assert_crosses_leave_no_room(reading, area, count):
    known, _, crosses = reading
    assert crosses and all(known.room_beside(cell, area & known.free) < count for cell in crosses)


def assert_star_is_forced(reading, area, count, cell):
    assert reading.stars == {cell} and cell in area
    assert room(area & reading.known.free - {cell}) < count
