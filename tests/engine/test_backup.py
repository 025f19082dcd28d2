"""Backing up, merging a backup, and resetting the records."""

import json

import pytest

from engine.device import Device, Tab, refusal, state
from kuleyildiz.core.work import finish
from kuleyildiz.hanoi.play.records import HANOI_SCORE
from kuleyildiz.player import reset_records
from kuleyildiz.presenters.backup import BackupPresenter
from kuleyildiz.saves.backup import BadBackup
from kuleyildiz.saves.settings import Settings, change_setting, load_settings
from kuleyildiz.saves.streak import load_streak
from kuleyildiz.stars.play.records import BEST_TIME

HANOI, STARS, TODAY = "#/hanoi?disks=3", "#/yildizlar?size=5", "#/yildizlar?daily=today"
BETTER_TIME = {"stars-time:5-easy": {"version": 1, "elapsed_ms": 1}}


def backup(entries, **fields):
    return json.dumps({"backup": "kuleyildiz", "version": 1, "entries": entries} | fields)


def carry(source, target):
    target.load_backup(source.backup())


def test_a_merge_keeps_the_better_of_everything_and_a_second_changes_nothing():
    home, school = Device(), Device()
    home.open(HANOI).win(100).open(STARS).win(900).open(TODAY).win(50)
    change_setting(home.saves(), "theme", "dark")
    change_setting(home.saves(), "sound", False)
    school.wait(days=1)
    school.open(HANOI).win(900).open(STARS).win(100).open(TODAY).win(60)
    change_setting(school.saves(), "theme", "light")
    games = {
        link: device.open(link).step().game
        for device, link in [(home, "#/hanoi?disks=4"), (school, "#/hanoi?disks=5")]
    }
    carry(home, school)
    merged, saves = dict(school.store.entries), school.saves()
    carry(home, school)
    assert school.store.entries == merged
    assert saves.load_all(HANOI_SCORE) == {"classic-3": (3, (0, 100, 7))}
    assert saves.load_all(BEST_TIME) == {"5-easy": 100, "6-easy": 50, "7-easy": 60}
    assert load_streak(saves).current(school.day) == 2
    assert load_settings(saves) == Settings(theme="light", sound=False)
    assert all(state(school.open(link).game) == state(game) for link, game in games.items())


@pytest.mark.parametrize("link", [HANOI, STARS])
def test_an_old_backup_takes_back_no_move_time_or_hint(link):
    device = Device()
    tab = device.open(link).step()
    old = device.backup()
    device.wait(500)
    tab.step().hint()
    device.load_backup(old)
    assert state(device.open(link).game) == state(tab.game)


@pytest.mark.parametrize(("link", "help_"), [(STARS, "hint"), (HANOI, "solver_step")])
def test_help_stays_with_a_game_that_went_on_unaided_on_another_device(link, help_):
    home, school = Device(), Device()
    tab = home.open(link).step()
    carry(home, school)
    getattr(tab if help_ == "hint" else tab.playing, help_)()
    school.wait(5000)
    school.open(link).step().step()
    carry(school, home)
    tab = home.open(link)
    assert (len(tab.game.history.moves), tab.win().changed_record) == (3, False)


BAD_FILES = {
    "empty": ("", BadBackup.NOT_A_BACKUP),
    "cut off": (backup(BETTER_TIME)[:-1], BadBackup.NOT_A_BACKUP),
    "another program's": (backup(BETTER_TIME, backup="other"), BadBackup.NOT_A_BACKUP),
    "deep": ("[" * 900_000, BadBackup.NOT_A_BACKUP),
    "over 20 MB": (backup(BETTER_TIME).ljust(20_000_001), BadBackup.TOO_LARGE),
    "newer": (backup(BETTER_TIME, version=3), BadBackup.NEWER),
    "newer entry": (backup(BETTER_TIME | {"streak": {"version": 2}}), BadBackup.NEWER),
}


@pytest.mark.parametrize(("text", "cause"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(text, cause):
    tab = Device().open(STARS).win(500)
    before = dict(tab.device.store.entries)
    assert refusal(tab.device.load_backup, text).cause is cause
    assert (tab.device.store.entries, tab.troubles) == (before, [])


@pytest.mark.parametrize(
    ("key", "fields"),
    [
        ("stars-time:5-expert", {"elapsed_ms": 1}),
        ("stars-time:6-easy", {"elapsed_ms": -1}),
        ("hanoi-score:classic-3", {"stars": 4}),
        ("streak", {"runs": "2027-01-04+999999999"}),
        ("streak:extra", {"runs": ""}),
        ("settings:extra", {}),
        ("hanoi", {}),
        ("<b>sudoku</b>", {}),
    ],
)
def test_one_bad_entry_is_named_and_keeps_the_sound_ones_out_too(key, fields):
    device = Device()
    text = backup(BETTER_TIME | {key: {"version": 1, **fields}})
    refused = refusal(device.load_backup, text)
    assert (refused.cause, refused.facts) == (BadBackup.DAMAGED_ENTRY, {"entry": key})
    assert device.store.entries == {}


def test_marks_that_reverse_text_do_not_leave_a_files_name():
    tab = Tab(Device()).enter("#/")
    presenter = BackupPresenter(tab.context)
    for text in (backup({}), "no backup"):
        presenter.load("ye\u2067dek\u202enosj.exe", text)
        tab.run(500)
        assert "“yedeknosj.exe”" in presenter.feedback.text


def test_a_file_of_exactly_20_mb_is_taken():
    device = Device()
    device.load_backup(backup(BETTER_TIME).ljust(20_000_000))
    assert device.saves().load_all(BEST_TIME) == {"5-easy": 1}


def test_a_stray_entry_does_not_spoil_the_backup():
    device, other = Device({"kuleyildiz:settings:extra": '{"version":1}'}), Device()
    device.open(STARS).win(500)
    carry(device, other)
    assert other.saves().load_all(BEST_TIME) == {"5-easy": 500}


def test_a_reset_clears_records_and_frees_the_daily_board_but_keeps_games_and_settings():
    tab = Device().open(HANOI).win().open(STARS).win().open(TODAY).win()
    games = {link: tab.open(link).step().game for link in (HANOI, STARS)}
    saves = tab.saves
    change_setting(saves, "sound", False)
    finish(reset_records(saves, tab))
    assert saves.load_all(HANOI_SCORE) == saves.load_all(BEST_TIME) == {}
    assert (load_streak(saves).longest(), load_settings(saves).sound) == (0, False)
    assert all(state(tab.open(link).game) == state(game) for link, game in games.items())
    assert tab.open(TODAY).win(900).changed_record
