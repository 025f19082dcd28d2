"""The dialog that follows a chapter."""

from functools import partial

from kuleyildiz.course.outline import path_address
from kuleyildiz.presenters.course.lesson import Lesson
from kuleyildiz.web.course.hand import hand
from kuleyildiz.web.course.thumbnails import thumbnail
from kuleyildiz.web.markup import tag
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import button

CONFETTI = 12


def open_celebration(page: Page, lesson: Lesson) -> None:
    assert lesson.ending and lesson.ending.chapter
    words, (onward, chapter) = page.words, (lesson.ending.onward, lesson.ending.chapter)
    confetti = tag("div.confetti", [tag("i")] * CONFETTI)
    dialog = page.open_dialog(
        words("course.chapter_done"),
        tag("div.chapter-medal", confetti, confetti, icon("trophy")),
        tag("h3", words(f"course.chapter.{chapter.name}")),
        tag("p", words(f"course.learned.{chapter.name}"), role="status"),
        tag("div.keepsakes", map(thumbnail, chapter.stages)),
        foot=(
            button("path", words("course.title"), "path"),
            button("next", (onward.label, hand("tap")), "one_way", style="primary"),
        ),
        data_celebration=True,
    )
    dialog.actions["next"] = partial(page.context.go, onward.address)
    dialog.actions["path"] = partial(page.context.go, path_address(chapter.track))
