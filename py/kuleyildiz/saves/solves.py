"""How many puzzles the player has solved, and how long the latest of them took."""

from typing import NamedTuple

from kuleyildiz.saves.fields import MAX_NUMBER, Data, Fields, parsed, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.game import new_name
from kuleyildiz.saves.store import Saves

MOST_RECENT = 200


class Solve(NamedTuple):
    """One win. `item` says what was played, as the keys of that puzzle's records do."""

    at: int
    item: str
    elapsed_ms: int


class Solves(NamedTuple):
    """The wins of one puzzle."""

    counts: dict[str, int]
    """By device, so that a backup which is loaded twice counts once: a grow-only counter."""
    recent: list[Solve]
    """The latest comes last."""

    @property
    def total(self) -> int:
        return sum(self.counts.values())


def _read_solve(word: str) -> Solve:
    """`1799000000000,6-easy,95300`."""
    at, item, elapsed_ms = word.split(",")
    require(0 <= int(at) <= MAX_NUMBER and 0 <= int(elapsed_ms) <= MAX_NUMBER)
    return Solve(int(at), item, int(elapsed_ms))


def _read_count(word: str) -> tuple[str, int]:
    """`9f3a1c07be:12`."""
    device, count = word.split(":")
    require(0 <= int(count) <= MAX_NUMBER)
    return device, int(count)


def _read(fields: Fields) -> Solves:
    solves = Solves({}, [])
    with fields.salvage():
        solves.counts.update(parsed(_read_count, w) for w in fields.get("counts", str).split())
    with fields.salvage():
        solves.recent.extend(parsed(_read_solve, w) for w in fields.get("recent", str).split())
    return solves


def _write(solves: Solves) -> Data:
    return {
        "counts": " ".join(f"{device}:{count}" for device, count in solves.counts.items()),
        "recent": " ".join(",".join(map(str, solve)) for solve in solves.recent),
    }


def _merge(here: Solves, arriving: Solves) -> Solves:
    higher = {name: n for name, n in arriving.counts.items() if n > here.counts.get(name, 0)}
    return Solves(here.counts | higher, sorted({*here.recent, *arriving.recent})[-MOST_RECENT:])


def _read_device(fields: Fields) -> str:
    name = fields.get("name", str)
    require(name.isascii() and name.isalnum())
    return name


SOLVES = Format("solves", _read, _write, _merge)
DEVICE: Format[str] = Format("device", _read_device, lambda name: {"name": name}, lambda a, _: a)
"""The random name of this browser's own count. The entry is in no backup, or two would share it."""


def load_solves(saves: Saves, puzzle: str) -> Solves:
    return saves.load(SOLVES, puzzle) or Solves({}, [])


def record_solve(saves: Saves, puzzle: str, solve: Solve) -> None:
    device = saves.merge(DEVICE, "", new_name())
    count = min(load_solves(saves, puzzle).counts.get(device, 0) + 1, MAX_NUMBER)
    saves.merge(SOLVES, puzzle, Solves({device: count}, [solve]))
