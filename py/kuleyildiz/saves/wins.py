"""How many puzzles the player has solved, and how long the latest of them took."""

from typing import NamedTuple

from kuleyildiz.saves.fields import MAX_NUMBER, Data, Fields, parsed, require
from kuleyildiz.saves.format import Format
from kuleyildiz.saves.game import new_name
from kuleyildiz.saves.store import Saves

MOST_RECENT = 200
EARLIER = "earlier"
"""Stands for a device in the counts: the wins from before wins were counted."""


class Win(NamedTuple):
    """One win. `item` says what was played, as the keys of that puzzle's records do."""

    at: int
    item: str
    elapsed_ms: int


class Wins(NamedTuple):
    """The wins of one puzzle."""

    counts: dict[str, int]
    """By device, so that a backup which is loaded twice counts once: a grow-only counter."""
    recent: list[Win]
    """The latest comes last."""

    @property
    def total(self) -> int:
        return sum(self.counts.values())


def _read_win(word: str) -> Win:
    """`1799000000000,6-easy,95300`."""
    at, item, elapsed_ms = word.split(",")
    require(0 <= int(at) <= MAX_NUMBER and 0 <= int(elapsed_ms) <= MAX_NUMBER)
    return Win(int(at), item, int(elapsed_ms))


def _read_count(word: str) -> tuple[str, int]:
    """`9f3a1c07be:12`."""
    device, count = word.split(":")
    require(0 <= int(count) <= MAX_NUMBER)
    return device, int(count)


def _read(fields: Fields) -> Wins:
    wins = Wins({}, [])
    with fields.salvage():
        wins.counts.update(parsed(_read_count, w) for w in fields.get("counts", str).split())
    with fields.salvage():
        wins.recent.extend(parsed(_read_win, w) for w in fields.get("recent", str).split())
    return wins


def _write(wins: Wins) -> Data:
    return {
        "counts": " ".join(f"{device}:{count}" for device, count in wins.counts.items()),
        "recent": " ".join(",".join(map(str, win)) for win in wins.recent),
    }


def _merge(here: Wins, arriving: Wins) -> Wins:
    higher = {name: n for name, n in arriving.counts.items() if n > here.counts.get(name, 0)}
    # Not by their moments: a wrong clock would make one win the latest for ever.
    known = set(here.recent)
    recent = [win for win in arriving.recent if win not in known] + here.recent
    return Wins(here.counts | higher, recent[-MOST_RECENT:])


def _read_device(fields: Fields) -> str:
    name = fields.get("name", str)
    require(name.isascii() and name.isalnum())
    return name


WINS = Format("solves", _read, _write, _merge)
DEVICE: Format[str] = Format("device", _read_device, lambda name: {"name": name}, lambda a, _: a)
"""The random name of this browser's own count. The entry is in no backup, or two would share it."""


def load_wins(saves: Saves, puzzle: str) -> Wins:
    return saves.load(WINS, puzzle) or Wins({}, [])


def count_win(saves: Saves, puzzle: str, win: Win | None) -> None:
    """With no `win`, it is counted but not listed."""
    device = saves.merge(DEVICE, "", new_name())
    counts, recent = load_wins(saves, puzzle)
    counts[device] = min(counts.get(device, 0) + 1, MAX_NUMBER)
    saves.save(WINS, puzzle, Wins(counts, [*recent, win][-MOST_RECENT:] if win else recent))


def count_earlier_wins(saves: Saves, puzzle: str, total: int) -> None:
    """Bring the count up to what older records prove, so that the next win is one more."""
    wins = load_wins(saves, puzzle)
    if total > wins.total:
        earlier = wins.counts.get(EARLIER, 0) + total - wins.total
        saves.merge(WINS, puzzle, Wins({EARLIER: earlier}, []))
