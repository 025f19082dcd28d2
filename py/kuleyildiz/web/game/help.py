"""The parts of a help dialog. The build uses them for the articles, with no browser."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from kuleyildiz.core.address import Address
from kuleyildiz.course.outline import Track
from kuleyildiz.presenters.course.summary import track_summary
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.ui.widgets import card, icon_and_label

if TYPE_CHECKING:
    from kuleyildiz.web.ui.page import Page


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


def illustrated(rules: Mapping[str, Content]) -> Markup:
    """Each rule under its drawing."""
    items = (tag("li", drawing, tag("p", rule)) for rule, drawing in rules.items())
    return tag("ul.illustrated", items)


def course_link(page: Page, track: Track) -> Markup:
    """To the stage that is next."""
    now = track_summary(page.context, track)
    detail = f"{now.title} · {now.done} / {now.total}"
    return _link("menu-item", card(page.words("course.offer"), detail), now.address)


def lesson_link(words: Words, name: str, address: Address) -> Markup:
    return _link("to-lesson", words("course.lesson_of", name=name), address)


def _link(style: str, label: Content, address: Address) -> Markup:
    return tag(f"a.button.{style}", icon_and_label("path", label), href=str(address))
