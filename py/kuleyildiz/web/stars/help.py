"""The help dialog of Yıldızlar."""

from kuleyildiz.course.outline import Track
from kuleyildiz.web.game.help import course_link, topics
from kuleyildiz.web.stars.help_topics import help_topics
from kuleyildiz.web.ui.page import Page


def open_help(page: Page) -> None:
    words = page.words
    sections = topics(words, help_topics(words))
    page.open_dialog(words("help.title"), course_link(page, Track.STARS), sections)
