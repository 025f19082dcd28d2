"""Tabs that also open a set, and a few sets to open."""

from engine.device import FIVE, SIX, Tab
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.sets.card import card_of
from kuleyildiz.sets.links import pupil_address
from kuleyildiz.sets.puzzle_set import PuzzleSet, Tower

THREE_DISKS = Tower(Variant.CLASSIC, (0, 0, 0))
SCRAMBLED = Tower(Variant.SCRAMBLED, (0, 2, 2, 0))
MIXED = PuzzleSet("4-B, cuma", (FIVE.board, THREE_DISKS, SIX.board))
CONTEST = MIXED._replace(contest=True)


class PupilTab(Tab):
    """`presenter` is the game's own, and `shown` is what the frame gets. On the card, neither."""

    def press(self, *actions):
        for action in actions:
            self.flow.perform(self.shown.actions[action])
            self.run()
        return self

    @property
    def card(self):
        return card_of(self.pupil)


def scan(device, puzzles):
    """A new tab, as a camera opens one."""
    return PupilTab(device).open(str(pupil_address(puzzles)))
