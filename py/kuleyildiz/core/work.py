"""Long computations as generators, so that the page can run them a slice at a time."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]
"""Yields wherever it may be paused, and returns its result."""

MOST_STEPS_A_SLICE = 500
"""Ends a slice even where the browser's clock is coarse or stands still."""


def end_slice() -> Work[None]:
    """Use up the slice's steps, so that two long steps never run in one task."""
    yield from [None] * MOST_STEPS_A_SLICE


def finish(work: Work[T]) -> T:
    """Run the work to its end without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def at_once(result: T) -> Work[T]:
    """Work that is done already."""
    yield from ()
    return result
