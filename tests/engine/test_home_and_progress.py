"""The home and progress screens show what the player has done, and nothing that they have not."""

import pytest

from engine.device import Device, Tab, state
from engine.stars_boards import TWO_STAR_GRADED
from engine.test_saves_version_1 import SAMPLE
from kuleyildiz.presenters.home import home
from kuleyildiz.presenters.progress import ProgressPresenter
from kuleyildiz.saves.wins import MOST_RECENT, Win, count_win, load_wins

STARS, TODAY = "#/yildizlar?size=5", "#/yildizlar?daily=today"


def test_home_offers_to_go_on_and_shows_todays_tick_and_the_streak():
    tab = Tab(Device())
    assert home(tab.context)[:4] == ("Kuleyi taşı", "Yıldızları diz", "6×6 · Kolay", False)
    tab.open("#/hanoi?disks=4").step().open("#/hanoi?disks=3").win()
    tab.open(STARS).step().open(TODAY).win()
    assert home(tab.context)[:4] == (
        "Devam et: 4 disk",
        "Devam et: 5×5 · Kolay",
        "Çözüldü · 1 günlük seri",
        True,
    )
    tab.device.wait(days=1)
    assert home(tab.context)[2:4] == ("7×7 · Kolay · 1 günlük seri", False)


def test_home_shows_a_half_done_daily_and_yesterdays_while_it_can_save_the_streak():
    tab = Device().open(TODAY).win()
    tab.device.wait(days=1)
    game = tab.open(TODAY).step().game
    shown = tab.follow("#/").presenter
    assert shown.known[2:4] == ("Devam et: 7×7 · Kolay · 1 günlük seri", False)

    tab.device.wait(days=1)
    tab.run(1000)
    assert shown.known.daily == "Dünkünü bitir, 1 günlük serin sürsün"
    assert state(tab.follow(shown.known.daily_address).game) == state(game)
    known = tab.win().follow("#/").presenter.known
    assert known.daily.endswith("· 2 günlük seri") and str(known.daily_address) == TODAY


@pytest.mark.parametrize(("link", "days"), [(TODAY, 2), ("#/yildizlar?daily=2027-01-03", 0)])
def test_home_asks_for_no_daily_that_cannot_count_any_more(link, days):
    tab = Device().open(link).step()
    tab.device.wait(days=days)
    assert str(home(tab.context).daily_address) == TODAY
    assert "Devam" not in home(tab.context).daily


def test_home_turns_over_at_midnight():
    tab = Device().open(TODAY).win().follow("#/")
    drawn = []
    tab.presenter.changed.connect(lambda: drawn.append(tab.presenter.known.daily_solved))
    tab.run(5000).device.wait(days=1)
    tab.run(5000).follow("#/hanoi").device.wait(days=1)
    tab.run(5000)
    assert drawn == [False]


def test_a_newcomer_has_nothing_to_show_and_nor_has_one_who_only_watched_the_solver():
    tab = Device().open("#/hanoi").press("solve").run(5000)
    progress = ProgressPresenter(tab.context)
    assert tab.game.won and progress.is_new
    assert (progress.plots(), progress.best_times, progress.towers) == ([], {}, {})


def test_recent_times_are_plotted_against_the_usual_one():
    tab = Tab(Device())
    for seconds in (50, 90, 70, 40):
        tab.open(STARS).win(seconds * 1000)
    progress = ProgressPresenter(tab.open("#/hanoi").win().context)
    [plot] = progress.plots()
    assert plot[:3] == ("5×5 · Kolay", [50_000, 90_000, 70_000, 40_000], 70_000)
    assert "hızlı" in plot.verdict
    assert progress.totals() == {"Yıldızlar": "4", "Hanoi Kuleleri": "1"}
    assert progress.best_times == {"5×5 · Kolay": "0:40,0"}


def test_the_history_is_bounded_but_the_count_goes_on():
    saves = Device().saves()
    for moment in range(MOST_RECENT + 20):
        count_win(saves, "stars", Win(moment, "5-easy", 1000))
    solves = load_wins(saves, "stars")
    assert (solves.total, len(solves.recent), solves.recent[0].at) == (220, MOST_RECENT, 20)


def test_what_version_1_stored_counts_as_solved():
    progress = ProgressPresenter(Tab(Device(SAMPLE)).context)
    assert list(progress.totals().values()) == ["6", "3"]
    assert [len(scores) for scores in progress.towers.values()] == [1, 1, 1]


def test_going_on_names_the_variant_and_the_stars():
    tab = Device().open("#/hanoi?disks=4&variant=four").step()
    tab.open("#/yildizlar?board=" + "-".join(TWO_STAR_GRADED["easy"].letter_rows())).step()
    assert home(tab.context)[:2] == (
        "Devam et: Dört çubuk · 4 disk",
        "Devam et: 9×9 · Kolay · 2 yıldızlı",
    )
