"""How to play Hanoi."""

from functools import partial

from kuleyildiz.web.dialogs import HelpDialog
from kuleyildiz.web.hanoi.lesson import LessonDialog
from kuleyildiz.web.page import Page
from kuleyildiz.web.ui.markup import tag
from kuleyildiz.web.ui.widgets import bullets, menu_item, paragraphs


class HanoiHelp(HelpDialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        words = self.words
        self.actions = {"lesson": partial(LessonDialog, page)}
        lesson = menu_item("lesson", "book", words("lesson.title"), words("lesson.detail"))
        topics = {
            "help.rules": bullets(words("help.hanoi.rules")),
            "help.controls": bullets(words("help.hanoi.controls")),
            "help.scoring": bullets(words("help.hanoi.scoring")),
            "help.solving": paragraphs(words("help.hanoi.solving")),
            "hanoi.variants": bullets(words("help.hanoi.variants")),
            "help.keys": self.key_table("help.hanoi.keys"),
            "help.story": paragraphs(words("help.hanoi.story")),
        }
        self.show(words("help.title"), tag("div.menu", lesson), self.topics(topics))
