"""The part of a link after `#`: a screen and its parameters."""

from collections.abc import Callable, Container, Iterable, Mapping
from enum import Enum, EnumMeta
from itertools import pairwise
from typing import NamedTuple, TypeVar, cast
from urllib.parse import parse_qsl, quote_plus, unquote

from kuleyildiz.core.refusal import RefusalError

T = TypeVar("T")

QUOTED_CHARACTERS = 40
GAPS_TRIED = 8
CAUGHT_AT_END = ".,;:!)]>\"'…”’»*=/"
"""What a link takes with it from the end of a sentence, or is given there. No value ends so."""
DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""In a quoted text they would reverse the rest of the message too."""


class BadAddress(Enum):
    """Why an address cannot be opened."""

    UNKNOWN_SCREEN = "common.unknown_screen"
    BAD_VALUE = "common.bad_value"
    CUT_OFF = "common.cut_off"


class Joined(str):
    """A part that had gaps. Each was a wrapped line, or else the end of the link before a word."""

    shorter: list[str]
    """What it is if the link ended at a gap, the longest first."""


def _readings(text: str) -> list[str]:
    """What the sender may have meant by a screen's name or a value, the likeliest first."""
    return [text, *(text.shorter if isinstance(text, Joined) else ())]


def meant(text: str, known: Container[str]) -> str | None:
    """The likeliest reading that is known, in small letters."""
    return next((each for each in map(str.lower, _readings(text)) if each in known), None)


def _written(text: str) -> str:
    """A value keeps its gaps, or after a reload a word would be part of it for good."""
    ends = sorted({0, *(len(each) for each in _readings(text) if text.startswith(each))})
    return "%20".join(quote_plus(text[start:end]) for start, end in pairwise(ends))


def excerpt(text: str) -> str:
    """Enough of an outside text for the player to know it in a message."""
    text = "".join(character for character in text if character not in DIRECTION_MARKS)
    return text if len(text) <= QUOTED_CHARACTERS else text[:QUOTED_CHARACTERS] + "…"


class Address(NamedTuple):
    """`#/hanoi?disks=4` is the screen `hanoi` with the query `{"disks": "4"}`."""

    screen: str
    query: Mapping[str, str]

    def __str__(self) -> str:
        query = "&".join(f"{quote_plus(n)}={_written(text)}" for n, text in self.query.items())
        return f"#/{self.screen}?{query}" if query else f"#/{self.screen}"

    def with_query(self, **added: str) -> "Address":
        return Address(self.screen, {**self.query, **added})

    def without(self, *names: str) -> "Address":
        return Address(self.screen, {n: text for n, text in self.query.items() if n not in names})

    def value(self, name: str, parse: Callable[[str], T], like: Iterable[str] = ()) -> T | None:
        """The parameter, if it is there. `parse` raises ValueError for a bad one.

        That is cut off if it ends the address, and the end of a value in `like` would mend it.
        An enum is like its members.
        """
        if name not in self.query:
            return None
        text = self.query[name]
        if found := _parsed(parse, _readings(text)):
            return found[0]
        if isinstance(parse, EnumMeta):
            like = [member.value for member in cast("type[Enum]", parse)]
        mended = (text + whole[len(text) :] for whole in like)
        if name == list(self.query)[-1] and (not text or _parsed(parse, mended)):
            raise RefusalError(BadAddress.CUT_OFF)
        raise self.refuse(name)

    def among(self, name: str, known: Container[str]) -> str | None:
        """The parameter, if it is one of these. Any other is passed over without a refusal."""
        return meant(self.query.get(name, ""), known)

    def is_on(self, name: str) -> bool:
        return self.among(name, ("1",)) is not None

    def refuse(self, name: str) -> RefusalError:
        return RefusalError(BadAddress.BAD_VALUE, part=excerpt(f"{name}={self.query[name]}"))


def one_of(known: Container[str]) -> Callable[[str], str]:
    """What `Address.value` needs to refuse any other text."""

    def parse(text: str) -> str:
        if text not in known:
            raise ValueError(text)
        return text

    return parse


def _parsed(parse: Callable[[str], T], texts: Iterable[str]) -> list[T]:
    """The first that makes sense, if any."""
    for text in texts:
        try:
            return [parse(text.strip().lower())]
        except ValueError:
            continue
    return []


def fragment_in_query(query: str) -> str:
    """Where a tracker has added a query, a fragment whose `#` was encoded has become part of it."""
    for encoded in ("%23", "%2523"):
        fragment = query.partition(encoded)[2]
        if unquote(unquote(fragment)).startswith("/"):
            return f"#{fragment}"
    return ""


def read_address(fragment: str) -> Address:
    """Undoes what mail and chat programs do to a link, so that no screen needs to."""
    address = _read_joined(fragment)
    pieces = fragment.replace("%20", " ").replace("%0A", " ").split(" ", GAPS_TRIED)
    shorter = [_read_joined("".join(pieces[:end])) for end in range(len(pieces) - 1, 0, -1)]
    query = {
        name: _joined(text, [each.query[name] for each in shorter if name in each.query])
        for name, text in address.query.items()
    }
    return Address(_joined(address.screen, [each.screen for each in shorter]), query)


def _joined(text: str, shorter: list[str]) -> str:
    if not shorter:
        return text
    joined = Joined(text)
    joined.shorter = shorter
    return joined


def _read_joined(fragment: str) -> Address:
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
