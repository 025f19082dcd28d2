"""What a set's link opens: a puzzle, the card, or the reason why it opens neither."""

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.sets.links import BadLink
from kuleyildiz.sets.puzzle_set import CourseStage, Tower
from kuleyildiz.web.markup import tag
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View


def show_set(page: Page) -> Work[View]:
    try:
        pupil = Pupil(page.context)
    except RefusalError as refusal:
        return show_refusal(page, refusal)
    if pupil.needs_name:
        from kuleyildiz.web.sets.naming import show_naming

        return show_naming(page, pupil)
    if pupil.number is not None:
        try:
            return (yield from _show_puzzle(page, pupil, pupil.number))
        except RefusalError as refusal:
            page.context.tell(page.words.refusal(refusal), urgent=True)
    from kuleyildiz.web.sets.card import show_card

    return show_card(page, pupil)


def _show_puzzle(page: Page, pupil: Pupil, number: int) -> Work[View]:
    """Each game's code is imported when its first puzzle opens."""
    item = pupil.puzzles.numbered[number]
    if isinstance(item, CourseStage):
        from kuleyildiz.web.sets.stage_screen import show_stage

        return (yield from show_stage(page, pupil, number, item))
    if isinstance(item, Tower):
        from kuleyildiz.web.sets.tower_screen import show_tower

        return show_tower(page, pupil, number, item)
    from kuleyildiz.web.sets.board_screen import show_board

    return (yield from show_board(page, pupil, number, item))


def show_refusal(page: Page, refusal: RefusalError) -> View:
    """A screen and not a notice: the child has to show it to the teacher."""
    words, title = page.words, page.words("sets.link_title")
    advice = tag("p", words("sets.link_advice")) if refusal.cause is not BadLink.NEWER else None
    cause = tag("p", tag("b", words.refusal(refusal)), role="alert")
    content = tag("div.panel.bad-link", icon("link"), cause, advice)
    return page.show_screen("page set-card", title, page.top_bar(title), content)
