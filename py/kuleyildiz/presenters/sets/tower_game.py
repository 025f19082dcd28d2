"""Opens a set's tower."""

from random import Random

from kuleyildiz.hanoi.play.game import HanoiGame
from kuleyildiz.presenters.hanoi.game import HanoiPresenter
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.sets.puzzle_set import Tower


def open_tower(pupil: Pupil, number: int, tower: Tower) -> HanoiPresenter:
    progress = pupil.progress
    game = progress.game(number) or progress.begin(number, HanoiGame(*tower))
    presenter = HanoiPresenter(pupil.context, progress.saved(number), game, Random())
    if pupil.puzzles.hides_minimum:
        presenter.hide_minimum()
    return presenter
