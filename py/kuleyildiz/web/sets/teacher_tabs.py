"""The links between the teacher's screens."""

from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Markup, tag

TABS = {"yazdir": "lessons.own_set", "dersler": "lessons.title", "rehber": "guide.tab"}


def teacher_tabs(words: Words, here: str) -> Markup:
    links = (
        tag("a.button", words(label), href=f"#/{screen}", aria_current=screen == here and "page")
        for screen, label in TABS.items()
    )
    return tag("nav.teacher-tabs", links, aria_label=words("worksheets.link"))
