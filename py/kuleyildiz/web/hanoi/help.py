"""How to play Hanoi."""

from kuleyildiz.web.game.help import key_table, topics
from kuleyildiz.web.hanoi.lesson import open_lesson
from kuleyildiz.web.markup import tag
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import bullets, menu_item, paragraphs


def open_help(page: Page) -> None:
    words = page.words
    lesson = menu_item("lesson", "book", words("lesson.title"), words("lesson.detail"))
    sections = {
        "help.rules": bullets(words("help.hanoi.rules")),
        "help.controls": bullets(words("help.hanoi.controls")),
        "help.scoring": bullets(words("help.hanoi.scoring")),
        "help.solving": paragraphs(words("help.hanoi.solving")),
        "hanoi.variants": bullets(words("help.hanoi.variants")),
        "help.keys": key_table(words("help.hanoi.keys")),
        "help.story": paragraphs(words("help.hanoi.story")),
    }
    dialog = page.open_dialog(words("help.title"), tag("div.menu", lesson), topics(words, sections))
    dialog.actions["lesson"] = lambda: open_lesson(page)
