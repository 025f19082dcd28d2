"""What a set's link opens: a puzzle, the card, or the reason why it opens neither."""

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.sets.puzzle_set import CourseStage, Tower
from kuleyildiz.web.sets.bad_link import show_refusal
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
            page.context.tell_of_screen(page.words.refusal(refusal), urgent=True)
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
