"""A result as it is sent, and playing against the time in its link."""

import pytest

from engine.device import FIVE_LINK, Device, Tab
from kuleyildiz.presenters.hanoi.result import hanoi_result
from kuleyildiz.presenters.stars.result import stars_result

LINKS = [FIVE_LINK, "#/hanoi?disks=3&variant=classic", "#/hanoi?daily=2027-01-04"]
LINKS += ["#/yildizlar?daily=2027-01-04&kind=figure"]


def result(tab):
    return (hanoi_result if tab.plays_hanoi else stars_result)(tab.presenter)


def sent_link(tab):
    return result(tab).shared.text.splitlines()[-1].removeprefix("https://example.org/")


@pytest.mark.parametrize("link", LINKS)
def test_a_friend_plays_against_the_time_in_the_link_also_after_a_reload(link):
    sent = sent_link(Device().open(link).win(ms=83_400))
    assert sent == f"{link}&time=83"
    friend = Device().open(sent).step().reloaded()
    assert (friend.panel.stats["friend"], friend.link_in_bar) == ("1:23", sent)
    assert sent_link(friend.win(ms=50_000)) == f"{link}&time=50"


@pytest.mark.parametrize(
    ("ms", "word"),
    [
        (82_000, "Sen daha hızlıydın! Arkadaşının süresi 1:23."),
        (83_900, "Berabere! Arkadaşının süresi de 1:23."),
        (500_000, "İkiniz de başardınız! Arkadaşının süresi 1:23."),
    ],
)
def test_the_result_is_kind_however_it_went(ms, word):
    assert result(Device().open(f"{FIVE_LINK}&time=83").win(ms)).verdict == word


@pytest.mark.parametrize("link", LINKS)
def test_a_time_made_with_help_is_not_sent_and_beats_none(link):
    tab = Device().open(f"{link}&time=600").hint().win(ms=4000)
    assert sent_link(tab) == link
    assert "yardımla" in result(tab).shared.text
    assert result(tab).verdict == "İkiniz de başardınız! Yardım aldığın için süren yarışa sayılmaz."


@pytest.mark.parametrize("link", LINKS)
def test_the_line_announces_the_race_and_its_outcome(link):
    rules = Device().open(link).panel.message.text
    tab = Device().open(f"{link}&time=83")
    assert tab.panel.message.text == f"Arkadaşınla yarış! {rules}"
    assert "yarış" not in tab.step().panel.message.text
    assert tab.win().panel.message.text == "Sen daha hızlıydın! Arkadaşının süresi 1:23."


@pytest.mark.parametrize("link", LINKS)
def test_the_race_goes_on_after_home_in_a_new_tab_and_on_another_device(link):
    device, other = Device(), Device()
    device.open(f"{link}&time=83").step().follow("#/")
    other.load_backup(device.backup())
    for tab in (device.open(link), other.open(link)):
        assert tab.panel.stats["friend"] == "1:23"
        assert result(tab.win()).verdict.startswith("Sen daha hızlıydın!")


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize(("first", "second"), [(600, 83), (83, 600)])
def test_another_friends_link_brings_its_own_time_to_a_begun_game(link, first, second):
    device = Device()
    device.open(f"{link}&time={first}").step().follow("#/")
    tab = device.open(f"{link}&time={second}").step().run(2000)
    assert tab.presenter.link.friends_seconds == second
    assert device.open(link).presenter.link.friends_seconds == second


def test_a_second_try_at_a_days_tower_is_a_game_of_its_own_and_no_race():
    link = "#/hanoi?daily=2027-01-04"
    tab = Device().open(f"{link}&time=83").hint().win()
    tab.perform(result(tab).choices["again"].action)
    assert "friend" not in tab.step().panel.stats
    assert tab.device.open(link).game.won
    assert len(tab.device.open("#/hanoi").game.history.moves) == 1


def test_a_daily_that_is_solved_already_is_compared_at_once():
    device, link = Device(), "#/yildizlar?daily=2027-01-04"
    device.open(link).win(ms=90_000)
    assert device.open(f"{link}&time=83").panel.message.text.startswith("İkiniz de başardınız!")


def test_a_race_on_an_earlier_days_puzzle_is_not_led_to_todays():
    assert not Device().open("#/hanoi?daily=2027-01-03&time=83").run(2000).notices


def test_a_board_from_a_link_is_not_called_an_old_one():
    assert result(Device().open(FIVE_LINK).win()).verdict == "Hem de hiç yardım almadan."


def test_the_time_belongs_to_its_puzzle():
    tab = Device().open("#/hanoi?disks=3&time=83").win()
    tab.perform(result(tab).choices["again"].action)
    assert tab.panel.stats["friend"] == "1:23"
    tab.perform(result(tab.win()).choices["next"].action)
    assert (tab.panel.stats.get("friend"), tab.link_in_bar) == (
        None,
        "#/hanoi?disks=4&variant=classic",
    )


@pytest.mark.parametrize("time", ["0", "-5", "86400", "1e3", "<b>", "9" * 5000])
def test_a_time_that_makes_no_sense_is_named_and_the_puzzle_opens_without_it(time):
    tab = Tab(Device()).enter(f"{FIVE_LINK}&time={time}")
    assert (tab.link_in_bar, tab.panel.stats.get("friend")) == (FIVE_LINK, None)
    [notice] = tab.notices
    assert "time=" in notice and len(notice) < 120


def test_a_time_that_is_cut_off_says_so_and_the_puzzle_opens_without_it():
    tab = Tab(Device()).enter(f"{FIVE_LINK}&time=")
    [notice] = tab.notices
    assert tab.link_in_bar == FIVE_LINK and "yarıda kesilmiş" in notice


def test_whoever_hides_the_clock_neither_sees_nor_sends_a_time():
    tab = Device().open(f"{FIVE_LINK}&time=83")
    tab.context.change_setting("clock", value=False)
    tab.win(ms=5000)
    assert (tab.panel.stats.get("friend"), sent_link(tab)) == (None, FIVE_LINK)
    assert "Arkadaş" not in result(tab).verdict and result(tab).shared.time == ""


def test_the_solver_sets_no_time_and_beats_none():
    tab = Device().open("#/hanoi?disks=3&time=83").press("solve").run(60_000)
    assert "time" not in sent_link(tab) and "Arkadaş" not in result(tab).verdict


def test_a_dailys_result_has_its_number_and_the_streak():
    shared = result(Device().open("#/yildizlar?daily=today").win(ms=65_000)).shared
    assert shared[:5] == (
        "Günün bulmacası #369",
        "4 Ocak · 6×6 · Kolay",
        "1:05",
        "yardımsız · 1 günlük seri",
        "example.org",
    )
