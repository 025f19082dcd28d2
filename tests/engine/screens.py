"""Each screen's presenter, opened as the screen's view opens it."""

from engine.open_wall import OpenWall
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.course.lesson import open_lesson
from kuleyildiz.presenters.course.path import stretches, tracks_in_order
from kuleyildiz.presenters.editor import open_editor
from kuleyildiz.presenters.hanoi.game import open_hanoi
from kuleyildiz.presenters.home import HomePresenter
from kuleyildiz.presenters.players import PlayersPresenter
from kuleyildiz.presenters.progress import ProgressPresenter
from kuleyildiz.presenters.results.results import Results
from kuleyildiz.presenters.router import Screen
from kuleyildiz.presenters.sets.board_game import open_board
from kuleyildiz.presenters.sets.lesson_plan import plan_at
from kuleyildiz.presenters.sets.maker import open_maker
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.presenters.sets.set_game import SetGame
from kuleyildiz.presenters.sets.stage_game import open_stage
from kuleyildiz.presenters.sets.supplier import Supplier
from kuleyildiz.presenters.sets.tower_game import open_tower
from kuleyildiz.presenters.stars.game import open_stars
from kuleyildiz.sets.puzzle_set import CourseStage, Tower
from kuleyildiz.text.guide import guide


def open_presenter(tab, screen):
    context, random = tab.context, tab.device.random
    match screen:
        case Screen.HOME:
            return HomePresenter(context)
        case Screen.HANOI:
            return open_hanoi(context, random)
        case Screen.STARS:
            return finish(open_stars(context, tab.make))
        case Screen.EDITOR:
            return finish(open_editor(context))
        case Screen.PATH:
            return {track: stretches(context, track) for track in tracks_in_order(context)}
        case Screen.LESSON:
            return finish(open_lesson(context))
        case Screen.PROGRESS:
            return ProgressPresenter(context)
        case Screen.PLAYERS:
            return PlayersPresenter(context)
        case Screen.MAKER:
            return finish(open_maker(context, Supplier(tab, tab.make, random)))
        case Screen.READY_LESSONS:
            return plan_at(context)
        case Screen.GUIDE:
            return guide(context.words)
        case Screen.SET:
            return _open_set(tab)
        case Screen.WALL:
            return OpenWall(tab)
        case Screen.RESULTS:
            return Results(context)
    raise NotImplementedError(screen)


def _open_set(tab):
    """The game's own presenter, or None on the card. `tab.shown` is what the frame gets."""
    tab.pupil = pupil = Pupil(tab.context)
    if pupil.number is None or pupil.needs_name:
        return None
    item = pupil.puzzles.numbered[pupil.number]
    if isinstance(item, CourseStage):
        return finish(open_stage(pupil, pupil.number, item))
    if isinstance(item, Tower):
        presenter = open_tower(pupil, pupil.number, item)
    else:
        presenter = finish(open_board(pupil, pupil.number, item))
    tab.shown = SetGame(pupil, presenter)
    return presenter
