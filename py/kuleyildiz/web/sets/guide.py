"""The teachers' guide, and the links between the teacher's screens."""

from kuleyildiz.text.catalog import Words
from kuleyildiz.text.guide import guide
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import panel

TABS = {"yazdir": "lessons.own_set", "dersler": "lessons.title", "rehber": "guide.tab"}


def teacher_tabs(words: Words, here: str) -> Markup:
    links = (
        tag("a.button", words(label), href=f"#/{screen}", aria_current=screen == here and "page")
        for screen, label in TABS.items()
    )
    return tag("nav.teacher-tabs", links, aria_label=words("worksheets.link"))


def show_guide(page: Page) -> View:
    words, title = page.words, page.words("guide.title")
    sections = (
        panel(heading, tag("ul", (tag("li", point) for point in points)))
        for heading, points in guide(words)
    )
    return page.show_screen(
        "page guide",
        title,
        page.top_bar(title, shows_player=False),
        teacher_tabs(words, "rehber"),
        tag("p", words("guide.lead")),
        sections,
    )
