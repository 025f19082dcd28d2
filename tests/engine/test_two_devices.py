"""Two devices that swap backups, and an embed that hands its game to a tab, never lose a move."""

import json
from contextlib import suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from engine.device import Device, Tab, refusal, state
from engine.test_saves_version_1 import SAMPLE
from kuleyildiz.core.address import BadAddress
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.player import reset_records, undo_resets
from kuleyildiz.presenters.carried_game import carrying
from kuleyildiz.saves.backup import BadBackup
from kuleyildiz.saves.erasing import undoable
from kuleyildiz.saves.wins import load_wins
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.marks import Mark

HANOI, STARS, TODAY = "#/hanoi?disks=5", "#/yildizlar?size=6", "#/yildizlar?daily=today"
each_game = pytest.mark.parametrize("link", [HANOI, STARS, TODAY])


def carry(source, target):
    target.load_backup(source.backup())


def steps(tab, count):
    for _ in range(count):
        tab.step()
    return tab


def stray_move(tab):
    """A move that the best way never makes."""
    tab.move("31") if tab.plays_hanoi else tab.mark(Mark.DOT, 35)
    return tab


def moves(tab):
    return len(tab.game.history.moves)


@each_game
def test_a_copy_that_was_only_opened_later_takes_no_move_back(link):
    home, school = Device(), Device()
    steps(home.open(link), 2)
    carry(home, school)
    steps(school.open(link), 3)
    home.wait(9000)
    home.open(link).run(2000)
    carry(home, school)
    tab = school.open(link)
    assert (moves(tab), len(tab.unfinished())) == (5, 1)
    carry(school, home)
    assert state(home.open(link).game) == state(tab.game)


def test_a_solved_daily_board_stays_solved_whatever_became_of_it_elsewhere():
    home, school, friend = Device(), Device(), Device()
    steps(home.open(TODAY), 2)
    carry(home, school)
    school.open(TODAY).win()
    for other in (home, friend):
        other.wait(9000)
        stray_move(other.open(TODAY))
        carry(other, school)
        assert school.open(TODAY).game.won


@each_game
def test_a_copy_that_went_back_and_another_way_replaces_the_one_it_came_from(link):
    home, school = Device(), Device()
    steps(home.open(link), 3)
    carry(home, school)
    played = stray_move(school.open(link).press("undo", "undo")).game
    carry(school, home)
    tab = home.open(link)
    assert (state(tab.game), len(tab.unfinished())) == (state(played), 1)


@each_game
def test_copies_that_were_both_played_on_are_both_kept_and_never_multiply(link):
    home, school = Device(), Device()
    home.open(link).step()
    carry(home, school)
    lines = [
        home.open(link).step().game.history.line,
        stray_move(school.open(link)).game.history.line,
    ]
    for _ in range(3):
        carry(home, school)
        carry(school, home)
    for device in (home, school):
        tab = device.open(link)
        kept = [tab.flow.saved.load(name).history.line for name in tab.unfinished()]
        assert sorted(kept, key=lines.index) == lines


@pytest.mark.parametrize(
    ("link", "home_button"), [(HANOI, "#/hanoi"), (STARS, "#/yildizlar"), (TODAY, TODAY)]
)
def test_an_imported_game_does_not_hide_behind_one_that_was_only_opened(link, home_button):
    home, school = Device(), Device()
    steps(home.open(link), 3)
    school.wait(9000)
    school.open(home_button).run(2000)
    carry(home, school)
    assert moves(school.open(home_button)) == 3


def test_of_two_version_1_copies_the_one_that_went_further_stays_though_it_is_older():
    key = "kuleyildiz:hanoi:a000000004"
    entry = json.loads(SAMPLE[key]) | {"abandoned": False}
    further = Device({key: json.dumps(entry | {"moves": "14 12 42 13", "touched": 5})})
    entries = {key.removeprefix("kuleyildiz:"): entry}
    further.load_backup(json.dumps({"backup": "kuleyildiz", "version": 1, "entries": entries}))
    tab = further.open("#/hanoi")
    assert (moves(tab), len(tab.unfinished())) == (4, 1)


@pytest.mark.parametrize("room", [0, 100, 500])
def test_a_backup_that_does_not_fit_is_refused_whole(room):
    device = Device()
    steps(device.open(HANOI), 3).open("#/hanoi?disks=3").win(9000).hide()
    device.store.quota, before = device.store.size + room, dict(device.store.entries)
    tab, backup = Tab(device), Device(SAMPLE).backup()
    assert refusal(device.load_backup, backup).cause is BadBackup.NO_ROOM
    assert (device.store.entries, tab.troubles) == (before, [])


def test_the_backup_of_a_nearly_full_store_can_be_loaded():
    entry = json.loads(SAMPLE["kuleyildiz:stars:b000000002"]) | {"abandoned": False}
    entry["moves"] = " ".join(["d0,1,2,3,4,5,6,7,8,9,10,11", "e0,1,2,3,4,5,6,7,8,9,10,11"] * 230)
    device = Device({f"kuleyildiz:stars:c{n}": json.dumps(entry) for n in range(100)})
    device.store.quota = device.store.size + 50_000
    backup, other = device.backup(), Device()
    assert len(backup) > 1_200_000
    other.load_backup(backup)
    assert len(other.saves().items(STARS_GAMES.entry)) == 100


def test_wins_on_two_devices_add_up_however_often_backups_are_swapped():
    home, school = Device(), Device()
    for device in (home, school, school):
        device.wait(len(school.store.entries))
        device.open(STARS).win(100)
        carry(home, school)
        carry(school, home)
    assert [load_wins(device.saves(), "stars").total for device in (home, school)] == [3, 3]


@pytest.mark.parametrize(("days", "undone"), [(6, True), (8, False)])
def test_a_reset_can_be_undone_for_a_week_and_what_came_since_stays(days, undone):
    device = Device()
    tab = device.open(TODAY).win(500)
    before = json.loads(device.backup())["entries"]
    for _ in range(2):
        finish(reset_records(tab.saves, device))
    device.wait(days=days)
    tab.open(STARS).win(900)
    finish(undo_resets(tab.saves, device))
    after = json.loads(device.backup())["entries"]
    assert (after.get("streak") == before["streak"]) is undone
    assert after["stars-time:6-easy"]["elapsed_ms"] == (500 if undone else 900)
    assert load_wins(tab.saves, "stars").total == 1 + undone
    assert undoable(tab.saves, device) == {}


@each_game
@pytest.mark.parametrize("shares_storage", [True, False])
def test_an_embeds_own_tab_goes_on_with_its_moves_time_and_help(link, shares_storage):
    embed = steps(Device().open(f"{link}&embed=1"), 2).run(3000).hint()
    own_tab = str(carrying(embed.presenter.share_address, embed.game, embed.flow.saved))
    device = embed.device if shares_storage else Device()
    tab = device.open(own_tab)
    assert state(tab.game) == state(embed.game)
    assert "game=" not in tab.link_in_bar
    tab.step()
    assert (moves(device.open(own_tab)), len(tab.unfinished())) == (3, 1)
    assert refusal(device.open, own_tab[:-9]).cause is BadAddress.BAD_VALUE


class Swapping(RuleBasedStateMachine):
    """The model knows which line of moves each line was played on from, and nothing of clocks."""

    LINKS = ("#/hanoi?disks=4", "#/yildizlar?size=5", TODAY)
    devices = st.sampled_from([0, 1])

    def __init__(self):
        super().__init__()
        self.both = Device(), Device()
        self.made = set(), set()
        """On each device, the lines that were made there or have arrived in a backup."""
        self.played_on_to = {}
        self.backups = []

    @staticmethod
    def line_of(game):
        return game.family, tuple(game.history.line)

    def stored(self, device):
        saves = device.saves()
        games = (saves.load_all(puzzle.entry).values() for puzzle in (HANOI_GAMES, STARS_GAMES))
        return {self.line_of(game) for of_one in games for game in of_one if game.begun}

    @rule(
        which=devices,
        link=st.sampled_from(LINKS),
        script=st.lists(st.integers(-1, 2), max_size=4),
        clock_ms=st.sampled_from([1000, -3_600_000, 3_600_000]),
    )
    def play(self, which, link, script, clock_ms):
        self.both[which].wall += clock_ms
        tab = self.both[which].open(link)
        for choice in script:
            before = self.line_of(tab.game)
            with suppress(RefusalError):
                if choice < 0 and tab.game.history.moves:
                    tab.press("undo")
                elif tab.plays_hanoi:
                    tab.choose(choice % 3, (choice + 1) % 3)
                else:
                    tab.mark(
                        Mark.STAR if tab.game.position.dots >> choice % 3 & 1 else Mark.DOT,
                        choice % 3,
                    )
            self.played_on_to.setdefault(before, set()).add(self.line_of(tab.game))
        tab.hide()
        self.made[which].update(self.stored(self.both[which]))

    @rule(which=devices)
    def back_up(self, which):
        self.backups.append((self.both[which].backup(), self.stored(self.both[which])))

    @rule(which=devices, age=st.integers(0, 3))
    def load(self, which, age):
        self.back_up(1 - which)
        text, lines = self.backups[max(-1 - age, -len(self.backups))]
        self.both[which].load_backup(text)
        self.made[which].update(lines)

    def lives_on(self, line, stored, seen):
        """Some stored game has all its moves, or those of a line that the player made from it."""
        family, moves = line
        if any(f == family and other[: len(moves)] == moves for f, other in stored):
            return True
        longer = {o for o in self.played_on_to if o[0] == family and o[1][: len(moves)] == moves}
        onward = (longer | self.played_on_to.get(line, set())) - seen
        seen |= onward
        return any(self.lives_on(later, stored, seen) for later in onward)

    @invariant()
    def no_move_is_lost(self):
        for device, made in zip(self.both, self.made, strict=True):
            stored = self.stored(device)
            assert all(self.lives_on(line, stored, {line}) for line in made)


TestSwapping = Swapping.TestCase
TestSwapping.settings = settings(
    max_examples=40, stateful_step_count=25, derandomize=True, deadline=None
)
