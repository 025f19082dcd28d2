"""Progress survives links, other tabs, damage, and storage that is full or blocked."""

import json
from itertools import islice, product

import pytest

from engine.device import SIX, Device, Tab, refusal, state
from kuleyildiz.backups import export_backup
from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.core.history import History
from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.play.records import HANOI_SCORE, Record, Score
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.hanoi.start import is_start, write_rods
from kuleyildiz.player import reset_records
from kuleyildiz.presenters.game_list import GameList
from kuleyildiz.presenters.progress import ProgressPresenter
from kuleyildiz.saves.fields import Unreadable
from kuleyildiz.saves.settings import Settings, change_setting, load_settings
from kuleyildiz.saves.store import Unwritable
from kuleyildiz.saves.streak import ON_TIME_DAYS, Streak, load_streak, record_day
from kuleyildiz.stars.parameters import OFFERED
from kuleyildiz.stars.play.game import Origin, StarsGame
from kuleyildiz.stars.play.marks import Mark
from kuleyildiz.stars.play.records import BEST_TIME, item_of

HANOI, STARS, TODAY = "#/hanoi?disks=3", "#/yildizlar?size=5", "#/yildizlar?daily=today"
each_game = pytest.mark.parametrize("link", [HANOI, STARS])
EVERY_HANOI = [
    f"#/hanoi?variant={variant.value}&disks={disks}"
    for variant, rules in RULES.items()
    for disks in rules.disk_counts
]


def daily_board(day):
    game = StarsGame(SIX, Origin.DAILY)
    game.daily = Daily(DailyKind.BOARD, day)
    return game


@pytest.fixture
def device():
    return Device()


def key_of(tab):
    return "kuleyildiz:" + tab.flow.saved.entry.key(tab.game.name)


def spoil(tab, **fields):
    entries, key = tab.device.store.entries, key_of(tab)
    entries[key] = json.dumps(json.loads(entries[key]) | fields)
    return entries[key]


def set_aside(device):
    return [text for key, text in device.store.entries.items() if ":damaged:" in key]


def best_times(saves):
    scores = saves.load_all(HANOI_SCORE).values()
    hanoi = [score.record.elapsed_ms for score in scores if score.record]
    return hanoi + list(saves.load_all(BEST_TIME).values())


def leave_unfinished(tab, count):
    """As many games with a move in them, as links to ever new scrambled starts leave behind."""
    starts = (start for start in product(range(3), repeat=6) if is_start(Variant.SCRAMBLED, start))
    links = (f"#/hanoi?start={write_rods(start)}" for start in islice(starts, count))
    return [tab.open(link).step().game.name for link in links]


class TestTheListOfGames:
    def test_no_game_is_replayed_but_the_one_that_is_opened(self, device, monkeypatch):
        leave_unfinished(Tab(device), 20)
        replayed = []
        play = History.play
        monkeypatch.setattr(History, "play", lambda *both: (replayed.append(1), play(*both)))
        tab = device.open("#/hanoi").new_game()
        assert (len(tab.unfinished()), len(replayed)) == (20, 1)

    def test_unfinished_daily_boards_are_never_given_up(self, device):
        tab = device.open(STARS)
        for _ in range(9):
            device.wait(days=1)
            tab.flow.start(daily_board(device.day))
            tab.step()
        assert len(tab.new_game().step().reloaded().unfinished()) == 1 + 9

    def test_a_game_is_deleted_when_the_list_closes_unless_it_was_brought_back(self, device):
        tab = Tab(device)
        gone, spared, present = leave_unfinished(tab, 3)
        games = GameList(tab.flow, str)
        for name in (gone, spared, spared):
            games.toggle_deleted(name)
        assert len(tab.unfinished()) == 3
        games.close()
        assert tab.unfinished() == [present, spared]

    @pytest.mark.parametrize(
        ("link", "other", "home"),
        [(HANOI, "#/hanoi?disks=4", "#/hanoi"), (STARS, "#/yildizlar?size=6", "#/yildizlar")],
    )
    def test_home_resumes_the_last_unfinished_game_past_one_won_or_only_seen(
        self, device, link, other, home
    ):
        name = device.open(link).step().game.name
        device.open(other).win()
        assert device.open(home).game.name == name
        device.open(other)
        assert device.open(home).game.name == name

    @each_game
    def test_opening_a_game_does_not_change_it(self, device, link):
        device.open(link).step().hide()
        before = dict(device.store.entries)
        device.open(link).reloaded().hide()
        assert device.store.entries == before

    def test_games_that_were_won_or_only_seen_push_out_no_unfinished_one(self, device):
        tab = device.open("#/hanoi?disks=8").step()
        game = tab.game
        for link in EVERY_HANOI[6:]:
            tab.open(HANOI).win().open(link)
        assert state(tab.open("#/hanoi?disks=8").game) == state(game)

    def test_the_last_game_is_resumed_though_the_devices_clock_was_set_back(self, device):
        device.open(HANOI).step()
        device.wall -= 86_400_000
        device.open("#/hanoi?disks=4").step()
        assert device.open("#/hanoi").game.disks == 4

    def test_ten_years_of_daily_play_stay_small(self, device):
        tab = Tab(device)
        # Every other day is the worst that a streak can do, since it is stored as runs.
        today = device.day.toordinal()
        tab.saves.save(
            ON_TIME_DAYS[DailyKind.BOARD], "", Streak(frozenset(range(today - 3653, today, 2)))
        )
        for parameters in OFFERED:
            tab.saves.save(BEST_TIME, item_of(parameters), 100_000)
        for link in EVERY_HANOI:
            tab.open(link).win().open(link).step()
        entry_counts = []
        for _ in range(30):
            tab.open(HANOI).win().open(STARS).win()
            tab.flow.start(daily_board(device.day))
            tab.win()
            device.wait(days=1)
            entry_counts.append(len(device.store.entries))
        assert len(set(entry_counts[15:])) == 1
        assert device.store.size < 55_000
        Device().load_backup(device.backup())


@each_game
class TestTwoTabsInOneGame:
    def test_each_shows_the_moves_of_the_other(self, device, link):
        one, other = device.open(link), device.open(link)
        for mover, watcher in [(one, other), (other, one)] * 2:
            mover.refresh()
            mover.step()
            watcher.refresh()
            assert state(watcher.game) == state(mover.game)

    def test_time_spent_thinking_in_one_counts_in_the_other(self, device, link):
        one = device.open(link).step()
        other = device.open(link)
        other.hide()
        one.show()
        device.wait(60_000)
        one.hide()
        other.show()
        other.win(500)
        assert best_times(device.saves()) == [60_500]

    def test_two_running_clocks_count_once_and_provoke_no_saves(self, device, link):
        one, other = device.open(link).step(), device.open(link)
        for _ in range(3):
            device.wait(1000)
            one.refresh()
            one.playing.current.save_clock()
            stored = dict(device.store.entries)
            other.refresh()
            assert device.store.entries == stored
        assert one.playing.current.read_clock() == other.playing.current.read_clock() == 3000

    def test_moves_that_cross_make_two_games_and_lose_none(self, device, link):
        one, other = device.open(link).step(), device.open(link)
        one.step()
        other.move("31") if other.plays_hanoi else other.mark(Mark.DOT, 24)
        played = [state(tab.game) for tab in (one, other)]
        for tab in (one, other, one):
            tab.refresh()
        assert [state(tab.reloaded().game) for tab in (one, other)] == played
        assert len(one.unfinished()) == 2

    def test_a_late_save_of_the_clock_takes_no_move_back(self, device, link):
        one, other = device.open(link).step(), device.open(link)
        one.show()
        one.step()
        device.wait(1000)
        other.playing.current.save_clock()
        one.refresh()
        assert len(device.open(link).game.history.moves) == 2

    def test_a_move_that_crosses_a_hint_does_not_erase_it(self, device, link):
        one, other = device.open(link).step(), device.open(link)
        one.hint()
        other.step()
        one.refresh()
        other.refresh()
        assert not other.win().changed_record

    def test_a_sleeping_tab_learns_that_its_game_was_won_with_hints(self, device, link):
        sleeper = device.open(link).step()
        sleeper.hide()
        other = device.open(link)
        other.hint()
        other.win().new_game()
        sleeper.show()
        assert (sleeper.game.won, sleeper.game.hinted) == (True, True)

    def test_a_game_given_up_in_one_but_played_on_in_the_other_is_kept(self, device, link):
        one, other = device.open(link).step(), device.open(link)
        other.new_game()
        one.show()
        one.step()
        assert [state(other.flow.saved.load(name)) for name in other.unfinished()] == [
            state(one.game)
        ]

    def test_a_game_picked_from_an_old_list_opens_as_it_is_now(self, device, link):
        one, other = device.open(link).step(), device.open(link)
        games = GameList(other.new_game().flow, str)
        one.show()
        one.step().step()
        games.resume(one.game.name)
        assert len(other.game.history.moves) == 3


class TestTwoTabsInDifferentGames:
    @each_game
    def test_each_keeps_its_game_and_the_better_record_stands(self, device, link):
        one, other = device.open(link).step(), device.open(link)
        other.new_game()
        one, other = one.step().reloaded(), other.step().reloaded()
        assert [len(tab.game.history.moves) for tab in (one, other)] == [2, 1]
        assert one.win(100).changed_record
        assert not other.win(100).changed_record
        assert best_times(one.saves) == best_times(other.saves) == [100]

    def test_a_new_game_and_its_way_back_survive_the_opening_of_another_tab(self, device):
        tab = device.open(HANOI).step()
        game = tab.game
        tab.new_game()
        device.open("#/hanoi?disks=4").step().new_game()
        tab.press("undo")
        assert state(tab.game) == state(game)

    def test_a_day_solved_late_in_one_adds_to_the_days_of_the_other(self, device):
        one, other = device.open("#/yildizlar?daily=2026-12-28"), device.open(TODAY).win()
        one.win()
        assert list(ProgressPresenter(other.context).streak().values()) == ["1 gün", "2"]

    def test_days_and_settings_from_both_add_up(self, device):
        one = device.open(TODAY).step()
        device.wait(days=1)
        other = device.open(TODAY).win()
        one.win()
        change_setting(one.saves, "sound", False)
        change_setting(other.saves, "theme", "dark")
        assert load_streak(other.saves).current(device.day) == 2
        assert load_settings(one.saves) == Settings(sound=False, theme="dark")


class TestDamage:
    @each_game
    @pytest.mark.parametrize(
        "text",
        ['{"version":1,"mov', "", "null", '{"version":"1"}', "[" * 100_000, '{"a":' * 5000],
        ids=["cut off", "empty", "null", "wrong type", "deep list", "deep object"],
    )
    def test_an_unreadable_game_is_set_aside_and_told_of_once(self, device, link, text):
        tab = device.open(link).win(100).open(link).step()
        device.store.entries |= {key_of(tab): text, "kuleyildiz:streak": text}
        tab = tab.killed_and_reopened()
        assert (tab.game.begun, load_streak(tab.saves)) == (False, Streak())
        assert (tab.troubles, set_aside(device)) == ([Unreadable.DAMAGED], [text, text])
        assert (tab.reloaded().troubles, best_times(tab.saves)) == ([], [100])

    @pytest.mark.parametrize(
        "text",
        [
            '{"version":1,"variant":"classic","sta',
            '{"version":1,"theme":7,"runs":[],"variant":null,"stars":"3","elapsed_ms":true}',
        ],
        ids=["cut off", "wrong types"],
    )
    def test_damage_to_each_kind_of_entry_is_set_aside_and_sound_ones_stay(self, device, text):
        device.open("#/hanoi?disks=4").win(31_400)
        kinds = ["settings", "streak", "hanoi:a1", "stars:b2"]
        kinds += ["hanoi-score:classic-3", "stars-time:6-easy"]
        device.store.entries |= {f"kuleyildiz:{kind}": text for kind in kinds}
        tab = device.open(HANOI).win(100).open(TODAY).win(200)
        assert (tab.troubles, sorted(best_times(tab.saves))) == (
            [Unreadable.DAMAGED],
            [100, 200, 31_400],
        )
        assert (tab.reloaded().troubles, set_aside(device)) == ([], [text] * len(kinds))

    @pytest.mark.parametrize(("link", "moves"), [(HANOI, "13 12 12 32"), (STARS, "s3 s5 s25 s9")])
    def test_the_moves_before_an_impossible_one_are_kept(self, device, link, moves):
        tab = device.open(link).step()
        text = spoil(tab, moves=moves)
        tab = tab.killed_and_reopened()
        assert len(tab.game.history.moves) == 2
        assert (tab.troubles, set_aside(device)) == ([Unreadable.DAMAGED], [text])

    @pytest.mark.parametrize(
        ("link", "field"),
        [(HANOI, "elapsed_ms"), (HANOI, "hinted"), (HANOI, "solver_used"), (STARS, "met_before")],
    )
    def test_a_game_whose_clock_or_flags_are_lost_goes_on_without_a_record(self, link, field):
        tab = Device().open(link).step()
        spoil(tab, **{field: -1})
        tab = tab.killed_and_reopened()
        assert (tab.game.begun, tab.win().changed_record) == (True, False)

    def test_the_sound_parts_of_settings_scores_and_the_streak_are_kept(self):
        entries = {
            "kuleyildiz:settings": '{"version":1,"theme":"pink","sound":false,"clock":0}',
            "kuleyildiz:hanoi-score:four-3": '{"version":1,"stars":2,"moves":"5"}',
            "kuleyildiz:streak": '{"version":1,"runs":"0001-01-01+2 0001-02-30+1 0001-01-09+1"}',
        }
        saves = Device(entries).saves()
        assert load_settings(saves) == Settings(sound=False)
        assert saves.load_all(HANOI_SCORE) == {"four-3": Score(2, None)}
        assert load_streak(saves).days == {1, 2, 9}

    def test_what_is_set_aside_does_not_pile_up_and_the_longest_stays(self, device):
        for length in range(30, 0, -1):
            device.store.entries["kuleyildiz:streak"] = "{" * length
            load_streak(device.saves())
        assert sorted(map(len, set_aside(device))) == [1, *range(12, 31)]

    def test_damage_that_cannot_be_set_aside_is_not_overwritten(self):
        device = Device({"kuleyildiz:hanoi-score:classic-3": "{" * 99})
        device.store.quota = device.store.size
        tab = device.open(HANOI).win(100)
        assert list(device.store.entries.values()) == ["{" * 99]
        assert best_times(tab.saves) == [100]

    def test_newer_data_and_other_sites_keys_are_left_untouched(self):
        newer = ["settings", "streak", "hanoi:abc", "hanoi-score:classic-3", "sudoku:1"]
        entries = {f"kuleyildiz:{name}": '{"version":9}' for name in newer} | {"hanoi:abc": "{"}
        tab = Device(entries).open(HANOI).win(100).open(TODAY).win()
        change_setting(tab.saves, "sound", False)
        assert (load_settings(tab.saves).sound, best_times(tab.saves)) == (False, [100, 0])
        assert (
            refusal(tab.device.load_backup, finish(export_backup(tab.saves))).cause
            is Unwritable.OUTDATED
        )
        finish(reset_records(tab.saves, tab))
        stored = tab.device.store.entries
        assert entries.items() <= stored.items()
        assert all(key.startswith("kuleyildiz:") for key in stored.keys() - entries.keys())
        assert tab.troubles == [Unreadable.NEWER, Unwritable.OUTDATED]


class TestStorageThatRefuses:
    @each_game
    @pytest.mark.parametrize(("trouble", "value"), [("blocked", True), ("quota", 0)])
    def test_play_goes_on_with_one_notice(self, device, link, trouble, value):
        setattr(device.store, trouble, value)
        tab = device.open(link).step()
        game = tab.game
        tab.open(TODAY).open(link).new_game()
        tab.press("undo")
        assert state(tab.game) == state(game)
        assert tab.win(100).changed_record
        assert (tab.troubles, device.store.entries) == ([Unwritable.NOT_KEPT], {})
        (rescued := Device()).load_backup(finish(export_backup(tab.saves)))
        assert best_times(rescued.saves()) == [100]

    def test_a_full_store_keeps_the_last_game_that_fitted(self, device):
        tab = device.open(STARS).step()
        device.store.quota = device.store.size
        tab.mark(Mark.DOT, 0, 1, 2)
        assert tab.killed_and_reopened().game.position == tab.game.history.positions[1]

    def test_what_did_not_fit_is_stored_once_there_is_room(self, device):
        device.store.quota = 0
        tab = device.open(HANOI).win(100)
        device.store.quota = 10_000
        tab.open(STARS)
        assert best_times(device.saves()) == [100]

    def test_what_is_stored_late_erases_nothing_of_another_tabs(self, device):
        device.store.quota = 0
        late = device.open(HANOI).win(900)
        record_day(late.saves, Daily(DailyKind.BOARD, device.day))
        device.store.quota = 10_000
        device.wait(days=1)
        device.open(HANOI).win(100).open(TODAY).win(200)
        assert best_times(late.saves) == [100, 200]
        late.new_game()
        assert device.saves().load_all(HANOI_SCORE) == {"classic-3": Score(3, Record(0, 100, 7))}
        assert load_streak(device.saves()).current(device.day) == 2

    @each_game
    @pytest.mark.parametrize("is_still_played", [True, False])
    def test_a_game_that_is_stored_late_replaces_no_move_of_another_tabs(
        self, device, link, is_still_played
    ):
        late, other = device.open(link).step(), device.open(link)
        device.store.quota = 0
        late.step()
        device.store.quota = 100_000
        other.move("31") if other.plays_hanoi else other.mark(Mark.DOT, 24)
        late.step() if is_still_played else late.open(TODAY)
        lines = [
            game.history.line for game in device.saves().load_all(other.flow.saved.entry).values()
        ]
        assert other.game.history.line in lines
        assert late.game.history.line in lines or not is_still_played
