"""Opens the wall's tower, once for each side."""

from random import Random

from kuleyildiz.hanoi.play.game import HanoiGame
from kuleyildiz.presenters.hanoi.game import HanoiPresenter
from kuleyildiz.presenters.wall.mirror import MirroredWords
from kuleyildiz.presenters.wall.side import SideContext
from kuleyildiz.presenters.wall.wall import Wall
from kuleyildiz.sets.duel import Team
from kuleyildiz.sets.puzzle_set import Tower


def open_towers(wall: Wall, tower: Tower) -> dict[Team | None, HanoiPresenter]:
    return {team: _open_tower(wall, tower, team) for team in wall.teams}


def _open_tower(wall: Wall, tower: Tower, team: Team | None) -> HanoiPresenter:
    progress, words = wall.progress_of(team), wall.context.words
    game = progress.game(wall.number) or progress.begin(wall.number, HanoiGame(*tower))
    if team is Team.MOON:
        words = MirroredWords(words.language)
    context = SideContext(wall.context, wall.saves_of(team), words)
    presenter = HanoiPresenter(context, progress.saved(wall.number), game, Random())
    if wall.puzzles.hides_minimum:
        presenter.hide_minimum()
    return presenter
