"""The rules that all four kinds of daily share, and the calendar that shows them."""

from datetime import date, timedelta

import pytest

from engine.device import MONDAY, Device, Tab, refusal, state
from kuleyildiz import player
from kuleyildiz.core.daily import Daily, DailyKind
from kuleyildiz.core.work import finish
from kuleyildiz.presenters.calendar import Calendar
from kuleyildiz.presenters.hanoi.result import hanoi_result
from kuleyildiz.presenters.today import Dailies
from kuleyildiz.saves.streak import load_streak, solved_count

FIGURE, TOWER, BOARD, TWO = DailyKind
every_kind = pytest.mark.parametrize("kind", DailyKind, ids=lambda kind: kind.value)
NEW_DAY = "Yeni günün bulmacası hazır."


def todays(kind):
    return str(kind.address())


def dated(kind, days_from_monday=0):
    return str(Daily(kind, MONDAY + timedelta(days_from_monday)).address)


def dailies(device):
    return Dailies(Tab(device).context)


def state_of(device, kind, day=MONDAY):
    return dailies(device).state(Daily(kind, day)).value


def streak(device):
    return load_streak(device.saves()).current(device.day)


def test_today_lists_each_kind_with_its_number_and_its_public_address():
    puzzles, yesterdays, heading = dailies(Device()).today()
    assert [(listed.title, listed.detail, str(listed.address)) for listed in puzzles] == [
        ("Günün resmi #369", "Çatal", "#/yildizlar?daily=today&kind=figure"),
        ("Günün kulesi #369", "3 disk", "#/hanoi?daily=today"),
        ("Günün bulmacası #369", "6×6 · Kolay", "#/yildizlar?daily=today"),
        ("Günün iki yıldızlısı #369", "9×9 · Kolay", "#/yildizlar?daily=today&kind=two"),
    ]
    assert (yesterdays, heading) == (None, "Bugün")
    assert [Daily(TWO, day).number for day in (date(2025, 12, 31), date(2026, 1, 1))] == [None, 1]


@pytest.mark.parametrize("link", ["#/hanoi?daily=today&kind=two", "#/yildizlar?daily=today&kind=x"])
def test_a_kind_that_the_screen_does_not_have_is_named(link):
    assert refusal(Device().open, link).facts == {"part": link.partition("&")[2]}


def test_any_one_kind_keeps_the_streak():
    device = Device()
    for kind in DailyKind:
        device.open(todays(kind)).win()
        solved = [listed.daily.kind for listed in dailies(device).today().puzzles if listed.solved]
        assert solved == [kind]
        device.wait(days=1)
    assert dailies(device).today().heading == "Bugün · 4 günlük seri"


@every_kind
def test_a_daily_is_resumed_by_either_address_and_is_apart_from_free_play(kind):
    device = Device()
    tab = device.open(todays(kind)).step()
    begun = tab.game
    assert (tab.reloaded().link_in_bar, state_of(device, kind)) == (todays(kind), "begun")
    assert device.open(f"#/{kind.address().screen}").game.daily is None
    assert state(device.open(dated(kind)).game) == state(begun)


@every_kind
def test_yesterdays_can_be_finished_after_midnight_and_then_todays_is_offered(kind):
    device = Device()
    tab = device.open(todays(kind)).step()
    device.wait(days=1)
    tab = tab.reloaded()
    assert str(dailies(device).today().yesterdays.address) == dated(kind)
    tab.win()
    assert (streak(device), state_of(device, kind)) == (1, "on_time")
    tab.notices[NEW_DAY].offer.accept()
    assert tab.game.daily == Daily(kind, device.day)


def test_yesterdays_is_not_asked_for_once_another_kind_has_kept_the_streak():
    device = Device()
    device.open(todays(TOWER)).step()
    device.open(todays(FIGURE)).win()
    device.wait(days=1)
    assert dailies(device).today().yesterdays is None


@every_kind
def test_one_that_is_first_opened_after_its_day_is_late(kind):
    device = Device()
    device.wait(days=1)
    device.open(dated(kind)).win()
    assert (streak(device), state_of(device, kind)) == (0, "late")


@every_kind
def test_one_that_was_solved_ahead_is_solved_again_on_its_day(kind):
    device = Device()
    device.wait(days=-1)
    device.open(dated(kind)).win()
    device.wait(days=1)
    assert (streak(device), state_of(device, kind)) == (0, "new")
    tab = device.open(todays(kind))
    assert not tab.game.begun and getattr(tab.game, "met_before", True)
    tab.win()
    assert (streak(device), solved_count(device.saves())) == (1, 1)


@every_kind
def test_a_backup_brings_the_day_and_a_reset_frees_it(kind):
    home, school = Device(), Device()
    home.open(todays(kind)).win()
    school.load_backup(home.backup())
    assert (state_of(school, kind), school.open(todays(kind)).game.won) == ("on_time", True)
    finish(player.reset_records(school.saves(), school))
    assert (state_of(school, kind), school.open(dated(kind)).game.won) == ("new", False)
    finish(player.undo_resets(school.saves(), school))
    assert streak(school) == 1


def test_a_tab_of_an_earlier_release_rewrites_its_days_and_takes_no_others():
    device = Device()
    device.open(todays(TOWER)).win()
    device.open(dated(FIGURE, -5)).win()
    device.store.entries |= {
        "kuleyildiz:streak": '{"version":1,"runs":"2027-01-02+2"}',
        "kuleyildiz:late-days": '{"version":1,"runs":"2026-12-01+1"}',
    }
    assert (streak(device), solved_count(device.saves())) == (3, 5)
    assert state_of(device, BOARD, date(2026, 12, 1)) == "late"
    assert state_of(device, BOARD) == "new"


def test_a_tower_that_the_solver_finished_counts_only_when_it_is_played_again():
    device = Device()
    tab = device.open(todays(TOWER)).press("solve").run(60_000)
    assert (tab.game.won, streak(device), state_of(device, TOWER)) == (True, 0, "new")
    tab.perform(hanoi_result(tab.presenter).choices["again"].action).win()
    assert (streak(device), tab.link_in_bar) == (1, todays(TOWER))
    assert hanoi_result(tab.presenter).verdict.startswith("Günün kulesi #369 tamam! ")


@pytest.mark.parametrize("kind", [FIGURE, TWO])
def test_a_pasted_link_opens_the_daily_of_its_kind(kind):
    tab = Device().open("#/yildizlar")
    finish(tab.presenter.bring(f"Bak: https://example.org/{dated(kind)}&time=83", None))
    assert tab.game.daily == Daily(kind, MONDAY)


def test_the_calendar_shows_each_kind_and_opens_each():
    device = Device()
    device.open(todays(BOARD)).win().open(todays(TOWER)).win()
    device.wait(days=3)
    tab = device.open(dated(FIGURE, 1)).win().open(dated(TOWER, 1)).step()
    for summary in tab.flow.saved.summaries()[1:]:
        tab.flow.saved.delete(summary.name)
    calendar = Calendar(tab.context)
    week = calendar.squares()[3:8]
    assert [square.label for square in week[:3]] == [
        "4 Ocak. Kule: gününde çözüldü. Bulmaca: gününde çözüldü",
        "5 Ocak. Resim: sonradan çözüldü. Kule: yarım kaldı",
        "6 Ocak",
    ]
    assert [square.in_streak for square in week] == [True, False, False, False, False]
    assert [square.has_come for square in week] == [True, True, True, True, False]
    assert (calendar.chosen_title, calendar.blanks) == ("Bugün · #372", 4)
    assert [str(listed.address) for listed in calendar.puzzles()] == [*map(todays, DailyKind)]

    calendar.next()
    calendar.previous()
    calendar.choose(31)
    assert (calendar.title, calendar.chosen_title) == ("Aralık 2026", "31 Aralık 2026 · #365")
    assert [str(p.address) for p in calendar.puzzles()] == [dated(kind, -4) for kind in DailyKind]
