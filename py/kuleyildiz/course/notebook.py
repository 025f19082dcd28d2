"""What a pupil has found in Keşfet: her ways of moving each tower, and the numbers she wrote."""

import re
from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.hanoi.rules import CLASSIC, Move, Position
from kuleyildiz.saves.fields import Data, Fields, parsed, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.store import Saves

Numbers = tuple[int, ...]

_MOVES = "((?:[0-2]{2})*)"
_SEARCH = f"([1-4]):([0-9]{{1,9}}):([0-9]{{1,9}}):{_MOVES}:{_MOVES}"
_ANSWER = "([a-z0-9-]{1,30}):([0-9]{1,12}(?:,[0-9]{1,12})?)"


def fewest_moves(disks: int) -> int:
    return (1 << disks) - 1


def position_after(disks: int, moves: tuple[Move, ...]) -> Position:
    return reduce(CLASSIC.apply, moves, (0,) * disks)


class TowerSearch(NamedTuple):
    """The search for one tower's shortest way."""

    round: int = 0
    """How often it was begun again. It lets a new try win over an older copy."""
    long_tries: int = 0
    """Those that reached the flag by a longer way, since the shortest was last found."""
    moves: tuple[Move, ...] = ()
    """Of the try in hand."""
    best: tuple[Move, ...] = ()


class Findings(NamedTuple):
    """Searches go by their number of disks, and answers by their question's name."""

    searches: Mapping[int, TowerSearch]
    answers: Mapping[str, Numbers]


def _read_moves(disks: int, digits: str) -> tuple[Move, ...]:
    moves = tuple(Move(int(pair[0]), int(pair[1])) for pair in re.findall("..", digits))
    try:
        position_after(disks, moves)
    except RefusalError as refusal:
        raise ValueError(digits) from refusal
    return moves


def _parts(pattern: str, word: str) -> tuple[str, ...]:
    if not (match := re.fullmatch(pattern, word)):
        raise ValueError(word)
    return match.groups()


def _read_search(word: str) -> tuple[int, TowerSearch]:
    """`2:1:0:01:010212`: the disks, then the fields. A move is two rods, from 0."""
    parts = _parts(_SEARCH, word)
    disks, rounds, long_tries = map(int, parts[:3])
    moves, best = (_read_moves(disks, digits) for digits in parts[3:])
    require(not best or CLASSIC.is_won(position_after(disks, best)))
    return disks, TowerSearch(rounds, long_tries, moves, best)


def _read_answer(word: str) -> tuple[str, Numbers]:
    name, numbers = _parts(_ANSWER, word)
    return name, tuple(map(int, numbers.split(",")))


def _read(fields: Fields) -> Findings:
    require(re.fullmatch("[0-9a-f]{0,8}", fields.item))
    return Findings(
        dict(parsed(_read_search, word) for word in fields.get("searches", str).split()),
        dict(parsed(_read_answer, word) for word in fields.get("answers", str).split()),
    )


def _write(findings: Findings) -> Data:
    def digits(moves: tuple[Move, ...]) -> str:
        return "".join(f"{source}{target}" for source, target in moves)

    searches = (
        f"{disks}:{search.round}:{search.long_tries}:{digits(search.moves)}:{digits(search.best)}"
        for disks, search in sorted(findings.searches.items())
    )
    answers = (
        f"{name}:{','.join(map(str, numbers))}"
        for name, numbers in sorted(findings.answers.items())
    )
    return {"searches": " ".join(searches), "answers": " ".join(answers)}


def _merge_searches(here: TowerSearch, arriving: TowerSearch) -> TowerSearch:
    ahead = max(here, arriving, key=lambda search: (search.round, len(search.moves), search))
    ways = filter(None, (here.best, arriving.best))
    return ahead._replace(best=min(ways, key=lambda way: (len(way), way), default=()))


def _merge(here: Findings, arriving: Findings) -> Findings:
    """Only guesses can differ. The greater stays, so that the order of merging does not matter."""
    searches, answers = dict(here.searches), dict(here.answers)
    for disks, search in arriving.searches.items():
        searches[disks] = _merge_searches(searches.get(disks, search), search)
    for name, numbers in arriving.answers.items():
        answers[name] = max(answers.get(name, numbers), numbers)
    return Findings(searches, answers)


FINDINGS = Format("findings", _read, _write, _merge)
SET_FINDINGS = FINDINGS._replace(name="set-findings")
"""Each set has its own, so that the next pupil on a shared tablet begins with an empty table."""


class Notebook:
    """The findings of the course, or those of the set with this name."""

    def __init__(self, saves: Saves, set_name: str = "") -> None:
        self._saves = saves
        self._format = SET_FINDINGS if set_name else FINDINGS
        self._item = set_name

    def search(self, disks: int) -> TowerSearch:
        return self._findings().searches.get(disks, TowerSearch())

    def has_shortest_way(self, disks: int) -> bool:
        return len(self.search(disks).best) == fewest_moves(disks)

    def answer(self, name: str) -> Numbers:
        """Empty until she has given one."""
        return self._findings().answers.get(name, ())

    def note_search(self, disks: int, search: TowerSearch) -> None:
        self._saves.merge(self._format, self._item, Findings({disks: search}, {}))

    def note_answer(self, name: str, numbers: Numbers) -> None:
        searches, answers = self._findings()
        self._saves.save(self._format, self._item, Findings(searches, {**answers, name: numbers}))

    def _findings(self) -> Findings:
        return self._saves.load(self._format, self._item) or Findings({}, {})
