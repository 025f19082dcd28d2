"""The parts of a help dialog."""

from collections.abc import Mapping

from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Content, Markup, join, tag


def topics(words: Words, sections: Mapping[str, Content]) -> Markup:
    """Folding sections, by the keys of their titles. The first is open."""
    return join(
        tag("details", tag("summary", words(title)), content, open=index == 0)
        for index, (title, content) in enumerate(sections.items())
    )


def key_table(text: str) -> Markup:
    """Each line of the text reads like `Z, Backspace = Geri`."""
    lines = (line.split(" = ") for line in text.splitlines())
    rows = (
        (tag("dt", (tag("kbd", key) for key in keys.split(", "))), tag("dd", meaning))
        for keys, meaning in lines
    )
    return tag("dl.keys", rows)
