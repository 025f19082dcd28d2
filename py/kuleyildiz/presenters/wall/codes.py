"""The QR codes that the wall shows of a set."""

from collections.abc import Callable

from kuleyildiz.sets.pages import pages
from kuleyildiz.sets.puzzle_set import PuzzleSet

LONGEST_LINK = 480
"""Its code is about 65 modules wide: 15 pixels each on a 1080p wall."""


def wall_parts(puzzles: PuzzleSet, link: Callable[[PuzzleSet], str]) -> list[PuzzleSet]:
    """The whole set, or else its pages, if one code would be too dense to scan from a desk."""
    return [puzzles] if len(link(puzzles)) <= LONGEST_LINK else pages(puzzles)
