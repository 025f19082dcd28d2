"""Checked reading of JSON that anything may have happened to."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from itertools import accumulate
from typing import TypeAlias, TypeVar

from kuleyildiz.core.refusal import RefusalError

T = TypeVar("T")

MAX_DEPTH = 32
MAX_NUMBER = 2**53

Data: TypeAlias = dict[str, object]
"""A JSON object."""


class Unreadable(Enum):
    """Why a stored entry cannot be used."""

    DAMAGED = "saves.damaged"
    NEWER = "saves.newer"


def require(condition: object) -> None:
    if not condition:
        raise RefusalError(Unreadable.DAMAGED)


def parse_json(text: str) -> object:
    # Deep nesting kills Pyodide outright, so it is measured before the parser sees it.
    if text.count("[") + text.count("{") > MAX_DEPTH:
        # Of `{"a[": [1]}` this leaves `{[]}`: strings go whole, and so does all but brackets.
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
    """One stored object. Each getter returns a sound value or refuses."""

    def __init__(self, data: object, item: str = "") -> None:
        if not isinstance(data, dict):
            raise RefusalError(Unreadable.DAMAGED)
        self.data: Data = data
        self.item = item
        """Which entry of its format this is: the last part of its key."""
        self.salvaged = False
        self.version = self.number("version", least=1)

    def __contains__(self, name: str) -> bool:
        return name in self.data

    def get(self, name: str, expected: type[T]) -> T:
        value = self.data.get(name)
        # Not isinstance: a bool must not pass for an int.
        if type(value) is not expected:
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
