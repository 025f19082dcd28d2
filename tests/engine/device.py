"""A browser in miniature: one store and one clock, and tabs that open games as the page does."""

from datetime import date, timedelta
from random import Random

import pytest

from kuleyildiz.core.address import read_address
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.saves import Saves
from kuleyildiz.core.shelf import Shelf
from kuleyildiz.core.work import finish
from kuleyildiz.hanoi import links as hanoi_links
from kuleyildiz.hanoi.game import HANOI_GAME, HanoiGame
from kuleyildiz.hanoi.solver import best_move
from kuleyildiz.hanoi.start import new_start
from kuleyildiz.hanoi.table import HanoiTable
from kuleyildiz.stars.board import Board, cell_set, cells_of
from kuleyildiz.stars.ladder.hints import next_hint
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.play import links as stars_links
from kuleyildiz.stars.play.game import STARS_GAME, StarsGame
from kuleyildiz.stars.play.marks import Edit, Mark
from kuleyildiz.stars.play.table import StarsTable
from kuleyildiz.stars.puzzle import Puzzle

MONDAY = date(2027, 1, 4)


def puzzle(picture, level):
    """The capital letters are the stars."""
    labels = "".join(picture.split())
    stars = cell_set(cell for cell, label in enumerate(labels) if label.isupper())
    return Puzzle(Board(labels.lower()), stars, level)


FIVE = puzzle(
    """
    a a a A a
    B a a a a
    b b C a a
    c c c d D
    e E c c c
    """,
    Level.EASY,
)
SIX = puzzle(
    """
    a b b c C c
    A a b b b c
    b b B b b d
    e e e f b D
    e e e F b b
    e E e e e b
    """,
    Level.EASY,
)
FIVE_LINK = "#/yildizlar?board=AAAAA-BAAAA-BBCAA-CCCDD-EECCC"
OTHER_LINK = "#/yildizlar?board=AAABB-AACCB-DACBB-DACBB-EEEBB"


class Store:
    def __init__(self, entries=()):
        self.entries = dict(entries)
        self.quota = 5_000_000
        self.blocked = False

    @property
    def size(self):
        return sum(len(key) + len(text) for key, text in self.entries.items())

    def keys(self):
        return [] if self.blocked else list(self.entries)

    def get(self, key):
        return None if self.blocked else self.entries.get(key)

    def set(self, key, text):
        growth = len(text) - len(self.entries[key]) if key in self.entries else len(key + text)
        if self.blocked or (growth > 0 and self.size + growth > self.quota):
            return False
        self.entries[key] = text
        return True

    def remove(self, key):
        if not self.blocked:
            self.entries.pop(key, None)


class Device:
    def __init__(self, entries=()):
        self.store = Store(entries)
        self.steady, self.wall, self.day = 0, 1_800_000_000_000, MONDAY
        self.random = Random(1)

    def steady_ms(self):
        return self.steady

    def wall_ms(self):
        # No two things that a person does fall in the same millisecond.
        self.wall += 1
        return self.wall

    def today(self):
        return self.day

    def wait(self, ms=0, days=0):
        self.steady += ms
        self.wall += ms + days * 86_400_000
        self.day += timedelta(days)

    def saves(self):
        """What a page that loads now would find."""
        return Saves(self.store, lambda trouble: None)

    def open(self, link):
        return Tab(self).open(link)


def supply(size, level):
    yield
    return (FIVE if size == 5 else SIX)._replace(level=level)


class Tab:
    def __init__(self, device):
        self.device = device
        self.table = None
        self.notices = []
        self.saves = Saves(device.store, self.notices.append)

    @property
    def game(self):
        return self.table.game

    @property
    def plays_hanoi(self):
        return isinstance(self.table, HanoiTable)

    @property
    def link(self):
        return str((hanoi_links if self.plays_hanoi else stars_links).address_of(self.game))

    def open(self, link, name=""):
        """`name` is the game that the browser's history remembers for this address."""
        address = read_address(link)
        if self.table:
            self.hide()
        if address.screen == "hanoi":
            shelf = Shelf(self.saves, HANOI_GAME, self.device)
            game = shelf.get(name) or hanoi_links.game_at(address, shelf, self.device.random)
            self.table = HanoiTable(shelf, game)
        else:
            shelf = Shelf(self.saves, STARS_GAME, self.device)
            game = shelf.get(name) or finish(stars_links.game_at(address, shelf, supply))
            self.table = StarsTable(shelf, game)
        self.show()
        return self

    def show(self):
        self.table.catch_up()
        self.table.attend(True)

    def hide(self):
        if self.plays_hanoi:
            self.table.pause()
        self.table.attend(False)

    def killed_and_reopened(self):
        return Tab(self.device).open(self.link, self.game.name)

    def reloaded(self):
        self.hide()
        return self.killed_and_reopened()

    def new_game(self):
        if self.plays_hanoi:
            variant, disks = self.game.variant, self.game.disks
            self.table.start(HanoiGame(variant, new_start(variant, disks, self.device.random)))
        else:
            self.table.start(StarsGame(FIVE, fresh=True))

    def move(self, *moves):
        """Moves of Hanoi such as "13", with rods counted from 1."""
        for source, target in moves:
            self.table.choose(int(source) - 1)
            self.table.choose(int(target) - 1)

    def mark(self, mark, *cells):
        self.table.play(Edit(mark, cell_set(cells)))

    def hint(self):
        if self.plays_hanoi:
            self.table.hint()
        elif self.table.hint:
            self.table.advance_hint()
        elif not self.game.won:
            self.table.show_hint(finish(next_hint(self.game.puzzle, *self.game.position)))

    def step(self):
        """One good move of the player's own."""
        if self.plays_hanoi:
            self.table.let_go()
            for rod in best_move(self.game.rules, self.game.position):
                self.table.choose(rod)
        else:
            stars, solution = self.game.position.stars, self.game.puzzle.solution
            cell = next(cells_of(stars ^ solution))
            self.mark(Mark.EMPTY if stars >> cell & 1 else Mark.STAR, cell)
        return self

    def win(self, ms=0):
        """Win, taking `ms` after the first move."""
        self.step()
        self.device.wait(ms)
        while not self.game.won:
            self.step()
        return self


def state(game):
    """All that a player would miss."""
    history = game.history
    helped = game.hinted, getattr(game, "solver_used", None)
    return [*history.positions], [*history.undone], game.elapsed_ms, helped, game.set_record


def refusal(action, *arguments):
    with pytest.raises(RefusalError) as caught:
        action(*arguments)
    return caught.value
