"""The teachers' guide."""

from kuleyildiz.text.guide import guide
from kuleyildiz.web.markup import tag
from kuleyildiz.web.sets.teacher_tabs import teacher_tabs
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import panel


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
