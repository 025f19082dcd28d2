"""A browser in miniature: one store and one clock, and tabs that run the page's presenters."""

from datetime import date, timedelta
from random import Random

import pytest

from engine.address_bar import AddressBar
from engine.screens import open_presenter
from kuleyildiz.backups import export_backup, read_arrival
from kuleyildiz.core.address import read_address
from kuleyildiz.core.gestures import Bounds, Gestures
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import at_once, finish
from kuleyildiz.hanoi.play.records import HANOI_SCORE
from kuleyildiz.hanoi.solver import best_move
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.hanoi.game import HanoiPresenter
from kuleyildiz.presenters.router import Router
from kuleyildiz.saves.fields import Unreadable
from kuleyildiz.saves.players import load_players
from kuleyildiz.saves.saved_games import Crowded
from kuleyildiz.saves.store import FIRST_PLAYER, Saves, Unwritable
from kuleyildiz.stars.board import Board, cell_set, cells_of
from kuleyildiz.stars.parameters import Level
from kuleyildiz.stars.play.marks import Edit, Mark
from kuleyildiz.stars.play.records import BEST_TIME
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.catalog import Words

TROUBLES = {
    Words()(cause.value, count=1, moves=1): cause for cause in (*Unreadable, *Unwritable, *Crowded)
}
FRAME_MS = 17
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

    def keys(self, prefix):
        return [] if self.blocked else [key for key in self.entries if key.startswith(prefix)]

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
        """No timer fires meanwhile, as in a frozen tab. `Tab.run` lets them."""
        self.steady += ms
        self.wall += ms + days * 86_400_000
        self.day += timedelta(days)

    def saves(self, player=FIRST_PLAYER):
        """What a page that loads now would find."""
        return Saves(self.store, lambda trouble: None).of(player)

    def open(self, link):
        return Tab(self).open(link)

    def backup(self, only=""):
        return finish(export_backup(self.saves(), only))

    def load_backup(self, text):
        """If asked, the first player says that it is theirs."""
        arrival = finish(read_arrival(self.saves(), self, text))
        arrival.load(finish(arrival.answers(load_players(self.saves())[0]))[0])


def make_puzzle(parameters):
    yield
    return (FIVE if parameters.size == 5 else SIX)._replace(level=parameters.level)


class Tab:
    """The `Shell`, the `Display` and the `Time` of one page.

    `screen` is the `Screen` on show, and `screens.py` says what its `presenter` is.
    """

    def __init__(self, device, make=make_puzzle, bar=None):
        self.device = device
        self.steady_ms, self.wall_ms, self.today = device.steady_ms, device.wall_ms, device.today
        self.screen = self.presenter = self.pupil = self.shown = None
        self.dialogs = 0
        self.bar = bar or AddressBar()
        self.troubles, self.notices, self.spoken, self.tunes = [], {}, [], []
        self.make, self._timers, self._visible = make, [], True
        self.context = Context(device.store, self, self, self.bar, ("tr", "en"))
        self._router = Router(self.context, self)
        self.bar.moved = self._router.browser_moved

    @property
    def saves(self):
        return self.context.saves

    # What presenters ask of the page

    def call_later(self, ms, callback):
        self._timers.append((self.device.steady + ms, callback))

    def call_after_paint(self, callback):
        self.call_later(FRAME_MS, callback)

    def show_notice(self, notice):
        self.notices[notice.text] = notice
        if notice.text in TROUBLES:
            self.troubles.append(TROUBLES[notice.text])

    def remove_notice(self, text):
        self.notices.pop(text, None)

    def announce(self, text):
        self.spoken.append(text)

    def play(self, tune):
        self.tunes.append(tune)

    def link(self, address):
        return f"https://example.org/{address}"

    def reopen(self):
        self._router.open()

    def reload(self):
        raise NotImplementedError("A reload makes another Tab: use `reloaded`.")

    def refresh(self):
        if hasattr(self.presenter, "flow"):
            self.flow.refresh(watched=self._visible and not self.dialogs)
        elif hasattr(self.presenter, "drawings"):
            self.presenter.drawings.catch_up()
        elif hasattr(self.presenter, "refresh"):
            self.presenter.refresh()

    # What the router asks of the page

    def close_dialog(self):
        self.dialogs -= 1
        self.refresh()

    def close_screen(self):
        self._leave()
        self.screen = self.presenter = self.pupil = self.shown = None
        self.dialogs = 0

    def open_screen(self, screen, scroll_top):
        """However long that takes, it is done at once."""
        self.screen, self.presenter = screen, open_presenter(self, screen)
        self.bar.scrolled = scroll_top
        self.show()
        return at_once(None)

    def _leave(self):
        if hasattr(self.presenter, "leave"):
            self.presenter.leave()

    # What a player does and sees

    @property
    def flow(self):
        return self.presenter.flow

    @property
    def game(self):
        return self.flow.game

    @property
    def playing(self):
        return self.flow.play

    @property
    def panel(self):
        return self.presenter.panel()

    @property
    def plays_hanoi(self):
        return isinstance(self.presenter, HanoiPresenter)

    @property
    def link_in_bar(self):
        return str(self.context.address)

    @property
    def remembered(self):
        return self.context.remembered_game

    def arrive(self, link, remembered=""):
        """Be at the address with no screen, for a test that opens its own."""
        self.close_screen()
        self.bar.enter(link, remembered)
        self.context.history.catch_up()
        self.context.arrive()
        return self

    def open(self, link, remembered=""):
        """Like `enter`, but raises the refusal. `remembered` is the history entry's game."""
        finish(self.arrive(link, remembered)._router.opening())
        return self

    def enter(self, link):
        """Type an address. A bad one gets its notice and the nearest screen that works."""
        self.bar.enter(link)
        self.bar.moved()
        return self

    def follow(self, link):
        """Tap a link of the page, given as an `Address` or as text."""
        self.context.follow(read_address(str(link)))
        return self

    def back(self):
        self.bar.step(-1)
        return self

    def forward(self):
        self.bar.step(1)
        return self

    def open_dialog(self):
        self.dialogs += 1
        self.context.history.cover(self.dialogs)
        self.refresh()
        return self

    def run(self, ms=0):
        """Let time pass, and the timers fire."""
        end = self.device.steady + ms
        while due := [timer for timer in self._timers if timer[0] <= end]:
            timer = min(due, key=lambda timer: timer[0])
            self._timers.remove(timer)
            self.device.wait(max(0, timer[0] - self.device.steady))
            timer[1]()
        self.device.wait(end - self.device.steady)
        return self

    def show(self):
        self._visible = True
        self.refresh()

    def hide(self):
        self._visible = False
        self.refresh()

    def killed_and_reopened(self):
        """A new page, with a copy of this one's history."""
        tab = type(self)(self.device, self.make, self.bar.copy())
        tab.bar.moved()
        return tab

    def reloaded(self):
        self._leave()
        self.context.history.save()
        return self.killed_and_reopened()

    def perform(self, action):
        """Raises the refusal that the screen then shows."""
        self.flow.perform(action)
        if self.flow.refusal:
            raise self.flow.refusal
        return self.run()

    def press(self, *actions):
        for action in actions:
            self.perform(self.presenter.actions[action])
        return self

    def new_game(self):
        return self.press("new")

    def hint(self):
        return self.press("hint")

    def touch(self, size, first, *path):
        """Put a finger down on a board of this size in pixels, and move it. Returns its lifting."""
        gestures, box = Gestures(self.flow), Bounds(0, 0, *size)
        gestures.down(1, first, box)
        for place in path:
            gestures.move(1, place)
        return lambda: gestures.up(1, (first, *path)[-1])

    def unfinished(self):
        """The names in the list of unfinished games, the present one among them."""
        return [game.name for game in self.flow.saved.summaries() if game.unfinished]

    def choose(self, *rods):
        for rod in rods:
            self.perform(lambda rod=rod: self.presenter.choose(rod))

    def move(self, *moves):
        """Moves of Hanoi such as "13", with rods counted from 1."""
        for source, target in moves:
            self.choose(int(source) - 1, int(target) - 1)

    def mark(self, mark, *cells):
        self.perform(lambda: self.playing.play(Edit(mark, cell_set(cells))))

    def step(self):
        """One good move of the player's own."""
        if self.plays_hanoi:
            self.flow.cancel()
            self.choose(*best_move(self.game.rules, self.game.position))
        else:
            stars, solution = self.game.position.stars, self.game.puzzle.solution
            cell = next(cells_of(stars ^ solution))
            self.mark(Mark.EMPTY if stars >> cell & 1 else Mark.STAR, cell)
        return self

    def _records(self):
        saves = self.saves
        towers = {item: score.record for item, score in saves.load_all(HANOI_SCORE).items()}
        return {
            item: best
            for item, best in (towers | saves.load_all(BEST_TIME)).items()
            if best is not None
        }

    def win(self, ms=0):
        """Win, taking `ms` after the first move. `changed_record` says what that did."""
        before = self._records()
        self.step()
        self.device.wait(ms)
        while not self.game.won:
            self.step()
        self.changed_record = self._records() != before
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
