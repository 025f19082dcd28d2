"""Opens the part of the course that the address names."""

from kuleyildiz.core.work import Work
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View


def show_course(page: Page) -> Work[View]:
    if page.context.address.query.keys() & {"stage", "practice"}:
        from kuleyildiz.web.course.lesson import show_lesson

        return (yield from show_lesson(page))
    from kuleyildiz.web.course.path import show_path

    return show_path(page)
