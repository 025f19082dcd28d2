"""The teachers' guide. Its one source is each language's `guide.json`."""

from typing import NamedTuple

from kuleyildiz.text.catalog import Words

SECTIONS = (
    "start",
    "sets",
    "paper",
    "wall",
    "pupils",
    "results",
    "shared",
    "ipad",
    "offline",
    "embed",
    "trouble",
)


class Section(NamedTuple):
    """A heading, and its points in plain text."""

    title: str
    points: list[str]


def guide(words: Words) -> list[Section]:
    texts = (words(f"guide.{name}").splitlines() for name in SECTIONS)
    return [Section(title, points) for title, *points in texts]
