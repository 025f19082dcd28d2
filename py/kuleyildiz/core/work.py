"""Long computations as generators, so that the page can run them a slice at a time."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]
"""Yields wherever it may be paused, and returns its result."""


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
