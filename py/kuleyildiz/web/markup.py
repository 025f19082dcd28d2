"""Builds HTML and SVG. A plain string is always text, so outside input cannot become markup."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

# Not html.escape, whose module brings a large table of entities to every start-up.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


class Markup(str):
    """A string that is safe to use as HTML."""

    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"
Attribute: TypeAlias = str | float | None


def join(*content: Content) -> Markup:
    return Markup("".join(map(_render, content)))


def tag(name: str, /, *content: Content, **attributes: Attribute) -> Markup:
    """`name` may carry classes, as `div.row.wide`. In attributes `_` stands for `-`."""
    name, *classes = name.split(".")
    opening = f'{name} class="{" ".join(classes)}"' if classes else name
    closing = "" if name in ("input", "img") else f"{join(*content)}</{name}>"
    return Markup(f"<{opening}{write_attributes(attributes)}>{closing}")


def write_attributes(attributes: Mapping[str, Attribute]) -> str:
    """Each after a space. None and False leave one out, and True gives it no value."""
    written = ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else str(value).translate(_ESCAPES)
            written += f' {key.rstrip("_").replace("_", "-")}="{text}"'
    return written


def _render(content: Content) -> str:
    if isinstance(content, Markup):
        return content
    if isinstance(content, str | int):
        return str(content).translate(_ESCAPES)
    return "" if content is None else join(*content)
