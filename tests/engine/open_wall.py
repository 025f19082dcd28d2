"""The wall's presenters, put together as its screen does."""

from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.solver import best_move
from kuleyildiz.presenters.wall.boards import open_boards
from kuleyildiz.presenters.wall.side import Side
from kuleyildiz.presenters.wall.towers import open_towers
from kuleyildiz.presenters.wall.wall import Wall
from kuleyildiz.sets.puzzle_set import CourseStage, Tower
from kuleyildiz.stars.board import cells_of
from kuleyildiz.stars.play.marks import Edit, Mark


class OpenWall:
    """`sides` has one side, or in a duel the two teams' from the left."""

    def __init__(self, tab):
        self.wall = wall = Wall(tab.context)
        self.sides = []
        if isinstance(wall.item, CourseStage):
            return
        is_tower = isinstance(wall.item, Tower)
        games = open_towers(wall, wall.item) if is_tower else finish(open_boards(wall, wall.item))
        self.sides = [Side(wall, team, game) for team, game in games.items()]

    def refresh(self):
        for side in self.sides:
            side.flow.refresh(watched=True)
        self.wall.refresh()

    def leave(self):
        for side in self.sides:
            side.leave()
        self.wall.leave()


def good_move(side):
    flow, game = side.flow, side.flow.game
    if hasattr(game, "rules"):
        flow.cancel()
        for rod in best_move(game.rules, game.position):
            flow.perform(lambda rod=rod: flow.play.input.choose(rod))
    else:
        cell = next(cells_of(game.position.stars ^ game.puzzle.solution))
        mark = Mark.EMPTY if game.position.stars >> cell & 1 else Mark.STAR
        flow.perform(lambda: flow.play.play(Edit(mark, 1 << cell)))


def win(side):
    while not side.flow.game.won:
        good_move(side)
