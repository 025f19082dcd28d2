"""Checked reading of JSON that anything may have happened to."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from itertools import accumulate
from typing import TypeVar

from kuleyildiz.core.refusal import RefusalError

T = TypeVar("T")

VERSION = 1
MAX_DEPTH = 32
MAX_NUMBER = 2**53


class Unreadable(Enum):
    DAMAGED = "saves.damaged"
    NEWER = "saves.newer"


def require(condition: object) -> None:
    if not condition:
        raise RefusalError(Unreadable.DAMAGED)


def parse_json(text: str) -> object:
    # Deep nesting kills Pyodide outright, so it is measured before the parser sees it.
    if text.count("[") + text.count("{") > MAX_DEPTH:
        brackets = re.sub(r'(?s)"(?:[^"\\]|\\.)*+"?|[^][{}"]+', "", text)
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        require(all(depth <= MAX_DEPTH for depth in depths))
    return parsed(json.loads, text)


def parsed(parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except (ValueError, OverflowError) as error:
        raise RefusalError(Unreadable.DAMAGED) from error


class Fields:
    """One stored object of our version. Each getter returns a sound value or refuses."""

    def __init__(self, data: object, item: str = "") -> None:
        if not isinstance(data, dict):
            raise RefusalError(Unreadable.DAMAGED)
        self._data: dict[str, object] = data
        self.item = item
        """Which one of its kind this is: the last part of its key."""
        self.salvaged = False
        version = self.number("version", least=1)
        if version > VERSION:
            raise RefusalError(Unreadable.NEWER)

    def __contains__(self, name: str) -> bool:
        return name in self._data

    def get(self, name: str, kind: type[T]) -> T:
        value = self._data.get(name)
        # Not isinstance: a bool must not pass for an int.
        if type(value) is not kind:
            raise RefusalError(Unreadable.DAMAGED)
        return value

    def number(self, name: str, least: int = 0, most: int = MAX_NUMBER) -> int:
        value = self.get(name, int)
        require(least <= value <= most)
        return value

    def parse(self, name: str, parse: Callable[[str], T]) -> T:
        return parsed(parse, self.get(name, str))

    @contextmanager
    def salvage(self) -> Iterator[None]:
        """Give up on this block at the first damage, but keep what was read before it."""
        try:
            yield
        except RefusalError:
            self.salvaged = True
