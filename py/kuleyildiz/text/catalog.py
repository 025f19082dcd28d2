"""The texts of one language."""

import json
import pkgutil
from collections.abc import Sequence
from functools import cache

from kuleyildiz.core.refusal import RefusalError

DEFAULT_LANGUAGE = "tr"


@cache
def _topic(language: str, topic: str) -> dict[str, str]:
    source = pkgutil.get_data("kuleyildiz.text", f"{language}/{topic}.json")
    assert source is not None
    texts: dict[str, str] = json.loads(source)
    return texts


@cache  # Every tap words all of a game's buttons again.
def _forms(language: str, key: str) -> list[str]:
    topic, _, name = key.partition(".")
    return _topic(language, topic)[name].split("|")


class Words:
    """The key `hanoi.goal` is the entry `goal` of `<language>/hanoi.json`."""

    def __init__(self, language: str = DEFAULT_LANGUAGE) -> None:
        self.language = language

    def __call__(self, key: str, /, **facts: object) -> str:
        """A text with its blanks filled. In `one|many` the fact `count` picks the form."""
        forms = _forms(self.language, key)
        if isinstance(count := facts.get("count"), int):
            facts["count"] = self.number(count)
        return forms[0 if count == 1 else -1].format(**facts)

    def refusal(self, refusal: RefusalError) -> str:
        return self(refusal.cause.value, **refusal.facts)

    def series(self, items: Sequence[str]) -> str:
        """`a, b and c`."""
        if len(items) == 1:
            return items[0]
        return self("format.series", first=", ".join(items[:-1]), last=items[-1])

    def number(self, value: float) -> str:
        """A number with this language's separators."""
        separators = {",": self("format.thousands"), ".": self("format.decimal")}
        return f"{value:,}".translate(str.maketrans(separators))

    def duration(self, milliseconds: int, *, tenths: bool = False) -> str:
        """`1:05`, `1:05,3` or `2:01:05`."""
        minutes, seconds = divmod(milliseconds // 1000, 60)
        hours, minutes = divmod(minutes, 60)
        whole = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
        return f"{whole}{self('format.decimal')}{milliseconds // 100 % 10}" if tenths else whole
