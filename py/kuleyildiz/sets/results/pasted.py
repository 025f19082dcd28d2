"""Finds links in a pasted text, such as a chat with its names, times and talk."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeVar
from urllib.parse import unquote

from kuleyildiz.core.refusal import RefusalError

T = TypeVar("T")

_BREAK = r"[\s>\u00ad\u200b-\u200f]"
"""What mail and chat programs put into a long link when they wrap or quote it."""


def read_links(text: str, parameter: str, read: Callable[[str], T]) -> Iterator[T | RefusalError]:
    """For each link with this parameter, what `read` makes of its code, or why it cannot."""
    start = f"{_BREAK}*".join(("[?&;]", *parameter, "=", ""))
    for rest in re.split(start, unquote(unquote(text)), flags=re.IGNORECASE)[1:]:
        yield _read_link(rest, read)


def _read_link(rest: str, read: Callable[[str], T]) -> T | RefusalError:
    with suppress(RefusalError):
        return read(re.sub(_BREAK, "", rest))
    # Joined to the talk after it, a link that is cut off would pass for a damaged one.
    try:
        return read(re.split(r"[\W_]", rest, maxsplit=1)[0])
    except RefusalError as refusal:
        return refusal
