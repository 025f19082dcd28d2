"""Work is kept however it was left, whatever the clock says, and beside an older release."""

import json

import pytest

from engine.device import Device, Tab, refusal, state
from engine.test_saves import leave_unfinished
from engine.test_saves_version_1 import SAMPLE as VERSION_1
from engine.test_saves_version_2 import SAMPLE as VERSION_2
from engine.test_two_devices import carry, steps, stray_move
from kuleyildiz.core.work import finish
from kuleyildiz.player import BadReset, reset_records
from kuleyildiz.presenters.backup import BackupPresenter
from kuleyildiz.presenters.game_list import GameList
from kuleyildiz.presenters.home import home
from kuleyildiz.presenters.progress import ProgressPresenter
from kuleyildiz.saves import keeping
from kuleyildiz.saves.backup import BadBackup
from kuleyildiz.saves.erasing import ERASED
from kuleyildiz.saves.store import Unwritable
from kuleyildiz.saves.streak import load_streak

HANOI, STARS, TODAY = "#/hanoi?disks=4", "#/yildizlar?size=6", "#/yildizlar?daily=today"
each_game = pytest.mark.parametrize("link", [HANOI, STARS])
YEARS_TO_2099 = 72 * 365


def change_size(tab, *disk_counts):
    for disks in disk_counts:
        tab.perform(lambda disks=disks: tab.presenter.start(tab.game.variant, disks))
        tab.step()
    return tab


def moves_in_list(tab):
    return sorted(game.work for game in tab.flow.saved.summaries() if game.unfinished)


class TestHowAGameWasLeft:
    def test_changes_of_size_drop_neither_a_long_game_nor_a_short_one(self):
        tab = change_size(steps(Device().open("#/hanoi?disks=7"), 12), 3, 4, 5, 6)
        assert (moves_in_list(tab.reloaded()), tab.notices) == ([1, 1, 1, 1, 12], {})

    def test_nor_does_swapping_backups_after_them(self):
        one, other = Device(), Device()
        change_size(steps(one.open("#/hanoi?disks=7"), 12), 3, 4)
        change_size(other.open("#/hanoi?disks=8").step(), 5, 6)
        carry(one, other)
        carry(other, one)
        assert [moves_in_list(d.open("#/hanoi")) for d in (one, other)] == [[1] * 5 + [12]] * 2

    @each_game
    def test_new_game_keeps_three_moves_and_two_only_while_undo_reaches_them(self, link):
        tab = Device().open(link)
        for count in (3, 2, 3, 1, 3, 3, 3, 2):
            steps(tab, count).new_game()
        assert moves_in_list(tab.new_game()) == [2, 3, 3, 3, 3, 3]
        games = GameList(tab.flow, str)
        games.resume(games.games[-1].name)
        assert tab.reloaded().open(link).game.name == games.games[-1].name

    def test_a_short_game_on_a_board_from_a_link_is_no_false_start(self):
        tab = Device().open("#/yildizlar?board=AAAAA-BAAAA-BBCAA-CCCDD-EECCC").step()
        name = tab.game.name
        assert name in tab.new_game().step().new_game().unfinished()


class TestTheLimit:
    @pytest.fixture(autouse=True)
    def low_limit(self, monkeypatch):
        monkeypatch.setattr(keeping, "MOST_WITH_WORK", 5)

    def test_past_it_the_least_work_goes_and_the_player_is_told(self):
        tab = Tab(Device())
        for disks, count in zip(range(3, 9), (6, 5, 4, 2, 3, 7), strict=True):
            steps(tab.open(f"#/hanoi?disks={disks}"), count)
        assert moves_in_list(tab.new_game()) == [3, 4, 5, 6, 7]
        [notice] = tab.notices
        assert "En az oynadığın oyun silindi. 2 hamlesi vardı." in notice

    def test_a_backup_that_would_pass_it_is_refused_whole(self):
        one, other = Device(), Device()
        for device in (one, other):
            leave_unfinished(Tab(device), 3)
        before = dict(other.store.entries)
        assert refusal(carry, one, other).cause is BadBackup.TOO_MANY_GAMES
        assert other.store.entries == before


@each_game
class TestAWinOutlivesItsGame:
    @staticmethod
    def win_and_go_on(tab):
        name = tab.win().game.name
        for _ in range(keeping.WON.size + 1):
            tab.new_game().win()
        assert tab.flow.saved.summary(name) is None

    def test_an_older_backup_does_not_bring_it_back(self, link):
        device = Device()
        tab = steps(device.open(link), 3)
        older = device.backup()
        self.win_and_go_on(tab)
        device.load_backup(older)
        assert tab.unfinished() == []

    def test_another_device_learns_of_it(self, link):
        home, school = Device(), Device()
        tab = steps(home.open(link), 3)
        carry(home, school)
        self.win_and_go_on(tab)
        carry(home, school)
        assert school.open(link).unfinished() == []

    def test_a_tab_that_slept_through_it_does_not_save_it_again(self, link):
        device = Device()
        sleeper = steps(device.open(link), 3)
        self.win_and_go_on(device.open(link))
        assert sleeper.run(2000).unfinished() == []

    def test_a_copy_that_was_played_on_elsewhere_is_still_kept(self, link):
        home, school = Device(), Device()
        tab = steps(home.open(link), 2)
        carry(home, school)
        elsewhere = stray_move(school.open(link)).game
        self.win_and_go_on(tab)
        carry(school, home)
        assert state(home.open(link).game) == state(elsewhere)


class TestMergingCopies:
    @each_game
    def test_a_won_copy_keeps_its_own_time(self, link):
        home, school = Device(), Device()
        tab = home.open(link).step()
        carry(home, school)
        school.open(link).run(90_000).hint().hide()
        name = tab.win(4000).game.name
        carry(school, home)
        won = tab.flow.saved.load(name)
        assert (won.won, won.elapsed_ms, won.hinted) == (True, 4000, False)

    def test_a_daily_that_was_open_on_its_day_elsewhere_still_saves_the_streak(self):
        home, school = Device(), Device()
        day, link = home.day, f"#/yildizlar?daily={home.day}"
        school.wait(days=-1)
        tab = school.open(link).step()
        tab.hide()
        carry(school, home)
        home.open(link).run(1000).hide()
        school.wait(days=2)
        assert not tab.game.open_on_its_day
        carry(home, school)
        assert load_streak(school.open(link).win().saves).has(day)


class TestAClockThatOnceSaid2099:
    def test_its_games_are_not_the_latest_for_ever(self):
        wrong, right = Device(), Device()
        wrong.wait(days=YEARS_TO_2099)
        change_size(wrong.open(HANOI).step(), 3, 5, 6)
        wrong.wait(days=-YEARS_TO_2099)
        change_size(steps(right.open("#/hanoi?disks=7"), 12), 8)
        carry(wrong, right)
        tab = right.open("#/hanoi")
        assert (tab.game.disks, moves_in_list(tab)) == (8, [1] * 5 + [12])
        assert wrong.open("#/hanoi?disks=8").step().reloaded().open("#/hanoi").game.disks == 8

    def test_the_last_time_is_that_of_the_last_win(self):
        device = Device()
        for days, ms in (*[(0, 10_000)] * 3, (YEARS_TO_2099, 20_000), (-YEARS_TO_2099, 30_000)):
            device.wait(days=days)
            tab = device.open(HANOI).win(ms)
        [plot] = ProgressPresenter(tab.context).plots()
        assert plot.times_ms == [10_000] * 3 + [20_000, 30_000]

    @pytest.mark.parametrize("wrong_by", [YEARS_TO_2099, 30, -YEARS_TO_2099])
    def test_a_reset_can_still_be_undone(self, wrong_by):
        tab = Device().open(TODAY).win()
        backup = BackupPresenter(tab.context)
        backup.reset()
        tab.device.wait(days=wrong_by)
        assert backup.can_undo_reset is (wrong_by != 30)
        tab.device.wait(days=1 - wrong_by)
        backup.undo_reset()
        assert load_streak(tab.saves).longest() == 1


class TestErasing:
    def test_with_no_room_for_its_undo_a_reset_erases_nothing(self):
        device = Device()
        tab = device.open(TODAY).win().open(HANOI).win()
        device.store.quota, before = device.store.size, dict(device.store.entries)
        assert refusal(finish, reset_records(tab.saves, device)).cause is BadReset.NO_ROOM
        assert device.store.entries == before

    def test_what_was_erased_is_gone_for_good_after_eight_more_days_of_use(self):
        tab = Device().open(TODAY).win()
        backup = BackupPresenter(tab.context)
        backup.reset()
        kept = []
        for _ in range(8):
            tab.device.wait(days=1)
            kept.append((backup.can_undo_reset, len(tab.saves.items(ERASED))))
        assert kept == [(True, 1)] * 6 + [(False, 1), (False, 0)]


class TestBesideAnOlderRelease:
    KEY = "kuleyildiz:hanoi:8286a8ba1d"

    @pytest.mark.parametrize("sample", [VERSION_1, VERSION_2])
    def test_looking_rewrites_nothing(self, sample):
        tab = Tab(Device(sample))
        home(tab.context)
        ProgressPresenter(tab.context)
        GameList(tab.open("#/hanoi").flow, str)
        assert tab.device.store.entries == sample
        tab.device.backup()
        del tab.device.store.entries["kuleyildiz:player:first"]  # It is known again by this.
        assert tab.device.store.entries == sample

    def test_playing_leaves_the_older_tab_its_key_and_loses_the_moves_of_neither(self):
        device = Device(VERSION_2)
        tab, twin = device.open("#/hanoi"), device.open("#/hanoi")
        tab.move("13")
        twin.refresh()
        assert state(twin.game) == state(tab.reloaded().game)
        assert (len(tab.unfinished()), self.KEY in device.store.entries) == (1, False)

        played_on = {"moves": "12 23", "undone": "", "lineage": "374e07:4"}
        device.store.entries[self.KEY] = json.dumps(json.loads(VERSION_2[self.KEY]) | played_on)
        tab = Tab(device).open("#/hanoi", "8286a8ba1d")
        tab.move("12")
        assert moves_in_list(tab) == [2, 3]

    def test_with_full_storage_the_older_entry_stays(self):
        device = Device(VERSION_2)
        device.store.quota = device.store.size
        device.open("#/hanoi").step().new_game()
        assert device.store.entries == VERSION_2

    def test_a_tab_that_cannot_save_says_so_at_once_and_offers_to_reload(self):
        tab = Device().open(HANOI).step()
        tab.device.store.entries[f"kuleyildiz:hanoi:{tab.game.name}"] = '{"version":99}'
        notice = tab.step().notices[tab.context.words(Unwritable.OUTDATED.value)]
        assert (notice.urgent, notice.offer.accept) == (True, tab.reload)
