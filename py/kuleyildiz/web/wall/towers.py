"""A tower on the wall."""

from functools import partial

from kuleyildiz.presenters.wall.mirror import MirroredSurface
from kuleyildiz.presenters.wall.side import Side
from kuleyildiz.presenters.wall.towers import open_towers
from kuleyildiz.presenters.wall.wall import Wall
from kuleyildiz.sets.duel import Team
from kuleyildiz.sets.puzzle_set import Tower
from kuleyildiz.web.hanoi.screen import HanoiView, hanoi_layout
from kuleyildiz.web.ui.board_input import BoardInput
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.wall.frame import WallFrame


def show_towers(page: Page, wall: Wall, tower: Tower) -> View:
    frame = WallFrame(page, wall)
    for team, presenter in open_towers(wall, tower).items():
        side = Side(wall, team, presenter)
        game = frame.add_side(side, hanoi_layout(page.words, presenter))
        HanoiView(page, presenter, game.view).connect(game, open_result=lambda: None)
        if team is Team.MOON:
            side.flow.switched.connect(partial(_mirror, game.view, side))
    frame.connect(partial(_walk_through, page, tower))
    return frame.view


def _mirror(view: View, side: Side) -> None:
    if board := view.board:
        board.element.setAttribute("data-mirrored", "")
        view.board = BoardInput(board.element, MirroredSurface(side.flow), activate=board.activate)


def _walk_through(page: Page, tower: Tower) -> None:
    from kuleyildiz.web.wall.tower_walkthrough import open_tower_walkthrough

    open_tower_walkthrough(page, tower)
