"""Tabs that also open a set, and a few sets to open."""

from engine.device import FIVE, SIX, Tab
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.results.standings import standings_of
from kuleyildiz.presenters.sets.card import card_of
from kuleyildiz.presenters.sets.card_codes import card_codes
from kuleyildiz.sets.links import pupil_address
from kuleyildiz.sets.puzzle_set import PuzzleSet, Tower
from kuleyildiz.sets.results.table import Table
from kuleyildiz.text.catalog import Words

THREE_DISKS = Tower(Variant.CLASSIC, (0, 0, 0))
SCRAMBLED = Tower(Variant.SCRAMBLED, (0, 2, 2, 0))
MIXED = PuzzleSet("4-B, cuma", (FIVE.board, THREE_DISKS, SIX.board))
CONTEST = MIXED._replace(contest=True)
CLASS = MIXED._replace(results=True)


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


def sit_down(device, name, puzzles=CLASS):
    tab = scan(device, puzzles)
    tab.pupil.give_name(name)
    return tab


def links_on(tab):
    """Those of the codes on the pupil's card, from their `#`."""
    tab.pupil.show_card()
    return ["#" + code.link.partition("#")[2] for code in card_codes(tab.pupil)]


def table_on(device, puzzles=CLASS):
    return standings_of(Words(), Table(device.saves(), puzzles))
