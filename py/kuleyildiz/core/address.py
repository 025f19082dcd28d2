"""The part of a link after `#`: a screen and its parameters."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl, unquote, urlencode

from kuleyildiz.core.refusal import RefusalError

T = TypeVar("T")

QUOTED_CHARACTERS = 40
CAUGHT_AT_END = ".,;:!)]>\"'…”’»*=/"
"""What a link takes with it from the end of a sentence, or is given there. No value ends so."""
DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""In a quoted text they would reverse the rest of the message too."""


class BadAddress(Enum):
    """Why an address cannot be opened."""

    UNKNOWN_SCREEN = "common.unknown_screen"
    BAD_VALUE = "common.bad_value"


def excerpt(text: str) -> str:
    """Enough of an outside text for the player to know it in a message."""
    text = "".join(character for character in text if character not in DIRECTION_MARKS)
    return text if len(text) <= QUOTED_CHARACTERS else text[:QUOTED_CHARACTERS] + "…"


class Address(NamedTuple):
    """`#/hanoi?disks=4` is the screen `hanoi` with the query `{"disks": "4"}`."""

    screen: str
    query: Mapping[str, str]

    def __str__(self) -> str:
        return f"#/{self.screen}?{urlencode(self.query)}" if self.query else f"#/{self.screen}"

    def with_query(self, **added: str) -> "Address":
        return Address(self.screen, {**self.query, **added})

    def without(self, *names: str) -> "Address":
        return Address(self.screen, {n: text for n, text in self.query.items() if n not in names})

    def value(self, name: str, parse: Callable[[str], T]) -> T | None:
        """The parameter, if it is there. `parse` raises ValueError for a bad one."""
        if name not in self.query:
            return None
        try:
            return parse(self.query[name].strip().lower())
        except ValueError as error:
            raise self.refuse(name) from error

    def refuse(self, name: str) -> RefusalError:
        return RefusalError(BadAddress.BAD_VALUE, part=excerpt(f"{name}={self.query[name]}"))


def read_address(fragment: str) -> Address:
    """Undoes what mail and chat programs do to a link, so that no screen needs to."""
    # The whole may be percent-encoded, even twice. Ours has no `%` before its first value.
    for _ in range(2):
        if "%" in _unwrapped(fragment).partition("=")[0]:
            fragment = unquote(_unwrapped(fragment))
    fragment = _unwrapped(fragment).removeprefix("#").partition("#")[0]
    # "&" may open the parameters, as in `#/hanoi&embed=1`, and a tracker adds a second "?".
    path, _, query = fragment.replace("&amp;", "&").replace("?", "&").partition("&")
    pairs = parse_qsl(query, keep_blank_values=True)
    parameters = {_trimmed(name).lower(): _trimmed(value) for name, value in pairs}
    return Address(_trimmed(path).lstrip("/").lower(), parameters).without("")


def _unwrapped(text: str) -> str:
    """A wrapped line leaves a space. Our own links write theirs as `+`."""
    return text.replace("%20", "").replace(" ", "")


def _trimmed(text: str) -> str:
    return "".join(filter(str.isprintable, text)).rstrip(CAUGHT_AT_END)
