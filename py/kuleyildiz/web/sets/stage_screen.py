"""A set's stage, on the screen of the course."""

from kuleyildiz.core.work import Work
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.presenters.sets.stage_game import open_stage
from kuleyildiz.sets.puzzle_set import CourseStage
from kuleyildiz.web.course.lesson import LessonView, Surroundings
from kuleyildiz.web.sets.frame import set_top_bar
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button


def show_stage(page: Page, pupil: Pupil, number: int, stage: CourseStage) -> Work[View]:
    words, lesson = page.words, (yield from open_stage(pupil, number, stage))
    ways = (
        button("card", words("sets.list"), style="quiet"),
        button("skip", words("sets.skip"), style="quiet"),
    )
    # In a lesson `previous` turns a page.
    top_bar = set_top_bar(words, pupil, previous="earlier")
    view = LessonView(page, lesson, Surroundings("of-set", top_bar, ways)).view
    view.actions |= {
        "card": pupil.show_card,
        "skip": pupil.go_on,
        "earlier": lambda: pupil.go_to(pupil.neighbour(-1)),
        "following": lambda: pupil.go_to(pupil.neighbour(1)),
    }
    view.enable("earlier", pupil.neighbour(-1) is not None)
    view.enable("following", pupil.neighbour(1) is not None)
    return view
