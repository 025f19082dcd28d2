"""What the wall's address opens. Each game's code is imported when its first puzzle is up."""

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.sets.card import describe_item
from kuleyildiz.presenters.wall.wall import Wall
from kuleyildiz.sets.puzzle_set import CourseStage, Tower
from kuleyildiz.web.sets.bad_link import show_refusal
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.wall.frame import WallFrame


def show_wall(page: Page) -> Work[View]:
    try:
        wall = Wall(page.context)
    except RefusalError as refusal:
        return show_refusal(page, refusal)
    if isinstance(item := wall.item, CourseStage):
        stage = describe_item(page.words, item)
        return _show_line(page, wall, page.words("worksheets.stage_on_wall", stage=stage))
    if isinstance(item, Tower):
        from kuleyildiz.web.wall.towers import show_towers

        return show_towers(page, wall, item)
    from kuleyildiz.web.wall.boards import show_boards

    try:
        return (yield from show_boards(page, wall, item))
    except RefusalError as refusal:
        return _show_line(page, wall, page.words.refusal(refusal))


def _show_line(page: Page, wall: Wall, text: str) -> View:
    frame = WallFrame(page, wall)
    frame.say_instead(text)
    frame.connect(None)
    return frame.view
