"""The chapters, the names of their stages, and their addresses. No board is loaded with this."""

from enum import Enum
from typing import NamedTuple

from kuleyildiz.core.address import Address

SCREEN = "yolculuk"
PATH = Address(SCREEN, {})


class Track(Enum):
    """The part of the course that teaches one game. The value is that game's screen."""

    STARS = "yildizlar"
    HANOI = "hanoi"


class Chapter(NamedTuple):
    """A few stages that are celebrated together."""

    name: str
    track: Track
    stages: tuple[str, ...]


def _chapter(name: str, track: Track, stages: str) -> Chapter:
    return Chapter(name, track, tuple(stages.split()))


# The names of stages are in links and in saves, so they never change.
CHAPTERS = (
    _chapter("rules", Track.STARS, "row column region touch first-board"),
    _chapter("dots", Track.STARS, "dot sweep neighbours last-cell last-cell-board"),
    _chapter(
        "ruling_out",
        Track.STARS,
        "confined confined-line confined-board small-region no-room dot-hunt no-room-board",
    ),
    _chapter("groups", Track.STARS, "pair pair-board group group-board chain chain-board"),
    _chapter("boxes", Track.STARS, "box box-shrinks box-dots box-taps"),
    _chapter("two_stars", Track.STARS, "two-stars fit fit-board count count-board"),
    _chapter("mastery", Track.STARS, "squeeze squeeze-board shares shares-board two-star-chain"),
    _chapter("disks", Track.HANOI, "one-disk small-on-big two-disks three-disks"),
    _chapter("piles", Track.HANOI, "pile pile-by-disks four-disks"),
    _chapter("planning", Track.HANOI, "biggest-first next-move scattered"),
    _chapter("rhythm", Track.HANOI, "rhythm-odd rhythm-even five-disks"),
    _chapter(
        "discovery", Track.HANOI, "fewest-moves next-row three-parts each-disk own-rule legend"
    ),
)
CHAPTER_OF = {stage: chapter for chapter in CHAPTERS for stage in chapter.stages}

ADDED_IN_3_0 = frozenset(
    ("two-star-chain", *CHAPTER_OF["box"].stages, *CHAPTER_OF["legend"].stages)
)

HANOI_HINT_LESSON = "biggest-first"


def stages_of(track: Track) -> list[str]:
    return [stage for stage, chapter in CHAPTER_OF.items() if chapter.track is track]


def stage_after(stage: str) -> str | None:
    stages = stages_of(CHAPTER_OF[stage].track)
    return next(iter(stages[stages.index(stage) + 1 :]), None)


def stage_address(stage: str) -> Address:
    return PATH.with_query(stage=stage)


def path_address(track: Track) -> Address:
    """The whole path, with this game's part first."""
    return PATH.with_query(game=track.value)
