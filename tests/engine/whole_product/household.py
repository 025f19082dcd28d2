"""A family that uses the whole product at random, and checks after each step what must hold.

A new feature joins in with a step here, with its screen in `position`, and with its work in the
ledger.
"""

from contextlib import suppress
from functools import partial
from random import Random

from engine.device import FIVE_LINK, Device, Tab
from engine.open_wall import good_move
from engine.pupil import Pupil
from engine.set_tabs import CLASS, CONTEST, MIXED, links_on, table_on
from engine.whole_product.ledger import Ledger, Moves, played
from kuleyildiz.core.daily import DailyKind
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.backup import BackupPresenter
from kuleyildiz.presenters.router import Screen
from kuleyildiz.presenters.stars.review import Review
from kuleyildiz.presenters.tab_history import SLOW_WRITE_MS
from kuleyildiz.presenters.today import Dailies
from kuleyildiz.saves.players import load_players
from kuleyildiz.saves.store import FIRST_PLAYER, Unwritable
from kuleyildiz.sets.links import (
    maker_address,
    pupil_address,
    table_address,
    wall_address,
    write_set,
)
from kuleyildiz.stars.editor.drawings import Drawings
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.play.marks import Mark
from kuleyildiz.stars.play.note_pen import Tool

GAME_LINKS = (
    *("#/hanoi", "#/hanoi?disks=3", "#/hanoi?disks=4&variant=four"),
    *("#/yildizlar", "#/yildizlar?size=5", FIVE_LINK, "#/yildizlar?daily=2027-01-04"),
    *("#/hanoi?daily=2027-01-04&time=83", "#/yildizlar?daily=2027-01-05&kind=figure"),
)
LINKS = (
    *GAME_LINKS,
    *("#/", "#/ilerleme", "#/tasarla", "#/yolculuk", str(maker_address(MIXED))),
    *(f"#/yolculuk?stage={stage}" for stage in ("row", "first-board", "three-disks", "next-row")),
    *("#/dersler?lesson=formula", "#/rehber"),
    "#/yolculuk?practice=last_cell",
    *(str(pupil_address(puzzles)) for puzzles in (MIXED, CONTEST, CLASS)),
    str(table_address(CLASS)),
    *(str(wall_address(MIXED, duel=duel)) for duel in (False, True)),
)
WRONG_BY_DAYS = (72 * 365, -20 * 365, 40)


def has_turned_over(tab):
    """`daily=today` leaves another day's game, once there is nothing to finish in it."""
    game = tab.game
    is_over = game.daily and game.daily.day != tab.device.day and (game.won or not game.begun)
    return is_over and "daily=today" in tab.link_in_bar


def position(tab):
    """What the player would know the screen by."""
    presenter = tab.presenter
    if hasattr(presenter, "flow"):
        if has_turned_over(tab):
            return None
        return tab.screen, tab.game.family, tab.game.position
    match tab.screen:
        case Screen.LESSON if Pupil.at(tab).is_asked:
            return None if presenter.now.tutor.done else presenter.task
        case Screen.LESSON if not presenter.now.tutor.done:
            exercise = presenter.now.exercise
            return presenter.task, exercise.marks if hasattr(
                exercise, "marks"
            ) else exercise.position
        case Screen.EDITOR:
            return presenter.draft.cells
        case Screen.MAKER:
            return presenter.puzzles
        case Screen.RESULTS if presenter.table:
            return presenter.table.name
        case Screen.WALL:
            wall, games = presenter.wall, [side.flow.game for side in presenter.sides]
            return wall.address, wall.points, [game.position for game in games]
    return None


def is_put_away(tab):
    """Another tab has left this blank game or this drawing, so no way leads back to it."""
    if tab.screen is Screen.EDITOR:
        return tab.presenter.draft.cells != Drawings(tab.saves).draft.cells
    is_blank = tab.screen in (Screen.HANOI, Screen.STARS) and not tab.game.begun
    return is_blank and tab.flow.saved.summary(tab.game.name) is None


def step(weight, when=lambda self: True):
    def mark(function):
        function.weight, function.when = weight, when
        return function

    return mark


def in_game(self):
    return hasattr(self.tab.presenter, "flow")


def in_free_game(self):
    return self.tab.screen in (Screen.HANOI, Screen.STARS)


def on(screen):
    return lambda self: self.tab.screen is screen


class Household:
    """Two devices. The first has two tabs, and the second a tab and an embed.

    Their first players are one child in some households, and two in others.
    """

    def __init__(self, seed):
        self.random = Random(seed)
        first, second = Device(), Device()
        self.tabs = [Tab(device).enter("#/") for device in (first, first, second)]
        self.tabs.append(Tab(second).enter("#/hanoi?embed=1&lang=en"))
        self.index = 0
        self.moves = Moves()
        children = {first: "Ada", second: self.random.choice(("Ada", "Can"))}
        self.ledgers = {
            (device, FIRST_PLAYER): Ledger(device, FIRST_PLAYER, child, self.moves)
            for device, child in children.items()
        }
        self.children = {}
        """By the identities that backups carry."""
        self.players = [FIRST_PLAYER] * len(self.tabs)
        """Whom each tab has been given to."""
        self.clock_errors = dict.fromkeys(children, 0)
        self.backups = []
        self.cards = []
        """The links that pupils have shown, each with the pupil's id."""
        self.taken = set()
        """The steps that were taken, and the screens that were seen."""

    @property
    def tab(self):
        return self.tabs[self.index]

    @property
    def ledger(self):
        return self.ledgers[self.tab.device, self.tab.context.player.name]

    def live(self, count):
        steps = [value for value in vars(Household).values() if hasattr(value, "weight")]
        for _ in range(count):
            possible = [step for step in steps if step.when(self)]
            [chosen] = self.random.choices(possible, [step.weight for step in possible])
            chosen(self)
            self.taken |= {chosen.__name__, self.tab.screen}
            self.check()

    def check(self):
        self.tab.run(50)
        self.ledger.check()
        assert self.tab.context.player.name == self.players[self.index], "a tab changed its player"
        *tabs, embed = (tab.context for tab in self.tabs)
        assert embed.embedded and embed.words.language == "en", "an embed is one no longer"
        assert not any(tab.embedded for tab in tabs), "a tab has become an embed"
        notice = self.tab.context.words(Unwritable.NOT_KEPT.value)
        if self.tab.saves.has_unstored:
            assert notice in self.tab.notices, "work is unsaved without a notice"
            return
        self.tab.remove_notice(notice)
        if in_game(self) and self.tab.game.begun:
            assert self.moves.lives_on(self._played(), self.ledger.stock.games), "a move is unsaved"

    def _played(self):
        return played(self.tab.flow.saved.entry, self.tab.game)

    def _play(self, action):
        before = self._played()
        with suppress(RefusalError):
            action()
        self.moves.note(before, self._played(), self.ledger.child)

    # Playing

    @step(14, in_game)
    def make_good_moves(self):
        for _ in range(self.random.randint(1, 4)):
            if not self.tab.game.won:
                self._play(self.tab.step)

    @step(6, in_game)
    def make_any_move(self):
        tab, pick = self.tab, self.random
        if tab.plays_hanoi:
            self._play(lambda: tab.choose(*pick.sample(range(3), 2)))
        else:
            mark, cell = pick.choice(list(Mark)), pick.randrange(25)
            self._play(lambda: tab.mark(mark, cell))
            self._take_a_note(cell)

    def _take_a_note(self, cell):
        """With whichever tool falls to the cell: a drag along its row, and then a tap on it."""
        tab, pen = self.tab, self.tab.playing.pen
        pen.tool = (Tool.BOX, Tool.STRIPES, Tool.BOX, Tool.WAVES)[cell % 4]
        self._play(lambda: tab.perform(lambda: pen.draw(cell, 0b11111 << cell // 5 * 5)))
        self._play(lambda: tab.perform(lambda: pen.tap(cell)))
        pen.tool = Tool.MARK

    @step(10, in_game)
    def use_a_tool(self):
        tools = {"undo", "redo", "hint", "why", "try", "keep", "drop", "check", "go-back", "clear"}
        actions = (self.tab.shown or self.tab.presenter).actions
        name = self.random.choice(sorted(tools & actions.keys()))
        self._play(lambda: self.tab.perform(actions[name]))

    @step(6, in_free_game)
    def win_a_few(self, count=None):
        for _ in range(count or self.random.choice((1, 1, 7))):
            wins, was_won = self.ledger.stock.wins, self.tab.game.won
            while not self.tab.game.won:
                self._play(self.tab.step)
            self.check()
            if not (was_won or self.tab.saves.has_unstored):
                assert self.ledger.stock.wins > wins, "a win was not counted"
            self.new_game()

    @step(3)
    def solve_a_daily(self):
        tab, today = self.tab, self.tab.device.day
        # On other days of the week, making a two-star board would take most of the test's time.
        kinds = [*DailyKind] if today.weekday() == 0 else [DailyKind.FIGURE, DailyKind.TOWER]
        kind = self.random.choice(kinds)
        tab.follow("#/").follow(kind.address())
        self.check()
        while not tab.game.won:
            self._play(tab.step)
        if tab.game.daily.day == today and not tab.saves.has_unstored:
            assert Dailies(tab.context).streak.has(today), "a daily has not kept the streak"

    @step(2, on(Screen.STARS))
    def switch_short_hints(self):
        self.tab.context.change_setting("short_hints", not self.tab.context.settings.short_hints)

    @step(3, on(Screen.STARS))
    def win_and_review(self):
        tab = self.tab
        while not tab.game.won:
            self._play(tab.step)
        review = Review(tab.context, tab.game, lambda: None)
        review.start()
        tab.run()
        assert review.frames[-1].position == tab.game.position, "the review is of another game"

    @step(3, in_free_game)
    def new_game(self):
        if len((left := self._played()).line) <= 2:
            self.moves.let_go.add(left)
        self.tab.new_game().run(100)

    @step(1, in_free_game)
    def give_up_several_games(self):
        """A pile for one player, which single steps would spread over all of them."""
        for _ in range(5):
            self.new_game()
            for _ in range(3):
                self._play(self.tab.step)
            self.check()

    @step(8, in_free_game)
    def choose_another_size(self):
        tab = self.tab
        if tab.plays_hanoi:
            choice = Variant.CLASSIC, 4 if tab.game.disks == 3 else 3
        else:
            choice = (Parameters(5 if tab.game.board.size == 6 else 6, Level.EASY),)
        tab.perform(lambda: tab.presenter.start(*choice)).run(100)

    @step(10, on(Screen.SET))
    def turn_to_another_puzzle(self):
        self.tab.pupil.go_to(self.random.choice([*self.tab.pupil.numbers, None]))

    @step(10, on(Screen.SET))
    def hand_the_tablet_on_and_perhaps_undo_it(self):
        tab = self.tab
        tab.pupil.show_card()
        self.ledger.check()
        before, attempts = self.ledger.stock, tab.pupil.progress.attempts()
        named = tab.pupil.progress.pupil
        tab.pupil.start_afresh()
        if tab.pupil.number is None:
            assert tab.context.words("sets.afresh_no_room") in tab.notices
            return
        assert tab.pupil.unsolved() == tab.pupil.numbers, "the next pupil has inherited a win"
        if named and not tab.saves.has_unstored:
            kept = [ranked.report.pupil for ranked in table_on(tab.device).pupils]
            assert named.id in kept and tab.pupil.needs_name, "a card was not kept"
        self.ledger.note_next_pupil({game.family for game in attempts.values()})
        if self.random.random() < 0.5 and tab.device.store.quota > 1_000_000:
            tab.pupil.bring_card_back()
            self.ledger.check(before)

    @step(60, lambda self: self.tab.pupil and self.tab.pupil.needs_name)
    def give_a_name(self):
        self.tab.pupil.give_name(self.random.choice(("Ada", "Can")))

    @step(15, lambda self: self.tab.pupil and self.tab.pupil.progress.pupil)
    def show_the_cards_code(self):
        [link] = links_on(self.tab)
        self.cards.append((link, self.tab.pupil.progress.pupil.id))

    # Teaching

    @step(6, lambda self: self.cards)
    def scan_or_paste_a_card(self):
        tab, (link, pupil) = self.tab, self.random.choice(self.cards)
        if self.random.random() < 0.5:
            tab.follow(link)
        else:
            tab.follow("#/sonuc").presenter.paste(f"14:02 Veli: {tab.link(link)}, saygılar")
        if not tab.run(50).saves.has_unstored:
            pupils = [ranked.report.pupil for ranked in table_on(tab.device).pupils]
            assert pupils.count(pupil) == 1, "a card is not in the table once"

    @step(8, lambda self: self.tab.screen is Screen.RESULTS and self.tab.presenter.table)
    def erase_the_table_and_perhaps_undo_it(self):
        results, before = self.tab.presenter, self.ledger.stock
        results.erase()
        if results.feedback.tone == "warning":
            return
        for (device, _), ledger in self.ledgers.items():
            if device is self.tab.device:
                ledger.note_erased_cards()
        if self.random.random() < 0.5 and self.tab.device.store.quota > 1_000_000:
            for erasing in results.erased.listed(results.table):
                results.bring_back(erasing)
            self.ledger.check(before)

    @step(12, on(Screen.MAKER))
    def edit_the_set(self):
        maker, pick = self.tab.presenter, self.random
        edits = (
            lambda: maker.set_title(str(pick.random())),
            lambda: maker.set_option("contest", on=not maker.puzzles.contest),
            lambda: maker.move_earlier(len(maker.puzzles.items) - 1),
            lambda: maker.follow("towers"),
            maker.undo,
        )
        pick.choice(edits)()
        self.tab.run(SLOW_WRITE_MS)

    @step(8, on(Screen.MAKER))
    def hand_the_set_out(self):
        maker = self.tab.presenter
        maker.hand_out(lambda: None)
        self.check()
        if not self.tab.saves.has_unstored:
            assert write_set(maker.puzzles) in self.ledger.stock.handed_out

    @step(30, on(Screen.WALL))
    def play_on_the_wall(self):
        tab, pick = self.tab, self.random
        wall, side = tab.presenter.wall, pick.choice(tab.presenter.sides)
        before, points, was_stored = self._off_the_wall(), wall.points, not tab.saves.has_unstored
        side.flow.perform(side.actions[pick.choice(sorted(side.actions.keys() - {"again"}))])
        for _ in range(pick.randrange(8)):
            if not side.flow.game.won:
                good_move(side)
        tab.run(50)
        assert self._off_the_wall() == before or not was_stored, "the wall has reached a player"
        assert wall.points.items() >= points.items(), "a team has lost a point"
        assert wall.is_done or not side.flow.game.won or tab.saves.has_unstored, "a win is unscored"

    def _off_the_wall(self):
        return {
            key: text for key, text in self.tab.device.store.entries.items() if "@wall" not in key
        }

    @step(12, on(Screen.WALL))
    def run_the_wall(self):
        wall = self.tab.presenter.wall
        turns = (partial(wall.turn, 1), partial(wall.turn, -1), wall.switch_duel)
        self.random.choice((*turns, partial(wall.countdown.start, 1), wall.start_afresh))()

    # Learning and drawing

    @step(40, on(Screen.LESSON))
    def follow_the_lesson(self):
        pupil = Pupil.at(self.tab)
        for _ in range(self.random.randint(1, 12)):
            if self.tab.presenter is not pupil.lesson:
                break
            if pupil.is_asked and not pupil.tutor.done:
                pupil.finish_task()
            elif not pupil.follow_hand():
                pupil.press("next" if pupil.tutor.done else "hint")

    @step(20, on(Screen.EDITOR))
    def paint(self):
        editor = self.tab.presenter
        editor.choose(self.random.choice(editor.draft.palette))
        editor.drawings.catch_up()
        before = editor.draft.cells
        editor.paint(self.random.randrange(len(before)))
        self.moves.note_stroke(before, editor.draft.cells, self.ledger.child)

    @step(10, on(Screen.EDITOR))
    def turn_to_another_drawing(self):
        editor = self.tab.presenter
        ways = [editor.clear, lambda: finish(editor.bring(FIVE_LINK, None))]
        ways += [partial(editor.drawings.reopen, draft) for draft in editor.drawings.aside[:2]]
        self.random.choice(ways)()

    # Getting about

    @step(12)
    def follow_a_link(self):
        self.tab.follow(self.random.choice(LINKS))

    @step(2)
    def go_back_or_forward(self):
        self.random.choice((self.tab.back, self.tab.forward))()

    @step(6, lambda self: position(self.tab))
    def look_elsewhere_and_go_back(self):
        tab, before, depth = self.tab, position(self.tab), 0
        for link in self.random.sample(LINKS, self.random.randint(1, 2)):
            entry = tab.bar.index
            depth += tab.follow(link).bar.index - entry
            if not depth:
                return
        for _ in range(depth):
            tab.back()
        assert position(tab) == before, "Back led to another position"

    @step(5, lambda self: in_free_game(self) and position(self.tab))
    def visit_the_course_and_return(self):
        tab, before = self.tab, position(self.tab)
        if tab.game.won and tab.flow.saved.load(tab.game.name) is None:
            return  # A won game is not work, so another tab may have tidied it away.
        stage = "two-disks" if tab.plays_hanoi else "dot"
        tab.follow(f"#/yolculuk?stage={stage}")
        tab.follow(tab.presenter.series.way_out.address)
        assert position(tab) == before, "the lesson led to another game"

    @step(2)
    def close_a_dialog_by_back(self):
        screen, before = self.tab.screen, position(self.tab)
        tab = self.tab.open_dialog().back()
        assert (tab.screen, position(tab), tab.dialogs) == (screen, before, 0)

    @step(5)
    def reload(self):
        # After a burst of changes, the address bar follows a second late.
        old, before = self.tab.run(SLOW_WRITE_MS), position(self.tab)
        was_stored = not old.saves.has_unstored
        self.tabs[self.index] = self.random.choice((old.reloaded, old.killed_and_reopened))()
        if before and was_stored:
            assert position(self.tab) == before, "a reload led to another position"

    @step(6)
    def turn_to_another_tab(self):
        self.tab.hide()
        self.ledger.check()
        self.index = self.random.randrange(len(self.tabs))
        self.tab.show()
        if is_put_away(self.tab):
            self.tab.reopen()

    # Sharing a device

    def _check_every_player(self):
        for (device, _), ledger in self.ledgers.items():
            if device is self.tab.device:
                ledger.check()

    def _players(self):
        self.tab.follow("#/oyuncular")
        self._check_every_player()
        return self.tab.presenter

    @step(2, lambda self: self.tab.device.store.quota > 1_000_000)
    def add_a_player(self):
        presenter = self._players()
        presenter.save(form := presenter.new_form())
        key = self.tab.device, form.player.name
        self.ledgers[key] = Ledger(*key, form.player.name, self.moves)
        assert not any(self.ledgers[key].stock.players_own), "a new player has another's work"

    @step(5, lambda self: self.tab.context.has_several_players)
    def hand_the_device_to_another_player(self):
        presenter = self._players()
        presenter.choose(player := self.random.choice(presenter.roster.players))
        self.players[self.index] = player.name
        if self.random.random() < 0.5:
            self.tab.back()

    @step(2, lambda self: self.tab.context.has_several_players)
    def remove_a_player_and_perhaps_undo_it(self):
        presenter = self._players()
        presenter.remove(player := self.random.choice(presenter.roster.players))
        is_gone = player not in presenter.roster.players
        for index, tab in enumerate(self.tabs):
            if tab.device is self.tab.device:
                tab.context.catch_up()
                if is_gone and self.players[index] == player.name:
                    assert tab.screen is Screen.PLAYERS, "a removed player's tab plays on"
                    self.players[index] = tab.context.player.name
        if is_gone and self.random.random() < 0.7 and self.tab.device.store.quota > 1_000_000:
            moments = {one.name: at for at, one in presenter.roster.removed().items()}
            self.tab.presenter.bring_back(moments[player.name])
            assert player.name in [one.name for one in presenter.roster.players]
        self._check_every_player()

    # The device

    @step(3)
    def think(self):
        self.tab.run(self.random.randrange(3000))

    @step(2)
    def set_the_clock_wrong_or_right(self):
        device = self.tab.device
        error = 0 if self.clock_errors[device] else self.random.choice(WRONG_BY_DAYS)
        device.wait(days=error - self.clock_errors[device])
        self.clock_errors[device] = error

    @step(1)
    def fill_the_storage(self):
        self.tab.device.store.quota = self.tab.device.store.size + self.random.randrange(300)

    @step(8, lambda self: self.tab.device.store.quota < 1_000_000)
    def free_the_storage(self):
        self.tab.device.store.quota = 5_000_000

    @step(4)
    def make_a_backup(self):
        device, present = self.tab.device, self.tab.context.player.name
        if self.tab.saves.has_unstored or device.store.quota < 1_000_000:
            return
        only = self.random.choice(("", present))
        text, players = device.backup(only), load_players(device.saves())
        shares = []
        for player in (player for player in players if only in ("", player.name)):
            ledger = self.ledgers[device, player.name]
            ledger.check()
            self.children |= dict.fromkeys(player.identities, ledger.child)
            has_sets = not only or len(players) == 1
            stock = ledger.stock if has_sets else ledger.stock.players_own
            shares.append((player.identities, stock))
        self.backups.append((text, shares))

    @step(2, in_free_game)
    def load_a_backup_from_before_many_wins(self):
        """By chance alone, a backup rarely holds a game that is then won and tidied away."""
        self.make_good_moves()
        self.check()
        self.make_a_backup()
        self.win_a_few(7)
        if self.backups:
            self.load_a_backup(self.backups[-1])

    @step(4, lambda self: self.backups)
    def load_a_backup(self, chosen=None):
        text, shares = chosen or self.random.choice(self.backups)
        tab, device = self.tab, self.tab.device
        backup = BackupPresenter(tab.follow("#/ilerleme").context)
        self._check_every_player()
        before, ledger = dict(device.store.entries), self.ledger
        is_unused = not (tab.context.player.identities or any(ledger.stock[:-1]))
        backup.load("yedek.json", text)
        tab.run(500)
        if backup.question.options:
            assert device.store.entries == before, "a question changed something"
            self._true_answer(backup.question, shares).choose()
        if backup.feedback.tone != "success":
            assert device.store.entries == before, "a refused backup changed something"
            return
        players = load_players(tab.saves)
        for player in players:
            arrived = [stock for known, stock in shares if known & player.identities]
            key = device, player.name
            if arrived and key not in self.ledgers:
                self.ledgers[key] = Ledger(*key, self._child(player.identities), self.moves)
            elif arrived and self.ledgers[key] is ledger and is_unused:
                ledger.child = self._child(player.identities)
            self.ledgers[key].check()
        for known, stock in shares:
            # One child may have become two players here, and then either may get it.
            owners = [self.ledgers[device, p.name] for p in players if known & p.identities]
            for owner in owners[:-1]:
                with suppress(AssertionError):
                    owner.check(stock)
                    break
            else:
                (owners[-1] if owners else ledger).check(stock)

    def _child(self, identities):
        (child,) = {self.children[identity] for identity in identities}
        return child

    def _true_answer(self, question, shares):
        *named, somebody_else = question.options
        for option in named:
            if len(shares) == 1:
                here, arriving = (
                    self.ledgers[self.tab.device, option.player.name],
                    shares[0][0],
                )
            else:
                here, arriving = self.ledger, option.player.identities
            if here.child == self._child(arriving):
                return option
        return somebody_else

    @step(4, on(Screen.PROGRESS))
    def reset_and_perhaps_undo_it(self):
        backup, before = BackupPresenter(self.tab.context), self.ledger.stock
        backup.reset()
        self.tab.run(500)
        if backup.feedback.tone == "success":
            self.ledger.note_reset()
        if self.random.random() < 0.5:
            backup.undo_reset()
            self.tab.run(500)
            if backup.feedback.tone == "success":
                self.ledger.check(before)
